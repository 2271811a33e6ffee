"""Notes where a scene's sprites are at each moment of an animation, for a shader to draw.

That happens as the game runs, so there is nothing to bake.
"""

from cmath import rect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.effects.spray import Particle, Spray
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
    Vector2,
)

_FRAMES_A_SECOND = 30
LONGEST_SECONDS = 10
_PLAIN_NODES = ("Node2D", "Sprite2D", "Marker2D")
_POSE_PROPERTIES = frozenset(
    {"position", "rotation", "scale", "skew", "visible", "modulate", "self_modulate"}
    | {"region_rect", "offset"}
)
_HIDDEN = (0.0,) * 16


class PoseTable(NamedTuple):
    sheet_path: str
    """Not the picture, as the table is kept for good."""
    poses: Texture2D
    """Laid out as poses.gdshaderinc reads it."""
    sprites: int
    last_frame: int
    seconds: float
    layers: dict[int, ArrayMesh]
    """The sprites at each z index."""


_tables: dict[tuple[str, str], PoseTable | None] = {}


def of(scene: str, animation: str, stage: Node) -> PoseTable | None:
    """None unless the scene only moves and tints plain sprites and sprays of one picture.

    They must lie under or over everything that stands, as a batch is not sorted by depth.
    """
    if (scene, animation) not in _tables:
        poses = _make(scene, animation, stage)
        _tables[scene, animation] = poses if poses and 0 not in poses.layers else None
    return _tables[scene, animation]


def _make(scene: str, animation: str, stage: Node) -> PoseTable | None:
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
    return (
        all(is_plain_node(node) for node in (root, *nodes))
        and not any(node.get_script() for node in nodes if not isinstance(node, Spray))
        and not isinstance(root, Sprite2D | Spray)
        and [sheet and sheet.get_class() for sheet in _sheets(root)] == ["CompressedTexture2D"]
    )


def _sheets(root: Node2D) -> set[Texture2D]:
    nodes = root.find_children("*", "", True, False)
    sheets = {node.texture for node in nodes if isinstance(node, Sprite2D)}
    return sheets.union(*(node.sheets for node in nodes if isinstance(node, Spray)))


def _only_poses(player: AnimationPlayer) -> bool:
    if not player.is_playing() or player.speed_scale != 1:
        return False
    clip = player.get_animation(player.current_animation)
    tracks = range(clip.get_track_count())
    return clip.length <= LONGEST_SECONDS and all(_is_pose_track(clip, each) for each in tracks)


def _is_pose_track(clip: Animation, track: int) -> bool:
    if clip.track_get_type(track) not in (Animation.TYPE_VALUE, Animation.TYPE_BEZIER):
        return False
    return clip.track_get_path(track).get_subname(0) in _POSE_PROPERTIES


def is_plain_node(node: Node) -> bool:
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
        own = node.count if isinstance(node, Spray) else int(isinstance(node, Sprite2D))
        self.sprites = [z] * own
        """The z index of each sprite and particle."""
        self.sprites += [sprite for part in self._parts for sprite in part.sprites]

    def poses(self, tint: Color) -> Iterator[tuple[float, ...]]:
        node = self._node
        if not node.is_visible():
            yield from [_HIDDEN] * len(self.sprites)
            return
        tint *= node.get_modulate()
        if isinstance(node, Sprite2D):
            yield _pose(node, tint * node.get_self_modulate())
        elif isinstance(node, Spray):
            placed, own_tint = node.get_global_transform(), tuple(tint * node.get_self_modulate())
            axes = [complex(*each) for each in (placed.x, placed.y, placed.origin)]
            for particle in node.particles():
                yield _particle_pose(particle, axes, own_tint) if particle else _HIDDEN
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


def _particle_pose(
    particle: Particle, axes: Sequence[complex], tint: Sequence[float]
) -> tuple[float, ...]:
    """In complex numbers, as the engine's vectors are slow from Python. `axes` are the spray's."""
    picture, place, rotation, (wide, high), alpha = particle
    left, top, width, height, *in_sheet = picture.numbers
    turn = rect(1, rotation)
    start = complex(*place) + turn * complex(left * wide, top * high)
    sides = start, turn * width * wide, turn * height * high * 1j
    corner, across, down = (axes[0] * each.real + axes[1] * each.imag for each in sides)
    corner += axes[2]
    quad = corner.real, corner.imag, across.real, across.imag, down.real, down.imag
    return (*quad, 0, 0, *in_sheet, *tint[:3], tint[3] * alpha)


def _record(root: Node2D, player: AnimationPlayer | None) -> PoseTable:
    root.top_level, root.position = True, Vector2()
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
    for number, z in enumerate(whole.sprites):
        if any(frame[number] is not _HIDDEN for frame in frames):
            at_height[z].append(number)
    poses = table(chain.from_iterable(chain.from_iterable(frames)))
    layers = {z: quads(numbers) for z, numbers in at_height.items()}
    (sheet,) = (each.resource_path for each in _sheets(root))
    return PoseTable(sheet, poses, len(whole.sprites), last_frame, seconds, layers)


def quads(sprites: list[int]) -> ArrayMesh:
    """A unit square for each of these numbers, which is its UV.x."""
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
