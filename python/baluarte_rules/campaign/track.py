"""A route unrolled into a table, so that an enemy's place is one look-up."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import count, pairwise, repeat
from math import isqrt
from operator import floordiv

from baluarte_rules.campaign.geometry import Route, segment_length
from baluarte_rules.campaign.units import Point, squared_distance

Span = tuple[int, int]
ROUNDING_SLACK = 4
"""Covers the rounding of two points and a square root when skipping along a route."""


def _between(start: int, end: int, steps: int) -> Iterator[int]:
    """Even steps from `start` to just before `end`, each rounded to the nearest."""
    return map(floordiv, count(start * steps + steps // 2, end - start), repeat(steps, steps))


class Track:
    """`points[distance]` is the place at that distance along the route, from 0 to `length`."""

    def __init__(self, route: Route) -> None:
        self.name = route.name
        self.length = sum(segment_length(*ends) for ends in pairwise(route.points))
        self._corners = route.points
        self._spans: dict[tuple[Point, int], tuple[Span, ...]] = {}

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """Unrolled at the first look, since checking a stage needs none."""
        points: list[Point] = []
        for (x, y), (end_x, end_y) in pairwise(self._corners):
            steps = segment_length((x, y), (end_x, end_y))
            points += zip(_between(x, end_x, steps), _between(y, end_y, steps), strict=True)
        return (*points, self._corners[-1])

    def spans_within(self, centre: Point, radius: int) -> tuple[Span, ...]:
        """The stretches, as first and last distance, that lie within `radius` of `centre`."""
        spans = self._spans.get((centre, radius))
        if spans is None:
            spans = self._spans[centre, radius] = self._find_spans(centre, radius)
        return spans

    def _find_spans(self, centre: Point, radius: int) -> tuple[Span, ...]:
        spans = []
        start = None
        distance = 0
        while distance <= self.length:
            squared = squared_distance(self.points[distance], centre)
            if squared <= radius * radius:
                start = distance if start is None else start
            elif start is not None:
                spans.append((start, distance - 1))
                start = None
            # The route cannot cross the circle's edge sooner than it could by going straight.
            distance += max(1, abs(isqrt(squared) - radius) - ROUNDING_SLACK)
        if start is not None:
            spans.append((start, self.length))
        return tuple(spans)


@lru_cache(maxsize=4)  # a stage's worth, at 3 MB each
def track_of(route: Route) -> Track:
    return Track(route)
