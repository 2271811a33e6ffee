"""Notes where a scene's sprites are at each moment of an animation, for a shader to replay.

That happens as the game runs, so there is nothing to bake.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.effects.table import table
from godot import (
    Animation,
    AnimationPlayer,
    ArrayMesh,
    Color,
    Mesh,
    Node,
    Node2D,
    PackedInt32Array,
    PackedVector2Array,
    Sprite2D,
    Texture2D,
    Transform2D,
    Vector2,
)

_FRAMES_A_SECOND = 30
_LONGEST_SECONDS = 10
_PLAIN_NODES = ("Node2D", "Sprite2D", "Marker2D")
_REPLAYABLE = frozenset(
    {"position", "rotation", "scale", "skew", "visible", "modulate", "self_modulate"}
    | {"region_rect", "offset"}
)
_HIDDEN = (0.0,) * 16


class PoseTable(NamedTuple):
    sheet_path: str
    """Not the picture, as footage is kept for good."""
    poses: Texture2D
    """Laid out as poses.gdshaderinc reads it."""
    sprites: int
    last_frame: int
    seconds: float
    size: Vector2
    """The root's scale, which the poses leave out."""
    layers: dict[int, Mesh]
    """The sprites at each z index."""


_shot: dict[tuple[str, str], PoseTable | None] = {}


def shoot(scene: str, animation: str, stage: Node) -> PoseTable | None:
    """None unless the scene only moves and tints plain sprites of one picture.

    They must lie under or over everything that stands, as a replay is not sorted by depth.
    """
    if (scene, animation) not in _shot:
        footage = _shoot(scene, animation, stage)
        _shot[scene, animation] = footage if footage and 0 not in footage.layers else None
    return _shot[scene, animation]


def _shoot(scene: str, animation: str, stage: Node) -> PoseTable | None:
    root = spawn(scene, Node2D, stage)
    try:
        found = root.get_node_or_null("AnimationPlayer")
        player = found if isinstance(found, AnimationPlayer) else None
        if player and animation:
            player.play(animation)
        is_plain = _is_plain(root, player) and (player is None or _only_poses(player))
        return _record(root, player) if is_plain else None
    finally:
        root.free()


def _is_plain(root: Node2D, player: AnimationPlayer | None) -> bool:
    nodes = [node for node in root.find_children("*", "", True, False) if node != player]
    sheets = {node.texture for node in nodes if isinstance(node, Sprite2D)}
    return (
        all(_is_plain_node(node) for node in (root, *nodes))
        and not any(node.get_script() for node in nodes)
        and not isinstance(root, Sprite2D)
        and [sheet and sheet.get_class() for sheet in sheets] == ["CompressedTexture2D"]
    )


def _only_poses(player: AnimationPlayer) -> bool:
    if not player.is_playing() or player.speed_scale != 1:
        return False
    clip = player.get_animation(player.current_animation)
    tracks = range(clip.get_track_count())
    return clip.length <= _LONGEST_SECONDS and all(_is_replayable(clip, each) for each in tracks)


def _is_replayable(clip: Animation, track: int) -> bool:
    if clip.track_get_type(track) not in (Animation.TYPE_VALUE, Animation.TYPE_BEZIER):
        return False
    return clip.track_get_path(track).get_subname(0) in _REPLAYABLE


def _is_plain_node(node: Node) -> bool:
    if not isinstance(node, Node2D) or node.get_class() not in _PLAIN_NODES:
        return False
    if isinstance(node, Sprite2D) and node.hframes * node.vframes > 1:
        return False
    return node.z_as_relative and not (
        node.material
        or node.show_behind_parent
        or node.y_sort_enabled
        or node.clip_children
        or node.texture_filter
        or node.texture_repeat
    )


class _Part:
    """A node and what hangs from it, looked up once rather than at every frame."""

    def __init__(self, node: Node2D, parent_z: int) -> None:
        self._node, z = node, parent_z + node.z_index
        self._parts = [_Part(each, z) for each in node.get_children() if isinstance(each, Node2D)]
        self.sprites = [(node, z)] if isinstance(node, Sprite2D) else []
        self.sprites += [sprite for part in self._parts for sprite in part.sprites]

    def poses(self, tint: Color) -> Iterator[tuple[float, ...]]:
        node = self._node
        if not node.is_visible():
            yield from [_HIDDEN] * len(self.sprites)
            return
        tint *= node.get_modulate()
        if isinstance(node, Sprite2D):
            yield _pose(node, tint * node.get_self_modulate())
        for part in self._parts:
            yield from part.poses(tint)


def _pose(sprite: Sprite2D, tint: Color) -> tuple[float, ...]:
    box, placed, whole = sprite.get_rect(), sprite.get_global_transform(), sprite.texture.get_size()
    corner, across, down = placed * box.position, placed.x * box.size.x, placed.y * box.size.y
    if sprite.flip_h:
        corner, across = corner + across, -across
    if sprite.flip_v:
        corner, down = corner + down, -down
    start = sprite.region_rect.position / whole if sprite.region_enabled else Vector2()
    return (*corner, *across, *down, 0, 0, *start, *(box.size / whole), *tint)


def _record(root: Node2D, player: AnimationPlayer | None) -> PoseTable:
    size = root.scale
    root.top_level, root.transform = True, Transform2D()
    whole = _Part(root, 0)
    seconds = player.current_animation_length if player else 1 / _FRAMES_A_SECOND
    last_frame = max(1, round(seconds * _FRAMES_A_SECOND))
    frames = []
    for frame in range(last_frame + 1):
        if player:
            # Just short of the end, where an effect hides itself.
            player.seek(seconds * min(frame / last_frame, 0.999), True)
        frames.append(list(whole.poses(Color.WHITE)))
    at_height = defaultdict(list)
    for number, (_, z) in enumerate(whole.sprites):
        if any(frame[number] is not _HIDDEN for frame in frames):
            at_height[z].append(number)
    poses = table(chain.from_iterable(chain.from_iterable(frames)))
    layers = {z: _quads(numbers) for z, numbers in at_height.items()}
    sheet = whole.sprites[0][0].texture.resource_path
    return PoseTable(sheet, poses, len(whole.sprites), last_frame, seconds, size, layers)


def _quads(sprites: list[int]) -> Mesh:
    corners = [Vector2(0, 0), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)]
    arrays: list[object] = [None] * Mesh.ARRAY_MAX
    arrays[Mesh.ARRAY_VERTEX] = PackedVector2Array(corners * len(sprites))
    arrays[Mesh.ARRAY_TEX_UV] = PackedVector2Array(
        [Vector2(n, 0) for n in sprites for _ in corners]
    )
    arrays[Mesh.ARRAY_INDEX] = PackedInt32Array(
        [4 * quad + corner for quad in range(len(sprites)) for corner in (0, 1, 2, 0, 2, 3)]
    )
    mesh = ArrayMesh.new()
    mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
    return mesh
