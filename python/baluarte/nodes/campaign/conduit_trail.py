"""A trail on the ground, from a circle to the conduit that draws on it."""

from baluarte.nodes.campaign.space import to_pixels
from baluarte.nodes.campaign.tower import magic_colour
from baluarte_rules.campaign import Magic, Point
from godot import Color, Line2D, PackedVector2Array, Vector2, exposed

_CLEARANCE_PIXELS = 36
_IDLE_ALPHA = 0.55


@exposed
class ConduitTrail(Line2D):
    def show_trail(self, plot: Vector2, circle: Point | None, magic: Magic | None) -> None:
        self.visible = circle is not None
        if circle is not None:
            start, end = self.to_local(to_pixels(circle)), self.to_local(plot)
            gap = start.direction_to(end) * _CLEARANCE_PIXELS
            self.points = PackedVector2Array([start + gap, end - gap])
            self.default_color = Color(magic_colour(magic), 1 if magic else _IDLE_ALPHA)
