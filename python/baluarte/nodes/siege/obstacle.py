"""An obstacle. Its `Picture` is stretched over its shape, so resizing one resizes the other."""

from baluarte.nodes.common.lookup import child
from godot import CollisionShape2D, Engine, Node2D, Vector2, export, exposed


@exposed(tool=True)
class SiegeObstacle(CollisionShape2D):
    drawn_size = export(Vector2, default=Vector2(100, 100))
    """The width and depth of the ground that the picture covers at its own size."""

    _picture = child(Node2D, "Picture")

    def _ready(self) -> None:
        self._fit()
        self.set_process(Engine.is_editor_hint())

    def _process(self, _delta: float) -> None:
        self._fit()

    def _fit(self) -> None:
        if self.shape is not None:
            self._picture.scale = self.shape.get_rect().size / self.drawn_size
