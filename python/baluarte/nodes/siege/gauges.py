"""The base of what is drawn over the figures: bars, rings and countdowns."""

import math

from baluarte.nodes.common.text import number
from baluarte.nodes.siege.space import emblem
from baluarte_rules.siege import TICKS_PER_SECOND
from godot import Color, Node2D, Rect2, ThemeDB, Vector2, export

_DIAL_RADIUS = 17
_BAR_WIDTH = 44
_TOP = -math.pi / 2


class Gauges(Node2D):
    frame = export(Color, default=Color(0.13, 0.08, 0.12, 0.9))
    health = export(Color, default=Color(0.45, 0.85, 0.25))
    alarm = export(Color, default=Color(0.95, 0.3, 0.2))
    ripening = export(Color, default=Color(0.85, 0.6, 1))
    lamplight = export(Color, default=Color(1, 0.88, 0.5))

    def _ready(self) -> None:
        self._font = ThemeDB.get_project_theme().get_font("font", "NumberLabel")
        self._frame, self._health, self._lamplight = self.frame, self.health, self.lamplight

    def _draw_bar(
        self, centre: Vector2, share: float, colour: Color, width: float = _BAR_WIDTH
    ) -> None:
        left, top = centre.x - width / 2, centre.y - 3
        self.draw_rect(Rect2(left - 2, top - 2, width + 4, 10), self._frame)
        self.draw_rect(Rect2(left, top, width * share, 6), colour)

    def _draw_ring(self, centre: Vector2, share: float, colour: Color) -> None:
        self.draw_circle(centre, _DIAL_RADIUS + 4, self._frame)
        self.draw_arc(centre, _DIAL_RADIUS, _TOP, _TOP + math.tau * share, 24, colour, 4, True)

    def _draw_badge(self, centre: Vector2, picture: str, share: float, colour: Color) -> None:
        self._draw_ring(centre, share, colour)
        self.draw_texture_rect(emblem(picture), Rect2(centre, Vector2.ZERO).grow(13), False)

    def _draw_dial(self, centre: Vector2, ticks_left: int, ticks: float, colour: Color) -> None:
        self._draw_ring(centre, ticks_left / ticks, colour)
        seconds = number(math.ceil(ticks_left / TICKS_PER_SECOND))
        corner = centre + Vector2(-_DIAL_RADIUS, 8)
        self.draw_string(self._font, corner, seconds, 1, 2 * _DIAL_RADIUS, 21)
