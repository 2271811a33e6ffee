"""A route. Its Line2D children follow its points, so moving one redraws the road."""

from itertools import pairwise

from baluarte.nodes.common.lookup import children
from godot import Engine, Line2D, PackedVector2Array, Path2D, Vector2, exposed


@exposed(tool=True)
class SiegeRoad(Path2D):
    def __init__(self) -> None:
        self._corners: list[Vector2] = []

    def _ready(self) -> None:
        self.lay()
        self.set_process(Engine.is_editor_hint())

    def _process(self, _delta: float) -> None:
        self.lay()

    def lay(self) -> None:
        curve = self.curve
        corners = [curve.get_point_position(n) for n in range(curve.point_count)] if curve else []
        if corners != self._corners:
            self._corners = corners
            # The rules round a road twice. A third time moves it little, and hides the facets.
            points = PackedVector2Array(_rounded(_rounded(_rounded(corners))))
            for line in children(self, Line2D):
                line.points = points


def _rounded(line: list[Vector2]) -> list[Vector2]:
    cut = (start.lerp(end, share) for start, end in pairwise(line) for share in (0.25, 0.75))
    return [*line[:1], *cut, *line[-1:]]
