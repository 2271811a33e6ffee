"""A route. Its Line2D children follow the curve, so moving a point redraws the road."""

from baluarte.nodes.common.lookup import children
from godot import Curve2D, Engine, Line2D, Path2D, export, exposed


@exposed(tool=True)
class Road(Path2D):
    lead_in_pixels = export(float, default=600.0)
    """How far the road is drawn before the route starts, for wide windows."""

    def __init__(self) -> None:
        self._watched: Curve2D | None = None

    def _ready(self) -> None:
        self.lay()
        self.set_process(Engine.is_editor_hint())

    def _process(self, _delta: float) -> None:
        if self.curve != self._watched:
            self._watched = self.curve
            if self._watched is not None and not self._watched.changed.is_connected(self.lay):
                self._watched.changed.connect(self.lay)
            self.lay()

    def lay(self) -> None:
        if self.curve is None or self.curve.point_count < 2:
            return
        points = self.curve.tessellate(5, 2)
        if self.lead_in_pixels:
            points.insert(0, points[0] + points[1].direction_to(points[0]) * self.lead_in_pixels)
        for line in children(self, Line2D):
            line.points = points
