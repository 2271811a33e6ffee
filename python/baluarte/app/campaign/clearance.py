"""Where a stage's roads are drawn, and the room that they and its sites need. In field pixels."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from baluarte_rules.campaign import DISTANCE_SCALE, Geometry, Point, Route

WIDTH, HEIGHT = 1920, 1080
PIXELS_PER_UNIT = 15

_CELL = 10
_MARGIN = 800
_ROAD_STEP = 16
_ROAD_HALF_WIDTH = 50
_LEAD_IN = 800
_EDGE = 45
"""A route that starts nearer than this to the field's edge comes from beyond it."""
_SCENERY_SLACK = 30


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def at(self, place: complex, scale: float = 1) -> "Box":
        x, y = place.real, place.imag
        left, top, right, bottom = self
        return Box(x + left * scale, y + top * scale, x + right * scale, y + bottom * scale)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


_PLOT = Box(-62, -100, 62, 45)
_CIRCLE = Box(-80, -100, 80, 50)
_CORE = Box(-115, -190, 115, 65)
_ENTRANCE = Box(-110, -80, 110, 70)


class Area:
    """A part of the field, as one bit for each small cell. It errs on the large side."""

    def __init__(self) -> None:
        self._rows = [0] * ((HEIGHT + 2 * _MARGIN) // _CELL)

    def add(self, box: Box) -> None:
        rows, bits = _cells(box)
        self._rows[rows] = [row | bits for row in self._rows[rows]]

    def touches(self, box: Box) -> bool:
        rows, bits = _cells(box)
        return any(row & bits for row in self._rows[rows])

    def contains(self, other: "Area") -> bool:
        return not any(theirs & ~ours for ours, theirs in zip(self._rows, other._rows, strict=True))


def in_play(geometry: Geometry, margin: float = 0) -> Area:
    """What no scenery may stand on or hide."""
    area = Area()
    for box in _boxes_in_play(geometry):
        area.add(box.grown(margin))
    return area


def fits_scenery(geometry: Geometry, composed_for: Geometry) -> bool:
    """Whether scenery that was composed round one geometry leaves room for another."""
    return in_play(composed_for, _SCENERY_SLACK).contains(in_play(geometry))


def pixels(point: Point) -> complex:
    return complex(*point) * PIXELS_PER_UNIT / DISTANCE_SCALE


def entrances(geometry: Geometry) -> list[complex]:
    """Where routes start inside the field."""
    starts = dict.fromkeys(pixels(route.points[0]) for route in geometry.routes)
    return [start for start in starts if depth_in_field(start) >= _EDGE]


def depth_in_field(place: complex) -> float:
    """How far it is from the nearest edge. Negative outside."""
    return _nearest_edge(place)[0]


def road_line(route: Route, core: Point) -> list[complex]:
    """The route with its corners rounded, carried on to the core and out of a wide window."""
    corners = [pixels(point) for point in (*route.points, core)]
    start = corners[0]
    depth, outwards = _nearest_edge(start)
    if depth < _EDGE:
        back = next(start - corner for corner in corners if corner != start)
        back /= abs(back)
        leaves_soon = (back / outwards).real > 0.6
        corners.insert(0, start + (back if leaves_soon else outwards) * _LEAD_IN)
    line = [*_evenly_spaced(corners), corners[-1]]
    for _ in range(7):
        threes = zip(line, line[1:], line[2:], strict=False)
        line[1:-1] = [(before + here + after) / 3 for before, here, after in threes]
    return line


def _evenly_spaced(corners: list[complex]) -> Iterator[complex]:
    ahead = 0.0
    for start, end in pairwise(corners):
        length = abs(end - start)
        while ahead < length:
            yield start + (end - start) * ahead / length
            ahead += _ROAD_STEP
        ahead -= length


def _nearest_edge(place: complex) -> tuple[float, complex]:
    x, y = place.real, place.imag
    return min((x, -1), (WIDTH - x, 1), (y, -1j), (HEIGHT - y, 1j), key=lambda edge: edge[0])


def _boxes_in_play(geometry: Geometry) -> Iterator[Box]:
    yield _CORE.at(pixels(geometry.core))
    yield from (_PLOT.at(pixels(plot)) for plot in geometry.plots)
    yield from (_CIRCLE.at(pixels(circle)) for circle in geometry.circles)
    yield from (_ENTRANCE.at(start) for start in entrances(geometry))
    road = Box(0, 0, 0, 0).grown(_ROAD_HALF_WIDTH)
    for route in geometry.routes:
        yield from (road.at(place) for place in road_line(route, geometry.core))


def _cells(box: Box) -> tuple[slice, int]:
    left, top, right, bottom = [max(0, edge + _MARGIN) / _CELL for edge in box]
    return slice(int(top), ceil(bottom)), (1 << ceil(right)) - (1 << int(left))
