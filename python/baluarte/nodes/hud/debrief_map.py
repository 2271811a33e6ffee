"""Where enemies died, and where they got through."""

from collections import Counter
from math import sqrt

from baluarte.app.match_stats import FieldMap
from godot import Color, Control, Rect2, Texture2D, Vector2, export, exposed

_GRID = (64, 36)


@exposed
class DebriefMap(Control):
    road_colour = export(Color, default=Color(0.62, 0.5, 0.36))
    death_colour = export(Color, default=Color(1, 0.86, 0.3, 0.8))
    breach_icon = export(Texture2D)
    defence_icon = export(Texture2D)

    def __init__(self) -> None:
        self._field = FieldMap((), (), ())

    def chart(self, field: FieldMap) -> None:
        self._field = field
        self.queue_redraw()

    def _draw(self) -> None:
        size, field = self.size, self._field
        for route in field.routes:
            self.draw_polyline(
                [Vector2(*place) * size for place in route], self.road_colour, 13, True
            )
        for place in field.defences:
            self._stamp(self.defence_icon, Vector2(*place) * size, 24)
        deaths = Counter((round(x * _GRID[0]), round(y * _GRID[1])) for x, y in field.deaths)
        most = max(deaths.values(), default=1)
        for cell, count in deaths.items():
            centre = Vector2(*cell) / Vector2(*_GRID) * size
            self.draw_circle(
                centre, 2 + 8 * sqrt(count / most), self.death_colour, antialiased=True
            )
        for place in set(field.breaches):
            self._stamp(self.breach_icon, Vector2(*place) * size, 40)

    def _stamp(self, picture: Texture2D, centre: Vector2, side: float) -> None:
        extent = Vector2(side, side)
        self.draw_texture_rect(picture, Rect2(centre - extent / 2, extent), False)
