"""Buttons for what keys also do, each showing its key, and its price, count or wait."""

import math
from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, find
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.input import SiegeInput
from baluarte.nodes.siege.input_device import InputDevice
from baluarte.nodes.siege.space import emblem, to_ticks
from baluarte.nodes.siege.toolbox import KINDS
from baluarte.nodes.siege.wording import Kind, ability_text
from baluarte_rules.siege import TICKS_PER_SECOND, Build
from godot import Button, Color, Control, Label, Vector2, exposed

_TICKS_BETWEEN_LOOKS = 4
_OUT_OF_REACH = Color(0.55, 0.52, 0.62)
_GAP_PIXELS = 8


class _Face(NamedTuple):
    action: str
    picture: str
    is_on: bool = False
    figure: int | None = None
    is_usable: bool = True
    wait: float = 0
    """The share of its rest that is still to go."""


@exposed
class SiegeTools(BattlePart[SiegeBattle]):
    _row = child(Control, "Row")

    @cached_property
    def _players(self) -> SiegeInput:
        return find(self.battle, SiegeInput, "%Input")

    @cached_property
    def _cards(self) -> Control:
        return find(self.battle, Control, "%Cards/Row")

    @property
    def _device(self) -> InputDevice:
        return self._players.at_keyboard or self._players.devices[0]

    def _ready(self) -> None:
        names = (*map(str.title, KINDS), "Carry", "Swap", "Grenade", "Dodge", "Ability", "AutoAim")
        self._buttons = {name: find(self, Button, f"%{name}") for name in names}
        for name, button in self._buttons.items():
            button.pressed.connect(partial(self._press, name))
        self._bottom = self._row.offset_bottom

    def _press(self, name: str) -> None:
        device = self._device
        toolbox, combat = self._players.toolboxes[device.seat], self._players.combat[device.seat]
        deeds: dict[str, Callable[[], None]] = {
            **{kind.title(): partial(toolbox.choose, kind) for kind in KINDS},
            "Carry": partial(toolbox.take, "carry"),
            "Swap": combat.swap_or_shop,
            "Grenade": combat.throw,
            "Dodge": combat.dodge,
            "Ability": combat.use_ability,
            "AutoAim": partial(self._players.toggle_auto_aim, device),
        }
        deeds[name]()
        self.changed(name, None)

    def refresh(self) -> None:
        if self.changed("shown", bool(self._players.devices)):
            self.visible = bool(self._players.devices)
        is_due = self.battle.session.paused or not self.battle.match.tick % _TICKS_BETWEEN_LOOKS
        if not (self._players.devices and is_due):
            return
        faces, keys = self._faces(), self._device.keys_shown
        for name, button in self._buttons.items():
            if self.changed(name, (faces.get(name), keys)):
                self._show(button, faces.get(name), keys)
        is_crowded = self._cards.get_rect().end.x + _GAP_PIXELS > self._row.position.x
        if self.changed("crowded", is_crowded):
            lift = self._cards.size.y * is_crowded
            self._row.offset_top = self._row.offset_bottom = self._bottom - lift
        self._show_tips()

    def _faces(self) -> dict[str, _Face]:
        """A button that the match's rules have no use for has none."""
        match, device = self.battle.match, self._device
        figures, player = match.setup.figures, match.state.players[device.seat]
        tool = self._players.toolboxes[device.seat].tool
        faces = {kind.title(): face for kind in KINDS if (face := self._building_face(kind))}
        faces["Carry"] = _Face("carry", "move", tool == "carry")
        faces["AutoAim"] = _Face("auto_aim", "crosshair", device.auto_aim)
        if figures.guns:
            faces["Swap"] = _Face("swap", "shop" if match.is_break else player.gun)
        if figures.grenade:
            count = player.grenades
            faces["Grenade"] = _Face("grenade", "grenade", figure=count, is_usable=count > 0)
        if figures.dodge:
            wait = max(0, player.dodge_ready_at - match.tick) / to_ticks(figures.dodge.cooldown_ms)
            faces["Dodge"] = _Face("dodge", "dodge", wait=wait)
        if ability := figures.abilities.get(character := match.characters[device.seat]):
            left = max(0, player.ability_ready_at - match.tick)
            faces["Ability"] = _Face(
                "ability",
                f"ability_{character}",
                figure=math.ceil(left / TICKS_PER_SECOND) or None,
                wait=round(left / to_ticks(ability.cooldown_ms), 2),
            )
        return faces

    def _building_face(self, kind: Kind) -> _Face | None:
        match, seat = self.battle.match, self._device.seat
        toolbox, price = self._players.toolboxes[seat], match.price(Build(0, 0, kind), seat)
        if price is None:
            return None
        return _Face(
            "turret" if kind == toolbox.kind else "",
            "turret" if kind == "rapid" else kind,
            is_on=toolbox.tool == "build" and kind == toolbox.kind,
            figure=price,
            is_usable=match.state.players[seat].gold >= price and toolbox.has_room_for(kind),
        )

    def _show(self, button: Button, face: _Face | None, keys: controls.Device) -> None:
        button.visible = face is not None
        if face is None:
            return
        button.icon = emblem(face.picture)
        button.set_pressed_no_signal(face.is_on)
        button.self_modulate = Color.WHITE if face.is_usable else _OUT_OF_REACH
        key = controls.binding_name(f"siege__{face.action}", keys) if face.action else ""
        controls.mark_key(find(button, Label, "Key"), key)
        find(button, Label, "Count").text = "" if face.figure is None else number(face.figure)
        find(button, Control, "Wait").scale = Vector2(1, min(1, face.wait))

    def _show_tips(self) -> None:
        match = self.battle.match
        character = match.characters[self._device.seat]
        if not self.changed("tips", character):
            return
        tips = {kind.title(): (f"siege.{kind}.name", tr(f"siege.{kind}.brief")) for kind in KINDS}
        if match.setup.figures.abilities:
            text = ability_text(match.setup.figures, character)
            tips["Ability"] = f"siege.ability.{character}.name", text
        for name, (key, text) in tips.items():
            self._buttons[name].tooltip_text = f"{tr(key)}\n{text}"
