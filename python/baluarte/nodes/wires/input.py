"""Turns input into orders: pick from the bar, or a squirrel, then choose a place."""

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
from baluarte.nodes.wires.battle import WiresBattle
from baluarte.nodes.wires.lessons import wires_lessons
from baluarte.nodes.wires.shelter_button import LINE_ACTIONS
from baluarte.nodes.wires.tiles import Tiles
from baluarte.nodes.wires.tool_bar import THROW_ACTION, ToolBar
from baluarte.nodes.wires.tools import THROW, WORKER, Spot, Tool
from baluarte_rules import Command
from baluarte_rules.wires import Hire, Move, Place, Shelter
from godot import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, InputEvent, InputEventMouseButton, exposed

_REACTION_TICKS = 5  # A click that follows a warning sooner was meant for something else.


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
        self._is_dragging = False
        self._used: set[type[Command]] = set()
        self._last_tool, self._has_used_held = self.bar.tools[1], False
        self._last_spot = Spot(0, len(self.battle.match.state.lines[0].tiles) // 2)
        self.bar.chosen.connect(lambda index: self._pick(self.bar.tools[index]))
        self.tiles.chosen.connect(lambda line, tile: self._choose(Spot(line, tile)))
        self.tiles.line_chosen.connect(self._choose_line)
        self.tiles.shelter_asked.connect(self._shelter)
        self._hint.lessons = wires_lessons(
            self.battle, self.bar, self.tiles, lambda: self.held, self._used
        )
        self._hint.is_in_the_way = lambda: self.battle.match.warned_line is not None

    def _input(self, event: InputEvent) -> None:
        # Here, because a button under the mouse would swallow the click.
        if not isinstance(event, InputEventMouseButton):
            return
        if event.button_index == MOUSE_BUTTON_RIGHT:
            self._hold(None)
        elif event.button_index == MOUSE_BUTTON_LEFT and not event.pressed and self._is_dragging:
            self._is_dragging = False
            held, spot = self.held, self.tiles.pointed_at
            if held and held.origin and spot and spot != held.origin:
                self._use(held, spot)

    def _unhandled_input(self, event: InputEvent) -> None:
        warned = self.battle.match.warned_line
        if event.is_action_pressed("ui_cancel") and self.held:
            if self.held.origin is None:
                self._focus_bar()
            self._hold(None)
        elif lines := [n for n, name in enumerate(LINE_ACTIONS) if event.is_action_pressed(name)]:
            self._shelter(lines[0])
        elif event.is_action_pressed(THROW_ACTION) and THROW in self.bar.slots:
            spot = self.tiles.pointed_at
            self._order(THROW.command(spot)) if spot else self._pick(THROW)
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
        origin = self.held.origin if self.held else None
        if origin and not match.state.lines[origin.line].tiles[origin.tile]:
            self._hold(None)
        spot = self.tiles.pointed_at if is_free else None
        self._last_spot = spot if spot and spot.line in match.open_lines else self._last_spot
        is_shown = self.battle.session.is_played or self._inspected
        self._aim.show_aim(match, self.battle.field, self.held, spot if is_shown else None)
        kind = self.held.squirrel(match.setup) if self.held else None
        is_vacant = spot is not None and not match.state.lines[spot.line].tiles[spot.tile]
        for gauge in self.tiles.gauges:
            is_aimed_at = is_vacant and spot is not None and spot.line == gauge.line
            is_on_it = origin is not None and origin.line == gauge.line
            gauge.considered = kind.weight if kind and is_aimed_at and not is_on_it else 0
        if spot != self._inspected or (self.held and not origin) or match.warned_line is not None:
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
        # A second press puts it down, but a player who has just used it is asking for another.
        elif tool != self.held or self._has_used_held or controls.device != "mouse":
            wanted = self._last_tool = tool
            sound.play("select")
            self._focus_field()
        self._hold(wanted)

    def _hold(self, tool: Tool | None) -> None:
        self.held, self._has_used_held = tool, False
        self.bar.hold(tool)

    def _choose(self, spot: Spot) -> None:
        match, held = self.battle.match, self.held
        squirrel = match.state.lines[spot.line].tiles[spot.tile]
        can_move = self.battle.session.is_played and match.setup.actions is not None
        if self._answers_warning(spot.line):
            self._shelter(spot.line)
        elif held and held.origin == spot:
            self._hold(None)
            self._inspected = None
        elif squirrel and can_move and (held is None or held.squirrel(match.setup)):
            self._hold(Tool("move", squirrel.kind, spot))
            self._inspected, self._is_dragging = spot, controls.device == "mouse"
            sound.play("select")
        elif held:
            self._use(held, spot)
        else:
            self._inspect(spot)

    def _answers_warning(self, line: int) -> bool:
        """Whether choosing a line shelters it: never while aiming an action or a move."""
        match, held = self.battle.match, self.held
        discharge = match.state.discharge
        if (
            discharge is None
            or line != match.warned_line
            or (held and (held.origin or held == THROW))
        ):
            return False
        is_too_soon = match.tick - discharge.warned_at < _REACTION_TICKS
        return self.battle.session.paused or not is_too_soon

    def _use(self, tool: Tool, spot: Spot) -> None:
        command, self._has_used_held = tool.command(spot), True
        would_break = self.battle.session.refusal(command) == "would-break"
        if isinstance(command, Place | Move) and would_break:
            self._ask_to_break(command, tool, spot.line)
        elif self._order(command) and tool.kind != "squirrel" and tool != THROW:
            self._hold(None)

    def _order(self, command: Command) -> bool:
        if is_done := self.battle.order(command):
            self._used.add(type(command))
        return is_done

    def _inspect(self, spot: Spot) -> None:
        if cards.spot_card(spot, self.battle.match):
            self._inspected = None if self._inspected else spot
        elif controls.device != "mouse":
            self._focus_bar()
        else:
            self.battle.refuse("nothing-picked" if self.battle.session.is_played else "watching")

    def _choose_line(self, line: int) -> None:
        if self._answers_warning(line):
            self._shelter(line)
        elif self.held and self.held.takes_a_line:
            self._use(self.held, Spot(line, 0))

    def _shelter(self, line: int) -> None:
        # A hurried second click must not buy anything.
        if self.battle.order(Shelter(line)) and controls.device == "mouse" and self.held != THROW:
            self._hold(None)

    def _ask_to_break(self, order: Place | Move, tool: Tool, line: int) -> None:
        burden, kind = self.battle.match.burden(line), tool.squirrel(self.battle.match.setup)
        assert kind
        anyway = partial(self.battle.order, replace(order, even_if_it_breaks=True))
        Dialog.ask(
            self.battle,
            "wires.overload.title",
            tr("wires.overload.text", load=burden.load + kind.weight, limit=burden.limit),
            Choice("wires.overload.no", None, "PrimaryButton"),
            Choice("wires.overload.yes", anyway, "DangerButton"),
        )

    def _focus_bar(self) -> None:
        controls.focus(self.bar.slots[self._last_tool])

    def _focus_field(self) -> None:
        open_lines, spot = self.battle.match.open_lines, self._last_spot
        controls.focus(self.tiles.buttons[spot if spot.line in open_lines else Spot(0, 0)])
