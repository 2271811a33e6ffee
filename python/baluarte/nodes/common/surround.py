"""Carries any scenery on to the edges of a window that shows more than was painted."""

from baluarte.nodes.common.lookup import child
from godot import BackBufferCopy, Polygon2D, Rect2, exposed


@exposed
class Surround(BackBufferCopy):
    _outside = child(Polygon2D, "Outside")

    def show_for(self, view: Rect2) -> None:
        """`view` is in the scenery's pixels. Hidden, it spares a copy of the screen each frame."""
        first, _, opposite, _ = self._outside.polygon
        self.visible = not Rect2(first, opposite - first).encloses(view)
