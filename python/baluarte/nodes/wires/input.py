"""Turns clicks, keys and buttons into orders: pick from the bar, then choose a tile or a line."""

from functools import partial

from msgspec.structs import replace

from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.hint import Hint
from baluarte.nodes.hud.info_card import InfoCard
from baluarte.nodes.wires import cards
from baluarte.nodes.wires.aim import Aim
from baluarte.nodes.wires.alarm import LINE_ACTIONS
from baluarte.nodes.wires.battle import WiresBattle
from baluarte.nodes.wires.lessons import wires_lessons
from baluarte.nodes.wires.tiles import Tiles
from baluarte.nodes.wires.tool_bar import ToolBar
from baluarte.nodes.wires.tools import TOOLS, WORKER, Spot, Tool
from baluarte_rules.wires import Hire, Place, Shelter
from godot import MOUSE_BUTTON_RIGHT, InputEvent, InputEventMouseButton, exposed


@exposed
class WiresInput(BattlePart[WiresBattle]):
    tiles = child(Tiles, "%Tiles")
    bar = child(ToolBar, "%ToolBar")
    _aim = child(Aim, "%Aim")
    _hint = child(Hint, "%Hint")
    _card = child(InfoCard, "%SpotCard")

    def _ready(self) -> None:
        self.held: Tool | None = None
        self._inspected: Spot | None = None
        self._last_tool = Tool("squirrel", "normal")
        self._last_spot = Spot(0, self.battle.match.setup.lines.tiles // 2)
        self.bar.chosen.connect(lambda index: self._pick(TOOLS[index]))
        self.tiles.chosen.connect(lambda line, tile: self._choose(Spot(line, tile)))
        self.tiles.line_chosen.connect(self._choose_line)
        self._hint.lessons = wires_lessons(self.battle, self.bar, self.tiles, lambda: self.held)
        self._hint.is_in_the_way = lambda: self.battle.match.warned_line is not None

    def _input(self, event: InputEvent) -> None:
        # Here, because a button under the mouse would swallow the click.
        if isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_RIGHT:
            self._hold(None)

    def _unhandled_input(self, event: InputEvent) -> None:
        warned = self.battle.match.warned_line
        if event.is_action_pressed("ui_cancel") and self.held:
            self._hold(None)
            self._focus_bar()
        elif lines := [n for n, name in enumerate(LINE_ACTIONS) if event.is_action_pressed(name)]:
            self._shelter(lines[0])
        elif not event.is_action_pressed("to_bar"):
            return
        elif warned is not None and controls.device == "gamepad":
            self._shelter(warned)
        else:
            self._focus_field() if self.bar.focused else self._focus_bar()
        self.get_viewport().set_input_as_handled()

    def forget(self) -> None:
        self._hold(None)

    def refresh(self) -> None:
        match, is_free = self.battle.match, not (Modal.any_open() or self.battle.session.is_over)
        if is_free and self.get_viewport().gui_get_focus_owner() is None:
            self._focus_bar()
        spot = self.tiles.pointed_at if is_free else None
        self._last_spot = spot if spot and spot.line in match.open_lines else self._last_spot
        is_shown = self.battle.session.is_played or self._inspected
        self._aim.show_aim(match, self.battle.field, self.held, spot if is_shown else None)
        kind = self.held.squirrel(match.setup) if self.held else None
        is_vacant = spot is not None and not match.state.lines[spot.line].tiles[spot.tile]
        for gauge in self.tiles.gauges:
            is_aimed_at = is_vacant and spot is not None and spot.line == gauge.line
            gauge.considered = kind.weight if kind and is_aimed_at else 0
        if spot != self._inspected or self.held or match.warned_line is not None:
            self._inspected = None
        if spot and self._inspected:
            self._card.present(
                cards.spot_card(spot, match), self.tiles.buttons[spot].get_global_rect()
            )
        else:
            self._card.present(None)

    def _pick(self, tool: Tool) -> None:
        battle = self.battle
        wanted = None
        if tool == WORKER:
            battle.order(Hire())
        elif not battle.session.is_played:
            battle.refuse("watching")
        elif tool.level(battle.match.setup) > battle.match.level:
            battle.refuse("not-unlocked")
        elif tool != self.held or controls.device != "mouse":
            wanted = self._last_tool = tool
            sound.play("select")
            self._focus_field()
        self._hold(wanted)

    def _hold(self, tool: Tool | None) -> None:
        self.held = tool
        self.bar.hold(tool)

    def _choose(self, spot: Spot) -> None:
        battle, held = self.battle, self.held
        if spot.line == battle.match.warned_line:
            self._shelter(spot.line)
        elif held is None:
            self._inspect(spot)
        else:
            command = held.command(spot)
            if isinstance(command, Place) and battle.session.refusal(command) == "would-break":
                self._ask_to_break(command)
            elif battle.order(command) and held.kind != "squirrel":
                self._hold(None)

    def _inspect(self, spot: Spot) -> None:
        if cards.spot_card(spot, self.battle.match):
            self._inspected = None if self._inspected else spot
        elif controls.device != "mouse":
            self._focus_bar()
        else:
            self.battle.refuse("nothing-picked" if self.battle.session.is_played else "watching")

    def _choose_line(self, line: int) -> None:
        if line == self.battle.match.warned_line or (self.held and self.held.kind == "upgrade"):
            self._choose(Spot(line, 0))

    def _shelter(self, line: int) -> None:
        # A hurried second click must not buy anything.
        if self.battle.order(Shelter(line)) and controls.device == "mouse":
            self._hold(None)

    def _ask_to_break(self, order: Place) -> None:
        burden = self.battle.match.burden(order.line)
        load = burden.load + self.battle.match.setup.squirrels[order.squirrel].weight
        anyway = partial(self.battle.order, replace(order, even_if_it_breaks=True))
        Dialog.ask(
            self.battle,
            "wires.overload.title",
            tr("wires.overload.text", load=load, limit=burden.limit),
            Choice("wires.overload.no", None, "PrimaryButton"),
            Choice("wires.overload.yes", anyway, "DangerButton"),
        )

    def _focus_bar(self) -> None:
        controls.focus(self.bar.slots[self._last_tool])

    def _focus_field(self) -> None:
        open_lines, spot = self.battle.match.open_lines, self._last_spot
        line = spot.line if spot.line in open_lines else open_lines[0]
        controls.focus(self.tiles.buttons[Spot(line, spot.tile)])
