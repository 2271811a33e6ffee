"""One soldier of a tower's squad: a single sprite, whose sheet has a frame for each pose."""

from math import ceil

from baluarte.nodes.common.lookup import child
from godot import Color, Control, Node2D, Sprite2D, Texture2D, Vector2, export, exposed

STANDING, MARCHING, WINDING_UP, STRIKING, FOLLOWING, FALLEN = (0, 1), (2, 3, 4, 5), 6, 7, 8, 9
_SHEET_WIDTH_PIXELS = 480
_BAR_STEPS = 16


@exposed
class Guard(Node2D):
    """The root's place only sorts it by depth. `Figure` is what moves."""

    fallen_tint = export(Color, default=Color(0.8, 0.8, 0.9, 0.6))
    silenced_tint = export(Color, default=Color(0.6, 0.52, 0.8))

    _figure = child(Node2D, "Figure")
    _sprite = child(Sprite2D, "Figure/Sprite")
    _bar = child(Control, "Figure/Health")
    _fill = child(Control, "Figure/Health/Fill")

    def __init__(self) -> None:
        self.before = self.place = (0.0, 0.0)
        """Where it stood at the step before, and at this one."""
        self.facing = 1
        self.has_fallen = False
        self._depth = 0.0
        self._frame: int | None = None
        self._pose: tuple[bool, bool, int, bool] | None = None
        self._health = -1.0

    def wear(self, sheet: Texture2D) -> None:
        self._sprite.texture = sheet
        self._sprite.scale = Vector2.ONE * _SHEET_WIDTH_PIXELS / sheet.get_width()

    def sort_at(self, depth: float) -> None:
        if depth != self._depth:
            self._depth = depth
            self.set_position(Vector2(0, depth))

    def glide(self, blend: float) -> None:
        (x, y), (end_x, end_y) = self.before, self.place
        spot = Vector2(x + (end_x - x) * blend, y + (end_y - y) * blend - self._depth)
        self._figure.set_position(spot)

    def show_pose(self, frame: int | None, health: float, is_silenced: bool) -> None:
        """With no frame it is indoors. `health` is a share of the whole."""
        if frame != self._frame:
            self._frame = frame
            self._sprite.set_frame(frame or 0)
        if (pose := (frame is None, frame == FALLEN, self.facing, is_silenced)) != self._pose:
            self._pose = pose
            self.set_visible(frame is not None)
            self._sprite.set_flip_h(self.facing < 0)
            tint = self.silenced_tint if is_silenced else Color.WHITE
            self._sprite.set_modulate(self.fallen_tint if frame == FALLEN else tint)
        if (health := ceil(health * _BAR_STEPS) / _BAR_STEPS) != self._health:
            self._health = health
            self._bar.set_visible(0 < health < 1)
            self._fill.set_scale(Vector2(health, 1))
