"""What Citadel teaches, and when."""

from collections.abc import Callable

from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.citadel.orders_panel import OrdersPanel
from baluarte.nodes.citadel.planning_bar import PlanningBar
from baluarte.nodes.citadel.scouts import Scouts
from baluarte.nodes.citadel.sites import CitadelSites
from baluarte.nodes.common.lookup import find
from baluarte.nodes.hud.hint import Lesson
from baluarte_rules.citadel import Build, City, System, attack_range, magic_bonus
from godot import Control

_MANY_MAGES_SHARE = 0.25


def citadel_lessons(
    battle: CitadelBattle, sites: CitadelSites, bar: PlanningBar, orders: OrdersPanel
) -> list[Lesson]:
    match, figures = battle.match, battle.match.setup.figures
    scouts = find(battle, Scouts, "%Scouts")
    read: set[str] = set()
    shown_at: dict[str, int] = {}

    def city() -> City:
        return match.state.city

    def has(kind: str) -> bool:
        return any(tower and tower.kind == kind for tower in city().towers)

    def simple_damage() -> list[int]:
        simple = (tower for tower in city().towers if tower and tower.kind == "simple")
        return [figures.simple_tower[tower.level - 1].damage[1] for tower in simple]

    def magic_would_pay() -> bool:
        attack = attack_range(match.setup, city().garrison)
        gift = magic_bonus(figures.magic_tower[0].factor_percent, attack)
        return gift > min(simple_damage(), default=0) and not has("magic")

    def mages_matter() -> bool:
        cancelled = match.state.scouted[0]["mage"][1] * figures.mage.cancels
        return cancelled > _MANY_MAGES_SHARE * sum(simple_damage())

    def step(
        id_: str,
        applies: Callable[[], bool],
        target: Control,
        is_done: Callable[[], bool] = lambda: False,
        action: str = "ui_accept",
    ) -> Lesson:
        """No time passes in planning, so a lesson stays until it is done or the raid starts."""

        def pointed() -> Control | None:
            if not (match.is_waiting and applies()):
                return None
            read.add(id_)
            return target

        def is_learnt() -> bool:
            return is_done() or (id_ in read and not match.is_waiting)

        return Lesson(f"citadel_{id_}", pointed, is_learnt, action, waits=True)

    def opening(system: System, target: Control, is_done: Callable[[], bool]) -> Lesson:
        return step(system, lambda: match.is_open(system), target, is_done)

    def in_raid(id_: str, applies: Callable[[], bool], target: Control, action: str) -> Lesson:
        """Stays until the round that it speaks of has been ordered."""

        def pointed() -> Control | None:
            if not (battle.awaits_order and not battle.presenter.is_busy and applies()):
                return None
            shown_at.setdefault(id_, match.tick)
            return target

        def is_learnt() -> bool:
            return match.tick > shown_at.get(id_, match.tick)

        return Lesson(f"citadel_{id_}", pointed, is_learnt, action, waits=True)

    def is_past_a_pool() -> bool:
        return any(city().recruits[kind] > pool for kind, pool in city().pools.items())

    def have_learnt() -> bool:
        return any(each.hunts for each in match.state.notices)

    def can_build() -> bool:
        return match.refusal(Build(0, "simple")) is None

    def has_recruited() -> bool:
        return any(city().recruits.values())

    return [
        step("build", can_build, sites.buttons[0], lambda: any(city().towers)),
        step("recruit", lambda: True, bar.cards[1].more, has_recruited, "to_bar"),
        step("improve", lambda: True, sites.buttons["gold"], lambda: city().improved is not None),
        step("war_table", has_recruited, bar.war_table, action="call_wave"),
        in_raid("orders", lambda: True, orders.tactic, "slot_1"),
        in_raid("captain", lambda: match.state.season > 1, orders.captain, "to_bar"),
        opening("scouting", scouts.send, lambda: city().scoutings > 0),
        opening("market", sites.buttons["market"], lambda: bool(city().bought or city().sold)),
        opening("walls", sites.buttons["gate"], lambda: city().wall_level > 0),
        opening("investments", sites.buttons["hall"], lambda: bool(city().under_way)),
        step("repair", lambda: match.most_repair() > 0, sites.buttons["gate"]),
        step("learning", have_learnt, scouts.notices),
        step("pool", is_past_a_pool, bar.cards[1]),
        step("scouts", lambda: match.state.season > 1, scouts),
        step("mages", mages_matter, find(scouts, Control, "%Mage")),
        step("magic", lambda: match.state.season > 2 and magic_would_pay(), sites.buttons[1]),
        step("undo", lambda: match.state.season > 2 and has_recruited(), bar.undo, action="undo"),
    ]
