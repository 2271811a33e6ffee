"""Finds the place on a screen where a panel hides the least."""

from collections.abc import Sequence
from typing import NamedTuple

# Hiding one square pixel of weight 1 is as bad as standing this many pixels from home.
_PIXELS_AWAY = 2.0
_ROW_PIXELS = 8


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    weight: float = 1.0
    """How bad it is to hide a square pixel of it."""


def _shared(start: float, length: float, other_start: float, other_length: float) -> float:
    return max(0.0, min(start + length, other_start + other_length) - max(start, other_start))


def hidden_by(panel: Box, things: Sequence[Box]) -> float:
    """The weighted area of the things under the panel."""
    return sum(
        _shared(panel.x, panel.width, each.x, each.width)
        * _shared(panel.y, panel.height, each.y, each.height)
        * each.weight
        for each in things
    )


def clearest_place(home: Box, room: Box, things: Sequence[Box]) -> Box:
    """`home` if that hides nothing, or else the nearest place in `room` that hides the least."""

    def within(start: float, least: float, spare: float) -> float:
        return max(least, min(start, least + spare))

    # The best place has each side at home, or against a thing or the room's edge.
    tops = {home.y, room.y, room.y + room.height}
    for each in things:
        tops.add((each.y - home.height) // _ROW_PIXELS * _ROW_PIXELS)
        tops.add(-(-(each.y + each.height) // _ROW_PIXELS) * _ROW_PIXELS)
    tops = {within(top, room.y, room.height - home.height) for top in tops}
    best, least = home, float("inf")
    for y in sorted(tops, key=lambda top: (abs(top - home.y), top)):
        if abs(y - home.y) >= least:
            break
        bottom = y + home.height
        row = [
            (left, left + width, _shared(y, home.height, top, height) * weight * _PIXELS_AWAY)
            for left, top, width, height, weight in things
            if top < bottom and y < top + height
        ]
        lefts = {home.x, room.x, room.x + room.width}
        lefts.update(x for left, right, _ in row for x in (left - home.width, right))
        for x in sorted({within(left, room.x, room.width - home.width) for left in lefts}):
            cost, end = abs(complex(x - home.x, y - home.y)), x + home.width
            if cost >= least:
                continue
            for left, right, weight in row:
                if left < end and x < right:
                    cost += (min(end, right) - max(x, left)) * weight
                    if cost >= least:
                        break
            if cost < least:
                best, least = home._replace(x=x, y=y), cost
    return best
