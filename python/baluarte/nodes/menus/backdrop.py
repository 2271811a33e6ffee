"""An illustration behind a menu, with whatever is pinned to its places."""

from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, children
from baluarte.nodes.shell.game import game
from godot import Control, Node2D, Vector2, exposed

_PAINTED_SIZE = (2600, 1480)
"""The pictures run on beyond the frame, for windows of other shapes."""


@exposed
class Backdrop(Control):
    """Fills the window at any interface scale. The controls in `%Pins` follow that scale."""

    _art = child(Node2D, "Art")
    _pins = child(Control, "%Pins")

    def _ready(self) -> None:
        self.get_viewport().size_changed.connect(self.fit)
        game().settings_changed.connect(self.fit)
        self.fit()

    def fit(self) -> None:
        view, frame = self.get_viewport_rect().size, self.size
        whole_frame = min(view.x / frame.x, view.y / frame.y)
        zoom = max(whole_frame, view.x / _PAINTED_SIZE[0], view.y / _PAINTED_SIZE[1])
        self.scale = Vector2(zoom, zoom)
        self.position = (view - frame * zoom) / 2
        for pin in children(self._pins, Control):
            pin.scale = Vector2.ONE / zoom
        still = motion.reduced
        self._art.process_mode = self.PROCESS_MODE_DISABLED if still else self.PROCESS_MODE_INHERIT
