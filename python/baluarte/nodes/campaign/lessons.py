"""What the campaign teaches, and when."""

from functools import cache

from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.campaign.inspector import Inspector
from baluarte.nodes.campaign.sites import Site, Sites
from baluarte.nodes.campaign.summon_bar import SummonBar
from baluarte.nodes.campaign.tower_lessons import tower_lessons
from baluarte.nodes.campaign.wave_panel import WavePanel
from baluarte.nodes.common.lookup import find
from baluarte.nodes.hud.hint import Lesson
from godot import Control

_FIRST_TOWERS = 3
_PACK = 5


def campaign_lessons(
    battle: CampaignBattle, sites: Sites, bar: SummonBar, inspector: Inspector
) -> list[Lesson]:
    match, forms = battle.match, battle.match.setup.forms
    call_button = find(battle, WavePanel, "%WavePanel").call_button
    speed_button = find(battle, Control, "%Controls/%Speed")
    core_bar = find(battle.counters, Control, "%CoreBar")
    hint = find(battle, Control, "%Hint")
    rewind_button = find(battle, Control, "%Controls/%Rewind")

    @cache
    def road_covered(plot: int) -> int:
        reach = match.setup.geometry.plots[plot], min(form.range for form in forms.values())
        return sum(
            end - start for track in match.tracks for start, end in track.spans_within(*reach)
        )

    def plot_to_build(*wanted: str) -> Control | None:
        """The best placed plot where one of these forms can be bought now."""
        plots = [
            plot
            for plot in range(len(match.state.towers))
            if not match.is_under_rubble(plot)
            and any(
                form.id in wanted and form.cost <= match.state.xp for form in match.options(plot)
            )
        ]
        return sites.buttons[Site("plot", max(plots, key=road_covered))] if plots else None

    def count(*wanted: str) -> int:
        towers = [tower for tower in match.state.towers if tower]
        names = [t.construction.form if t.construction else t.form for t in towers]
        return sum(not wanted or name in wanted for name in names)

    def has_begun() -> bool:
        return match.state.waves_started > 0

    def can_call_early() -> bool:
        wave = match.next_wave()
        return bool(wave and wave.number > 2 and wave.can_call and not match.state.enemies)

    def unit_to_summon() -> Control | None:
        is_time = len(match.state.enemies) >= _PACK and not match.lock_seconds_left
        return bar.slots[0] if is_time and bar.slots else None

    def summon_to_pin() -> Control | None:
        circles = [number for number, caster in enumerate(match.state.casters) if caster]
        return sites.buttons[Site("circle", circles[0])] if circles else None

    def when(condition: bool, control: Control) -> Control | None:
        return control if condition else None

    return [
        Lesson("build", lambda: plot_to_build("base"), lambda: count() > 0, waits=True),
        Lesson(
            "build_more",
            lambda: None if has_begun() else plot_to_build("base"),
            lambda: count() >= _FIRST_TOWERS or (has_begun() and count() > 0),
            waits=True,
        ),
        Lesson("call_wave", lambda: when(count() > 0, call_button), has_begun, "call_wave", True),
        Lesson("summon", unit_to_summon, lambda: any(match.state.casters), waits=True),
        *tower_lessons(match, sites, plot_to_build),
        Lesson(
            "evolve",
            lambda: plot_to_build("base-evo") if has_begun() else None,
            lambda: count("base-evo") > 0,
        ),
        Lesson("branch", lambda: plot_to_build("a", "b"), lambda: count("a", "b") > 0),
        Lesson("pin", summon_to_pin, lambda: any(c and c.pin for c in match.state.casters)),
        Lesson(
            "core",
            lambda: when(match.state.core_health < match.setup.core_health, core_bar),
            lambda: False,
        ),
        Lesson(
            "rewind",
            lambda: when(match.state.core_health < match.setup.core_health, rewind_button),
            lambda: battle.session.rewinds > 0,
            "rewind",
        ),
        Lesson(
            "speed",
            lambda: when(match.state.waves_started > 1, speed_button),
            lambda: battle.session.speed > 1,
            "faster",
        ),
        Lesson(
            "call_early", lambda: when(can_call_early(), call_button), lambda: False, "call_wave"
        ),
        Lesson(
            "inspect",
            lambda: when(len(match.state.enemies) >= _PACK and bool(match.state.bar), hint),
            lambda: inspector.enemy is not None,
            "inspect",
        ),
    ]
