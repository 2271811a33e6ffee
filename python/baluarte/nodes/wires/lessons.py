"""What Wires teaches by pointing. The news introduces each unlock, and the alarm sheltering."""

from collections.abc import Callable

from baluarte.nodes.common.lookup import find
from baluarte.nodes.hud.hint import Lesson
from baluarte.nodes.wires.battle import WiresBattle
from baluarte.nodes.wires.round_panel import RoundPanel
from baluarte.nodes.wires.tiles import Tiles
from baluarte.nodes.wires.tool_bar import THROW_ACTION, ToolBar
from baluarte.nodes.wires.tools import REMOVE, RESCUE, SURGE, THROW, WORKER, Spot, Tool
from baluarte_rules import Command
from baluarte_rules.wires import TILE, BuyRescue, Hire, Move, Surge, Throw
from godot import Control

_STRONGER = Tool("upgrade", "weight")
_HALF, _NEARLY_FULL = 0.45, 0.8
_CLOSE = 7 * TILE
_MOVE_LEVEL, _RESCUE_LEVEL, _FALSE_ALARM_LEVEL = 3, 4, 5


def wires_lessons(
    battle: WiresBattle,
    bar: ToolBar,
    tiles: Tiles,
    held: Callable[[], Tool | None],
    used: set[type[Command]],
) -> list[Lesson]:
    """`used` gathers the kinds of order that the player has given."""
    match, slots = battle.match, bar.slots
    start_button = find(battle, RoundPanel, "%RoundPanel").start_button
    first = bar.tools[1]

    def middle(line: int) -> Control:
        return tiles.buttons[Spot(line, len(match.state.lines[line].tiles) // 2)]

    def is_holding_a_squirrel() -> bool:
        tool = held()
        return tool is not None and tool.kind == "squirrel"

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
        return next((middle(line) for line in bare if match.birds_left(line)), None)

    def is_before_round(level: int) -> bool:
        return match.level >= level and not match.is_in_round

    def a_squirrel() -> Control | None:
        lines = match.state.lines
        return next((b for at, b in tiles.buttons.items() if lines[at.line].tiles[at.tile]), None)

    def offered(tool: Tool, condition: bool) -> Control | None:
        return slots.get(tool) if condition and match.state.money >= tool.price(match) else None

    def is_pressed() -> bool:
        return any(bird.distance < _CLOSE for line in match.state.lines for bird in line.birds)

    def can_strengthen() -> bool:
        is_unlocked = match.level >= _STRONGER.level(match.setup)
        return is_unlocked and match.state.money >= _STRONGER.cost(match.setup)

    by_hand = [
        Lesson("wires_preview", lambda: when(is_before_round(2), tiles.gauges[0]), lambda: False),
        Lesson(
            "wires_move",
            lambda: a_squirrel() if is_before_round(_MOVE_LEVEL) else None,
            lambda: Move in used,
        ),
        Lesson(
            "wires_throw", lambda: offered(THROW, is_pressed()), lambda: Throw in used, THROW_ACTION
        ),
        Lesson(
            "wires_rescue",
            lambda: offered(RESCUE, is_before_round(_RESCUE_LEVEL)),
            lambda: BuyRescue in used,
        ),
        Lesson(
            "wires_false_alarm",
            lambda: when(is_before_round(_FALSE_ALARM_LEVEL), tiles.shelters[0]),
            lambda: False,
        ),
        Lesson("wires_surge", lambda: offered(SURGE, match.is_in_round), lambda: Surge in used),
    ]
    return [
        Lesson(
            "wires_pick",
            lambda: when(not is_holding_a_squirrel(), slots[first]),
            has_placed,
            waits=True,
        ),
        Lesson(
            "wires_place",
            lambda: when(is_holding_a_squirrel(), middle(0)),
            has_placed,
            waits=True,
        ),
        Lesson(
            "wires_start", lambda: when(has_placed(), start_button), has_begun, "call_wave", True
        ),
        Lesson(
            "wires_hire",
            lambda: when(has_begun() and match.refusal(Hire()) is None, slots[WORKER]),
            lambda: len(match.state.workers) > 1,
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
        *(by_hand if match.setup.actions else ()),
    ]
