"""Finds enemies by place without testing each one."""

from bisect import bisect_left, bisect_right, insort_left
from collections.abc import Iterator, Sequence
from math import isqrt
from operator import attrgetter

from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.track import ROUNDING_SLACK, Span, Track
from baluarte_rules.campaign.units import Point

_distance = attrgetter("distance")


class Crowd:
    """Each route's enemies in order of distance, true until they next move."""

    def __init__(self, tracks: Sequence[Track], enemies: dict[int, Enemy]) -> None:
        self._tracks = tracks
        self._files: list[list[Enemy]] = [[] for _ in tracks]
        # This order is nearly sorted already, and of two abreast the elder leads.
        youngest_first = reversed(enemies.values())
        for enemy in sorted(youngest_first, key=_distance):
            self._files[enemy.route].append(enemy)

    def remove(self, enemy: Enemy) -> None:
        file = self._files[enemy.route]
        index = bisect_right(file, enemy.distance, key=_distance) - 1
        while index >= 0 and file[index] is not enemy:
            index -= 1
        if index >= 0:  # A shot in flight can kill one that has since gone out of reach.
            del file[index]

    def add(self, enemy: Enemy) -> None:
        insort_left(self._files[enemy.route], enemy, key=_distance)

    def stretches(self, site: Point, radius: int) -> Iterator[tuple[Span, list[Enemy]]]:
        """The occupied stretches of road in range of a plot or circle, each hindmost first."""
        for track, file in zip(self._tracks, self._files, strict=True):
            if file:
                for span in track.spans_within(site, radius):
                    start = bisect_left(file, span[0], key=_distance)
                    if start < len(file) and file[start].distance <= span[1]:
                        yield span, file[start : bisect_right(file, span[1], start, key=_distance)]

    def around(self, centre: Point, radius: int) -> list[Enemy]:
        """The enemies within `radius` of any point."""
        found = []
        centre_x, centre_y = centre
        limit = radius * radius
        for track, file in zip(self._tracks, self._files, strict=True):
            points = track.points
            index, count = 0, len(file)
            while index < count:
                enemy = file[index]
                x, y = points[enemy.distance]
                squared = (x - centre_x) * (x - centre_x) + (y - centre_y) * (y - centre_y)
                index += 1
                if squared <= limit:
                    found.append(enemy)
                else:
                    # Nobody can be inside without having walked at least this much further.
                    clear = isqrt(squared) - radius - ROUNDING_SLACK
                    index = bisect_left(file, enemy.distance + clear, index, key=_distance)
        return found
