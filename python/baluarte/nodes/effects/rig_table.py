"""Notes a figure's parts and the curves of its animations, as rig.gdshader reads them.

That happens as the game runs, so there is nothing to bake.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import chain
from typing import NamedTuple

from baluarte.nodes.common.lookup import children
from baluarte.nodes.effects.instances import wide_bounds
from baluarte.nodes.effects.pose_table import LONGEST_SECONDS, is_plain_node, quads
from baluarte.nodes.effects.table import table
from godot import (
    Animation,
    AnimationPlayer,
    ArrayMesh,
    Color,
    Node,
    Node2D,
    Rect2,
    Sprite2D,
    Texture2D,
    Vector2,
)

_LOOP_FRAMES_A_SECOND, _ACTION_FRAMES_A_SECOND = 30, 60
_OF_ANY_PART = "position", "rotation", "scale", "modulate", "visible"
_OF_A_SPRITE = "region_rect", "offset", "self_modulate"


class Follows(IntEnum):
    """What gives a property its value."""

    CLIP = 0
    AMBIENT = 1
    FACING = 2
    TILT = 3
    COLOUR = 4


Property = tuple[Node2D, str]
_Entry = tuple[float, ...]
_Curve = tuple[_Entry, ...]
"""A head, which rig.gdshader describes, and the value at each frame."""


class RigTable(NamedTuple):
    curves: Texture2D
    mesh: ArrayMesh
    clips: Sequence[str]


class _TooRich(Exception):
    """The scene does something that the shader cannot."""


def of(
    root: Node2D, nodes: Sequence[Node], clips: Sequence[str], steered: Mapping[Property, Follows]
) -> RigTable | None:
    """None unless the animations only move and tint `nodes`, and those are plain.

    `clips` are the AnimationPlayer's, and the first must loop. Other players loop their autoplay.
    """
    parts = [node for node in nodes if isinstance(node, Node2D) and _is_plain(node)]
    if len(parts) < len(nodes):
        return None
    try:
        poses = list(_poses(root, parts, clips, steered))
    except _TooRich:
        return None
    curves = dict.fromkeys(curve for _, pose in poses for curve in pose.values())
    starts, entries = {}, [_entry(0)] * len(clips)
    for curve in curves:
        starts[curve] = len(entries)
        entries += curve
    parents = [nodes.index(up) if (up := part.get_parent()) != root else -1 for part in parts]
    for number, (seconds, pose) in enumerate(poses):
        entries[number] = seconds, len(entries), 0, 0
        for part, parent in zip(parts, parents, strict=True):
            own = [starts[pose[part, name]] for name in _properties(part)]
            entries += tuple(own[:4]), (own[4], parent, 0, 0)
            entries.append((*own[5:], part.centered) if isinstance(part, Sprite2D) else _entry(0))
    sprites = [number for number, part in enumerate(parts) if isinstance(part, Sprite2D)]
    mesh = quads(sprites)
    mesh.custom_aabb = wide_bounds()
    return RigTable(table(chain.from_iterable(entries)), mesh, clips)


def _is_plain(part: Node2D) -> bool:
    if isinstance(part, Sprite2D) and (part.flip_h or part.flip_v or not part.region_enabled):
        return False
    return is_plain_node(part) and not (part.z_index or part.skew or part.get_script())


def _properties(part: Node2D) -> tuple[str, ...]:
    return _OF_ANY_PART + _OF_A_SPRITE if isinstance(part, Sprite2D) else _OF_ANY_PART


def _poses(
    root: Node2D, parts: Sequence[Node2D], clips: Sequence[str], steered: Mapping[Property, Follows]
) -> Iterator[tuple[float, dict[Property, _Curve]]]:
    """Each clip's length, and a curve for every property of every part."""
    rest = {
        (part, name): _still(getattr(part, name)) for part in parts for name in _properties(part)
    }
    known = set(rest)
    always: dict[Property, _Curve] = {key: ((0, 1, what, 0),) for key, what in steered.items()}
    players = {str(player.name): player for player in children(root, AnimationPlayer)}
    main = players.pop("AnimationPlayer")
    if main.has_animation("RESET"):
        rest |= _curves(root, main, "RESET", Follows.CLIP, loops=False)
    for player in players.values():
        always = dict(_curves(root, player, player.autoplay, Follows.AMBIENT, loops=True)) | always
    for name in clips:
        pose = rest | dict(_curves(root, main, name, Follows.CLIP, loops=name == clips[0])) | always
        if pose.keys() != known:
            raise _TooRich
        yield main.get_animation(name).length, pose


def _curves(
    root: Node2D, player: AnimationPlayer, name: str, follows: Follows, *, loops: bool
) -> Iterator[tuple[Property, _Curve]]:
    if not player.has_animation(name) or player.speed_scale != 1:
        raise _TooRich
    clip = player.get_animation(name)
    loop_mode = Animation.LOOP_LINEAR if loops else Animation.LOOP_NONE
    if clip.length > LONGEST_SECONDS or clip.loop_mode != loop_mode:
        raise _TooRich
    last = max(
        1, round(clip.length * (_LOOP_FRAMES_A_SECOND if loops else _ACTION_FRAMES_A_SECOND))
    )
    step = clip.length / last
    for track in filter(clip.track_is_enabled, range(clip.get_track_count())):
        path = clip.track_get_path(track)
        part = root.get_node_or_null(str(path.get_concatenated_names()))
        is_value = clip.track_get_type(track) == Animation.TYPE_VALUE
        if not (is_value and isinstance(part, Node2D) and clip.track_get_key_count(track)):
            raise _TooRich
        is_blended = (
            clip.value_track_get_update_mode(track) != Animation.UPDATE_DISCRETE
            and clip.track_get_interpolation_type(track) != Animation.INTERPOLATION_NEAREST
        )
        # A value that jumps is taken from the middle of the frame that it fills.
        times = ((frame if is_blended else frame + 0.5) * step for frame in range(last + 1))
        values = (_entry(clip.value_track_interpolate(track, time)) for time in times)
        head = last, clip.length, follows, is_blended
        yield (part, str(path.get_concatenated_subnames())), (head, *values)


def _still(value: object) -> _Curve:
    return (0, 1, Follows.CLIP, 0), _entry(value)


def _entry(value: object) -> _Entry:
    if isinstance(value, Vector2):
        return value.x, value.y, 0, 0
    if isinstance(value, Rect2):
        return *value.position, *value.size
    if isinstance(value, int | float):
        return value, 0, 0, 0
    if not isinstance(value, Color):
        raise _TooRich
    return value.r, value.g, value.b, value.a
