"""Gusts that stream across the lines, and a windsock that points the same way."""

import math

from baluarte.nodes.audio import sound
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child
from baluarte.nodes.wires.twists.view import TwistView
from baluarte_rules.wires import WiresMatch
from godot import Node2D, Rect2, Sprite2D, Vector2, export, exposed

_LIMP_RADIANS, _FLUTTER_RADIANS = 1.35, 0.07


@exposed
class Wind(TwistView):
    pixels_per_tick = export(float, default=16.0)

    _gusts = child(Sprite2D, "Gusts")
    _sock = child(Node2D, "Sock")

    def _build(self, match: WiresMatch) -> None:
        self._gust = match.gust
        sound.expect("wires_gust")

    def _show(self, match: WiresMatch) -> None:
        gust, session = match.gust, self.battle.session
        if gust and gust != self._gust and not session.paused:
            sound.play("wires_gust")
        self._gust = gust
        tick = 0 if motion.reduced else match.tick + self.battle.blend * session.ticks_per_step
        # Both are drawn blowing towards the pole.
        side, size = -1 if gust > 0 else 1, abs(self._sock.scale.x)
        self._sock.scale = Vector2(side * size, size)
        self._sock.rotation = _FLUTTER_RADIANS * math.sin(tick) if gust else _LIMP_RADIANS
        self._gusts.visible, self._gusts.scale = gust != 0, Vector2(side, 1)
        start = Vector2(-tick * self.pixels_per_tick, 0)
        self._gusts.region_rect = Rect2(start, self._gusts.region_rect.size)
