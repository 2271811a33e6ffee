"""An illustration behind a menu, with whatever is pinned to its places."""

from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, children, spawn
from baluarte.nodes.common.surround import Surround
from baluarte.nodes.shell.game import game
from baluarte.nodes.shell.still_picture import StillPicture
from godot import Control, Node2D, Transform2D, Vector2, exposed


@exposed
class Backdrop(Control):
    """Fills the window at any interface scale. The controls in `%Pins` follow that scale."""

    _art = child(Node2D, "Art")
    _pins = child(Control, "%Pins")

    def _ready(self) -> None:
        self._surround = spawn("common/surround", Surround, self)
        self.move_child(self._surround, self._art.get_index() + 1)
        self._still = spawn("common/still_picture", StillPicture, self)
        self.get_viewport().size_changed.connect(self.fit)
        game().settings_changed.connect(self.fit)
        self.fit()

    def fit(self) -> None:
        view, frame = self.get_viewport_rect().size, self.size
        zoom = min(view.x / frame.x, view.y / frame.y)
        self.scale = Vector2(zoom, zoom)
        self.position = (view - frame * zoom) / 2
        self._surround.show_for(self.get_transform().affine_inverse() * self.get_viewport_rect())
        self._still.show_for(Transform2D())
        for pin in children(self._pins, Control):
            pin.scale = Vector2.ONE / zoom
        still = motion.reduced
        self._art.process_mode = self.PROCESS_MODE_DISABLED if still else self.PROCESS_MODE_INHERIT
