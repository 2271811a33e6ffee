"""Where the window opens, and how large."""

from collections.abc import Sequence

Box = tuple[int, int, int, int]
"""Left, top, width and height, in the desktop's pixels."""

USUAL_SIZE = 1280, 720
SMALLEST_SIZE = 640, 360
_SHARE_OF_SCREEN = 2 / 3


def opening_box(remembered: Box | None, rooms: Sequence[Box], scale: float = 1) -> Box:
    """`rooms` are what each screen leaves for a window's inside, the current screen's first."""
    if remembered is None:
        return _centred(_first_size(rooms[0], scale), rooms[0])
    room = max(rooms, key=lambda each: _overlap(each, remembered))
    width, height = map(min, map(max, remembered[2:], SMALLEST_SIZE), room[2:])
    if not _overlap(room, remembered):
        return _centred((width, height), room)
    left = max(room[0], min(remembered[0], room[0] + room[2] - width))
    top = max(room[1], min(remembered[1], room[1] + room[3] - height))
    return left, top, width, height


def was_sized_by_others(size: tuple[int, int], room: Box) -> bool:
    """By the engine's `--resolution` or a tiling desktop, and not merely cut down to fit."""
    sides = zip(size, USUAL_SIZE, room[2:], strict=True)
    return any(side != usual <= most for side, usual, most in sides)


def _first_size(room: Box, scale: float) -> tuple[int, int]:
    """A share of the screen, since not every system says that its pixels are small."""
    filling = min(room[2] / USUAL_SIZE[0], room[3] / USUAL_SIZE[1])
    zoom = min(filling, max(scale, filling * _SHARE_OF_SCREEN))
    return round(USUAL_SIZE[0] * zoom), round(USUAL_SIZE[1] * zoom)


def _centred(size: tuple[int, int], room: Box) -> Box:
    return room[0] + (room[2] - size[0]) // 2, room[1] + (room[3] - size[1]) // 2, *size


def _overlap(one: Box, other: Box) -> int:
    width, height = (
        min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - max(one[axis], other[axis])
        for axis in (0, 1)
    )
    return max(0, width) * max(0, height)
