"""A circle on the ground that shows how far something reaches."""

import math

from godot import Color, Node2D, Vector2, export, exposed


@exposed
class RangeRing(Node2D):
    colour = export(Color, default=Color(1, 0.95, 0.7))
    fill_alpha = export(float, default=0.14)

    def __init__(self) -> None:
        self._shown: tuple[Vector2 | None, float] = (None, 0)

    def show_reach(self, centre: Vector2 | None, radius: float = 0) -> None:
        if (centre, radius) != self._shown:
            self._shown = centre, radius
            self.queue_redraw()

    def _draw(self) -> None:
        centre, radius = self._shown
        if centre is not None and radius:
            self.draw_circle(centre, radius, Color(self.colour, self.fill_alpha))
            self.draw_arc(centre, radius, 0, math.tau, 96, Color(0.1, 0.08, 0.2, 0.45), 7, True)
            self.draw_arc(centre, radius, 0, math.tau, 96, self.colour, 3, True)
