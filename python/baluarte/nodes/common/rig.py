"""A creature whose parts are the cells of one sheet, each drawn where it belongs on the body."""

from collections.abc import Iterator
from typing import cast

from baluarte.nodes.common.lookup import child, children
from godot import (
    AnimationPlayer,
    Engine,
    Marker2D,
    Node2D,
    NodePath,
    Sprite2D,
    Texture2D,
    Vector2,
    export,
    exposed,
    is_instance_valid,
)

# The templates in assets/art/rigs/ are drawn to these.
CELL = Vector2(160, 144)
GROUND_IN_CELL = Vector2(80, 120)
HEIGHT_IN_CELL = 112

_HEIGHT_AT_NORMAL_PACE = 100
_SLOWEST_PACE = 1.3

_Layout = list[tuple[NodePath, Vector2, Vector2]]
"""Each sprite with its scale and position."""
_layouts: dict[tuple[object, ...], _Layout] = {}


@exposed(tool=True)
class Rig(Node2D):
    sheet = export(Texture2D)
    """Laid out as the rig's template, at any size. With none, the scene is shown as it is."""
    height = export(float, default=70.0)
    """In pixels. Sizes the rig and the marks of magic, and places the health bar."""

    player = child(AnimationPlayer, "AnimationPlayer")
    _body = child(Node2D, "Body")

    def __init__(self) -> None:
        self._as_opened: list[tuple[Node2D, str, object]] = []

    def _ready(self) -> None:
        if Engine.is_editor_hint():
            worn = [(self._body, "scale")] if self.has_node("Body") else []
            for sprite, _ in parts(self._body) if worn else ():
                worn += [(sprite, name) for name in ("texture", "scale", "position")]
            self._as_opened = [(node, name, node.get(name)) for node, name in worn]
        self._wear_sheet()
        self.set_process(Engine.is_editor_hint())

    def _process(self, _delta: float) -> None:
        self._wear_sheet()

    def _notification(self, what: int) -> None:
        # What follows from the sheet stays out of the file. The next frame puts it back.
        if what == self.NOTIFICATION_EDITOR_PRE_SAVE and self.sheet is not None:
            for node, name, value in self._as_opened:
                if is_instance_valid(node):
                    node.set(name, value)

    @property
    def walk_seconds(self) -> float:
        """A rig's walk is shared, and short legs take quicker steps."""
        seconds = self.player.get_animation("walk").length
        if self.sheet is None:
            return seconds
        return seconds * min(self.height / _HEIGHT_AT_NORMAL_PACE, _SLOWEST_PACE)

    def _wear_sheet(self) -> None:
        sheet = self.sheet
        if sheet is None:
            return
        self._body.scale = Vector2.ONE * self.height / HEIGHT_IN_CELL
        # The game spawns a rig at every death, and going through its parts is most of that work.
        key = self.scene_file_path, *sheet.get_size()
        if self.owner is not None or Engine.is_editor_hint():
            layout = self._lay_out(sheet)
        else:
            layout = _layouts.get(key) or _layouts.setdefault(key, self._lay_out(sheet))
        for path, scale, position in layout:
            sprite = cast(Sprite2D, self.get_node(path))
            sprite.set_texture(sheet)
            sprite.set_scale(scale)
            sprite.set_position(position)

    def _lay_out(self, sheet: Texture2D) -> _Layout:
        return [
            (
                self.get_path_to(sprite),
                CELL * Vector2(sprite.hframes, sprite.vframes) / sheet.get_size(),
                CELL / 2 - GROUND_IN_CELL - joint,
            )
            for sprite, joint in parts(self._body)
        ]


def parts(node: Node2D, joint: Vector2 = Vector2.ZERO) -> Iterator[tuple[Sprite2D, Vector2]]:
    """Each sprite, back to front, with the place of the joint that it turns about."""
    for each in children(node, Node2D):
        if isinstance(each, Sprite2D):
            yield each, joint
        else:
            yield from parts(each, joint + each.position if isinstance(each, Marker2D) else joint)
