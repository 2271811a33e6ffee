"""Picks a spot on the field with the mouse, the arrows or a stick."""

from collections.abc import Callable

from baluarte.nodes.common.lookup import child
from baluarte.nodes.effects.range_ring import RangeRing
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.field_camera import FIELD_SIZE
from baluarte_rules.campaign import CampaignMatch
from godot import (
    MOUSE_BUTTON_LEFT,
    Input,
    InputEvent,
    InputEventMouse,
    InputEventMouseButton,
    Node2D,
    Vector2,
    export,
    exposed,
)

_DIRECTIONS = ("ui_left", "ui_right", "ui_up", "ui_down")


@exposed
class Aimer(BattlePart[Battle[CampaignMatch]]):
    """While it shows, it covers the screen and holds the focus."""

    pixels_per_second = export(float, default=620.0)

    _marker = child(Node2D, "%AimMarker")
    _reach = child(RangeRing, "%AimReach")

    def _ready(self) -> None:
        self.clear()

    def begin(self, start: Vector2, radius: float, then: Callable[[Vector2], object]) -> None:
        self._then = then
        self.show()
        self.set_process(True)
        self.grab_focus(hide_focus=True)
        self.mark(start, radius)

    def mark(self, spot: Vector2, radius: float) -> None:
        self._spot, self._radius = spot.clamp(Vector2.ZERO, Vector2(*FIELD_SIZE)), radius
        self._marker.show()
        self._marker.position = self._spot
        self._reach.show_reach(self._spot, radius)

    def clear(self) -> None:
        self.hide()
        self.set_process(False)
        self._marker.hide()
        self._reach.show_reach(None)

    def _process(self, delta: float) -> None:
        direction = Input.get_vector(*_DIRECTIONS)
        if direction and self.has_focus():
            self.mark(self._spot + direction * self.pixels_per_second * delta, self._radius)

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouse):
            self.mark(self.battle.camera.to_field(event.global_position), self._radius)
        is_click = (
            isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_LEFT
        )
        if (is_click and event.is_pressed()) or event.is_action_pressed("ui_accept"):
            self.accept_event()
            self._then(self._spot)
        elif any(
            event.is_action(name) for name in (*_DIRECTIONS, "ui_focus_next", "ui_focus_prev")
        ):
            self.accept_event()
