"""What Wires teaches by pointing. The news introduces each unlock, and the alarm sheltering."""

from collections.abc import Callable

from baluarte.nodes.common.lookup import find
from baluarte.nodes.hud.hint import Lesson
from baluarte.nodes.wires.battle import WiresBattle
from baluarte.nodes.wires.round_panel import RoundPanel
from baluarte.nodes.wires.tiles import Tiles
from baluarte.nodes.wires.tool_bar import ToolBar
from baluarte.nodes.wires.tools import REMOVE, WORKER, Spot, Tool
from baluarte_rules.wires import Hire
from godot import Control

_NORMAL, _STRONGER = Tool("squirrel", "normal"), Tool("upgrade", "weight")
_HALF, _NEARLY_FULL = 0.45, 0.8


def wires_lessons(
    battle: WiresBattle, bar: ToolBar, tiles: Tiles, held: Callable[[], Tool | None]
) -> list[Lesson]:
    match, slots = battle.match, bar.slots
    start_button = find(battle, RoundPanel, "%RoundPanel").start_button
    middle = match.setup.lines.tiles // 2

    def has_placed() -> bool:
        return any(any(line.tiles) for line in match.state.lines)

    def has_begun() -> bool:
        return match.is_in_round or match.level > 1

    def when(condition: object, control: Control) -> Control | None:
        return control if condition else None

    def gauge_above(share: float) -> Control | None:
        for line in match.open_lines:
            burden = match.burden(line)
            if burden.load + burden.landing >= burden.limit * share:
                return tiles.gauges[line]
        return None

    def bare_line() -> Control | None:
        bare = [line for line in match.open_lines[1:] if not any(match.state.lines[line].tiles)]
        return tiles.buttons[Spot(bare[0], middle)] if bare else None

    def can_strengthen() -> bool:
        is_unlocked = match.level >= _STRONGER.level(match.setup)
        return is_unlocked and match.state.money >= _STRONGER.cost(match.setup)

    return [
        Lesson(
            "wires_pick",
            lambda: when(held() != _NORMAL, slots[_NORMAL]),
            has_placed,
            waits=True,
        ),
        Lesson(
            "wires_place",
            lambda: when(held() == _NORMAL, tiles.buttons[Spot(0, middle)]),
            has_placed,
            waits=True,
        ),
        Lesson(
            "wires_hire",
            lambda: when(match.refusal(Hire()) is None, slots[WORKER]),
            lambda: len(match.state.workers) > 1 or has_begun(),
            waits=True,
        ),
        Lesson(
            "wires_start", lambda: when(has_placed(), start_button), has_begun, "call_wave", True
        ),
        Lesson(
            "wires_full_crew",
            lambda: when(has_begun() and match.refusal(Hire()) is None, slots[WORKER]),
            lambda: len(match.state.workers) >= match.setup.worker.most,
        ),
        Lesson("wires_weight", lambda: gauge_above(_HALF), lambda: False),
        Lesson("wires_new_line", bare_line, lambda: match.level > 1 and bare_line() is None),
        Lesson(
            "wires_remove", lambda: when(gauge_above(_NEARLY_FULL), slots[REMOVE]), lambda: False
        ),
        Lesson(
            "wires_upgrade",
            lambda: when(can_strengthen(), slots[_STRONGER]),
            lambda: any(line.upgrades for line in match.state.lines),
        ),
    ]
