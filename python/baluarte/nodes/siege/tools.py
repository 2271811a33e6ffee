"""Buttons for what keys also do, each showing its key."""

from functools import cached_property

from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, find
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.input import SiegeInput
from baluarte.nodes.siege.input_device import InputDevice
from godot import Button, Label, exposed


@exposed
class SiegeTools(BattlePart[SiegeBattle]):
    _build = child(Button, "%Build")
    _carry = child(Button, "%Carry")
    _auto_aim = child(Button, "%AutoAim")

    @cached_property
    def _players(self) -> SiegeInput:
        return find(self.battle, SiegeInput, "%Input")

    @property
    def _device(self) -> InputDevice:
        return self._players.at_keyboard or self._players.devices[0]

    def _ready(self) -> None:
        self._build.pressed.connect(
            lambda: self._players.toolboxes[self._device.seat].take("build")
        )
        self._carry.pressed.connect(
            lambda: self._players.toolboxes[self._device.seat].take("carry")
        )
        self._auto_aim.pressed.connect(lambda: self._players.toggle_auto_aim(self._device))

    def refresh(self) -> None:
        if self.changed("shown", bool(self._players.devices)):
            self.visible = bool(self._players.devices)
        if not self._players.devices:
            return
        tool, auto_aim = self._players.toolboxes[self._device.seat].tool, self._device.auto_aim
        on: controls.Device = "gamepad" if self._device.last_used == "gamepad" else "keyboard"
        if self.changed("look", (tool, auto_aim, on)):
            for button, action, is_on in (
                (self._build, "turret", tool == "build"),
                (self._carry, "carry", tool == "carry"),
                (self._auto_aim, "auto_aim", auto_aim),
            ):
                button.set_pressed_no_signal(is_on)
                key = controls.binding_name(f"siege__{action}", on)
                controls.mark_key(find(button, Label, "Key"), key)
