"""What the campaign teaches about the towers and orders that come after the first battle."""

from collections.abc import Callable

from baluarte.nodes.campaign.plot_menu import offers_plans
from baluarte.nodes.campaign.sites import Site, Sites
from baluarte.nodes.hud.hint import Lesson
from baluarte_rules.campaign import CampaignMatch, Tower, is_support
from godot import Control

_WAVES_BEFORE_PLANS = 3


def tower_lessons(
    match: CampaignMatch, sites: Sites, plot_to_build: Callable[[str], Control | None]
) -> list[Lesson]:
    """Only those that this battle can come to, as every lesson is asked at every step."""
    setup = match.setup
    supporters = {number for number, kind in enumerate(setup.enemies) if is_support(kind)}

    def towers() -> list[tuple[int, Tower]]:
        return [(plot, tower) for plot, tower in enumerate(match.state.towers) if tower]

    def point_at(wanted: Callable[[int, Tower], object]) -> Control | None:
        plots = (plot for plot, tower in towers() if tower.form and wanted(plot, tower))
        return next((sites.buttons[Site("plot", plot)] for plot in plots), None)

    def until_a_tower(is_so: Callable[[int, Tower], object]) -> Callable[[], bool]:
        return lambda: any(is_so(plot, tower) for plot, tower in towers())

    def has_guards(_plot: int, tower: Tower) -> bool:
        return tower.squad is not None

    def has_rallied(plot: int, tower: Tower) -> bool:
        return tower.squad is not None and tower.squad.start != setup.geometry.plots[plot]

    def can_learn(plot: int, _tower: Tower) -> bool:
        return any(each.cost <= match.state.xp for each in match.abilities(plot).values())

    def unpowered_circle() -> Control | None:
        for plot, tower in towers():
            circle = match.nearest_circle(plot) if tower.form == "conduit" else None
            if circle is not None and match.state.bar and not match.state.casters[circle]:
                return sites.buttons[Site("circle", circle)]
        return None

    def tower_to_plan() -> Control | None:
        is_time = match.state.waves_started >= _WAVES_BEFORE_PLANS
        return point_at(lambda plot, _: match.options(plot)) if is_time else None

    def tower_to_retarget() -> Control | None:
        is_time = any(enemy.kind in supporters for enemy in match.state.enemies.values())
        return point_at(lambda _, tower: not tower.squad) if is_time else None

    lessons = []
    if "guard-post" in setup.forms:
        lessons += [
            Lesson("guards", lambda: plot_to_build("guard-post"), until_a_tower(has_guards)),
            Lesson("rally", lambda: point_at(has_guards), until_a_tower(has_rallied)),
        ]
    if "conduit" in setup.forms:
        lessons.append(Lesson("conduit", unpowered_circle, lambda: False))
    if supporters:
        is_set = until_a_tower(lambda _, tower: tower.targeting == "support")
        lessons.append(Lesson("support", tower_to_retarget, is_set))
    if any(talent.ability for talent in setup.talents):
        has_learnt = until_a_tower(lambda _, tower: tower.abilities)
        lessons.append(Lesson("ability", lambda: point_at(can_learn), has_learnt))
    if offers_plans(setup):
        lessons.append(Lesson("plan", tower_to_plan, lambda: bool(match.state.plans)))
    return lessons
