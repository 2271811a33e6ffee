"""Keeps the whole field in view at any window shape and interface scale."""

import random

from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.common.surround import Surround
from baluarte.nodes.common.texture_detail import TextureDetail
from baluarte.nodes.shell.still_picture import StillPicture
from godot import Camera2D, RenderingServer, Transform2D, Vector2, exposed, signal

FIELD_SIZE = (1920, 1080)


@exposed
class FieldCamera(Camera2D):
    refitted = signal()

    def __init__(self) -> None:
        self._headroom = self._strip = 0.0

    def _ready(self) -> None:
        self.set_process_internal(False)  # It follows nothing, and its setters act at once.
        self._surround = spawn("common/surround", Surround, self)
        self._surround.top_level = True
        self._surround.z_index = RenderingServer.CANVAS_ITEM_Z_MAX
        self.still = spawn("common/still_picture", StillPicture, self)
        spawn("common/texture_detail", TextureDetail, self)
        self.get_viewport().size_changed.connect(self._fit)
        self._fit()

    @property
    def to_screen(self) -> Transform2D:
        """From the field to the HUD, leaving out any shake."""
        corner = self.get_viewport_rect().size / 2 - self.position * self.zoom
        return Transform2D(0, self.zoom, 0, corner)

    def to_field(self, on_screen: Vector2) -> Vector2:
        return self.to_screen.affine_inverse() * on_screen

    def look_above(self, pixels: float) -> None:
        """Shows at least this much above the field, at the cost of its bottom edge if need be."""
        self._headroom = pixels
        self._fit()

    def leave_below(self, pixels: float) -> None:
        """Keeps the field out of a strip of this height at the foot of the window."""
        self._strip = pixels
        self._fit()

    def shake(self, pixels: float) -> None:
        if motion.reduced:
            return
        tween = self.create_tween()
        for strength in (pixels, pixels * 0.6, pixels * 0.3, 0):
            jolt = Vector2.from_angle(random.uniform(0, 6.28)) * strength
            tween.tween_property(self, "offset", jolt, 0.045)

    def _fit(self) -> None:
        room = (self.get_viewport_rect().size - Vector2(0, self._strip)) / Vector2(*FIELD_SIZE)
        zoom = min(room.x, room.y)
        spare = (room.y / zoom - 1) * FIELD_SIZE[1] / 2
        self.zoom = Vector2.ONE * zoom
        drop = self._strip / zoom / 2 - max(0, self._headroom - spare)
        self.position = Vector2(*FIELD_SIZE) / 2 + Vector2(0, drop)
        self._surround.show_for(self.to_screen.affine_inverse() * self.get_viewport_rect())
        self.still.show_for(self.to_screen)
        self.refitted.emit()
