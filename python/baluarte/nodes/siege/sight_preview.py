"""Shows on the ground what a turret would see, and lights the road that it would cover."""

import math

from baluarte.nodes.siege.space import to_pixels
from baluarte_rules.siege import UNIT, Sight
from godot import Color, Node2D, Vector2, export, exposed

_EDGE = Color(0.1, 0.08, 0.2, 0.5)


@exposed
class SightPreview(Node2D):
    fill_alpha = export(float, default=0.13)
    blind_colour = export(Color, default=Color(0.08, 0.04, 0.14, 0.45))

    def __init__(self) -> None:
        self._sight: Sight | None = None

    def show_sight(self, sight: Sight | None, centre: Vector2, colour: Color) -> None:
        """`centre` is the turret's place on the field, where this node stands."""
        self._sight, self._centre, self._colour = sight, centre, colour
        self.queue_redraw()

    def _draw(self) -> None:
        if self._sight is None:
            return
        colour, wash = self._colour, [Color(self._colour, self.fill_alpha)] * 3
        outline = [to_pixels(*point) - self._centre for point in self._sight.outline]
        outline.append(outline[0])
        # As a fan, since an outline that an obstacle pinches cannot always be triangulated.
        for number in range(len(outline) - 1):
            self.draw_primitive([Vector2.ZERO, *outline[number : number + 2]], wash, [])
        self.draw_polyline(outline, _EDGE, 7, True)
        self.draw_polyline(outline, colour, 3, True)
        if blind := self._sight.min_range / UNIT:
            self.draw_circle(Vector2.ZERO, blind, self.blind_colour)
            self.draw_arc(Vector2.ZERO, blind, 0, math.tau, 48, colour, 2, True)
        for point in self._sight.road:
            self.draw_circle(at := to_pixels(*point) - self._centre, 8, _EDGE)
            self.draw_circle(at, 5.5, colour)
