"""The bar of squirrels, line upgrades and actions."""

from functools import partial

from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import art, child, find, spawn
from baluarte.nodes.common.text import number, out_of
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.info_card import InfoCard
from baluarte.nodes.wires import cards
from baluarte.nodes.wires.tools import THROW, WORKER, Tool, tools_of
from baluarte_rules.wires import WiresMatch
from godot import Button, Color, Control, Label, Range, TextureRect, export, exposed, signal

THROW_ACTION = "repeat_summons"
_GROUPS = {"worker": "Squirrels", "squirrel": "Squirrels", "upgrade": "Upgrades"}


@exposed
class ToolBar(BattlePart[Battle[WiresMatch]]):
    chosen = signal("index")

    locked_tint = export(Color, default=Color(0, 0, 0, 0.55))
    dear_tint = export(Color, default=Color(0.6, 0.56, 0.62))

    _card = child(InfoCard, "%ToolCard")

    def _ready(self) -> None:
        self.slots: dict[Tool, Button] = {}
        self._hovered: Tool | None = None
        self._held: Tool | None = None
        self.tools = tools_of(self.battle.match.setup)
        for index, tool in enumerate(self.tools):
            slot = spawn(
                "wires/hud/slot", Button, find(self, Control, f"%{_GROUPS.get(tool.kind, 'Other')}")
            )
            slot.name = tool.id
            find(slot, TextureRect, "Picture").texture = art(tool.picture)
            slot.pressed.connect(partial(self.chosen.emit, index))
            slot.mouse_entered.connect(partial(self._hover, tool))
            slot.mouse_exited.connect(partial(self._hover, None))
            self.slots[tool] = slot

    @property
    def focused(self) -> Tool | None:
        owner = self.get_viewport().gui_get_focus_owner()
        return next((tool for tool, slot in self.slots.items() if slot is owner), None)

    def hold(self, held: Tool | None) -> None:
        self._held = held
        for tool, slot in self.slots.items():
            slot.set_pressed_no_signal(tool == held)

    def refresh(self) -> None:
        match = self.battle.match
        means = match.level, match.is_in_round, match.state.money, len(match.state.workers)
        if self.changed("means", (means, controls.device)):
            for tool, slot in self.slots.items():
                self._dress(tool, slot)
        for tool, slot in self.slots.items():
            if tool.kind == "action" and self.changed(tool.id, left := tool.rest_left(match)):
                find(slot, Range, "Rest").value = left
        pointed = self._hovered if controls.device == "mouse" else self.focused
        if pointed is None or pointed == self._held:
            self._card.present(None)
            return
        card = cards.tool_card(pointed, match.setup, pointed.price(match))
        card = card._replace(warning=cards.tool_refusal(pointed, match))
        self._card.present(card, self.slots[pointed].get_global_rect().grow(22), above=True)

    def _dress(self, tool: Tool, slot: Button) -> None:
        match, setup = self.battle.match, self.battle.match.setup
        is_locked, squirrel = tool.level(setup) > match.level, tool.squirrel(setup)
        is_refused = bool(cards.tool_refusal(tool, match))
        tint = self.locked_tint if is_locked else self.dear_tint if is_refused else Color.WHITE
        find(slot, Control, "Picture").modulate = tint
        lock = find(slot, Control, "Lock")
        if lock.visible and not is_locked:
            motion.bump(slot)
        lock.visible = is_locked
        find(slot, Label, "%Level").text = number(tool.level(setup))
        find(slot, Control, "Price").visible = not is_locked and tool.price(match) > 0
        cost = find(slot, Label, "%Cost")
        cost.text = number(tool.price(match))
        is_dear = tool.price(match) > match.state.money
        cost.theme_type_variation = "WarningLabel" if is_dear else "SmallNumberLabel"
        find(slot, Control, "Corner").visible = not is_locked
        find(slot, Control, "%WeightIcon").visible = squirrel is not None
        notes = {
            WORKER: out_of(len(match.state.workers), setup.worker.most),
            THROW: controls.binding_name(THROW_ACTION),
        }
        find(slot, Label, "%Note").text = (
            number(squirrel.weight) if squirrel else notes.get(tool, "")
        )

    def _hover(self, tool: Tool | None) -> None:
        self._hovered = tool
