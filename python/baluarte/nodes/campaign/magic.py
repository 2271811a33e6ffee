"""One spell, from its flight to its burst."""

from math import tau

from godot import Color, Engine, Node2D, Vector2, exposed

DRAWN_RADIUS_PIXELS = 150
"""A burst is stretched so that this much of its scene covers the spell's area."""


@exposed(tool=True)
class Magic(Node2D):
    """In the editor, a ring shows the spell's area, whatever the root's scale."""

    def _ready(self) -> None:
        self.set_process(Engine.is_editor_hint())

    def _process(self, _delta: float) -> None:
        self.queue_redraw()

    def _draw(self) -> None:
        if Engine.is_editor_hint():
            self.draw_set_transform_matrix(self.transform.affine_inverse())
            self.draw_arc(Vector2(), DRAWN_RADIUS_PIXELS, 0, tau, 64, Color.WHITE)
