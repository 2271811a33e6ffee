"""Finds room in one texture for cells of many sizes."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

MOST_PIXELS = 4096
"""The longest side of a texture that every graphics driver takes."""
_SHRINK = 0.95


@dataclass(frozen=True)
class AtlasLayout:
    detail: float
    """Pixels of the atlas for each pixel of the field."""
    size: tuple[int, int]
    corners: list[tuple[int, int]]
    """The top left of each cell, in the order given."""


def lay_out(cells: Sequence[tuple[float, float]], detail: float) -> AtlasLayout:
    """Takes each cell's width and height, and lowers `detail` until they all fit."""
    while max((layout := _in_rows(cells, detail)).size) > MOST_PIXELS:
        detail *= _SHRINK
    return layout


def _in_rows(cells: Sequence[tuple[float, float]], detail: float) -> AtlasLayout:
    corners = [(0, 0)] * len(cells)
    x = y = right = bottom = 0
    for index in sorted(range(len(cells)), key=lambda index: -cells[index][1]):
        width, height = (ceil(side * detail) for side in cells[index])
        if x + width > MOST_PIXELS:
            x, y = 0, bottom
        corners[index] = x, y
        x += width
        right, bottom = max(right, x), max(bottom, y + height)
    return AtlasLayout(detail, (right, bottom), corners)
