"""The base of a layer of unseen buttons over the places of a field.

Being buttons, they get hover, clicks and keyboard or gamepad focus from the engine.
"""

from functools import partial
from typing import Generic, TypeVar

from baluarte.nodes.common import controls
from baluarte.nodes.hud.battle_part import BattlePart, BattleT
from godot import Button

SiteT = TypeVar("SiteT")


class SiteOverlay(BattlePart[BattleT], Generic[BattleT, SiteT]):
    """Its children are placed in the field's pixels, wherever the camera puts those."""

    def _ready(self) -> None:
        self.buttons: dict[SiteT, Button] = {}
        self._hovered: SiteT | None = None
        self._focused: SiteT | None = None
        self.battle.camera.refitted.connect(self._follow_camera)
        self._follow_camera()

    @property
    def pointed_at(self) -> SiteT | None:
        return self._hovered if controls.device == "mouse" else self._focused

    def _watch(self, site: SiteT, button: Button) -> None:
        self.buttons[site] = button
        button.mouse_entered.connect(partial(setattr, self, "_hovered", site))
        button.mouse_exited.connect(partial(setattr, self, "_hovered", None))
        button.focus_entered.connect(partial(setattr, self, "_focused", site))
        button.focus_exited.connect(partial(setattr, self, "_focused", None))

    def _follow_camera(self) -> None:
        to_screen = self.battle.camera.to_screen
        self.position, self.scale = to_screen.origin, to_screen.get_scale()
