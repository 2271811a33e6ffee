"""A map made ready for play: its terrain, its tracks, and the ways round its obstacles."""

from functools import lru_cache

from baluarte_rules.siege.geometry import Geometry
from baluarte_rules.siege.terrain import Terrain
from baluarte_rules.siege.tracks import Track
from baluarte_rules.siege.units import UNIT, Point, length

_CLEARANCE = 26 * UNIT
# Without it, a corner just passed ties with the next one in line, and draws the walker back.
_TURN_COST = 4 * UNIT
_FAR = 10**9


class Land(Terrain):
    """It follows from the geometry alone, so matches share it."""

    def __init__(self, geometry: Geometry) -> None:
        super().__init__(geometry)
        self.tracks = tuple(Track(road) for road in geometry.roads)
        corners = [
            (x, y)
            for left, top, right, bottom, _ in self.blocks
            for x in (left - _CLEARANCE, right + _CLEARANCE)
            for y in (top - _CLEARANCE, bottom + _CLEARANCE)
        ]
        self._corners = [corner for corner in corners if self.free_place(*corner, UNIT) == corner]
        self._between = [self._straight_to(*corner) for corner in self._corners]
        for via, from_via in enumerate(self._between):
            from_via[via] = 0
            for row in self._between:
                row[:] = [min(old, row[via] + on) for old, on in zip(row, from_via, strict=True)]

    def waypoint(self, x: int, y: int, goal_x: int, goal_y: int) -> Point:
        """Where to head: the goal if it is in sight, else a corner on the shortest way to it."""
        if self.sees(x, y, goal_x, goal_y):
            return goal_x, goal_y
        # No way through a corner is shorter than the two straight lines, so few need measuring.
        hopes = sorted(
            (gap + length(at_x - goal_x, at_y - goal_y), gap, index)
            for index, (at_x, at_y) in enumerate(self._corners)
            if (gap := length(at_x - x, at_y - y))
        )
        best, shortest = (goal_x, goal_y), _FAR
        last_legs: dict[int, bool] = {}
        for hope, gap, first in hopes:
            if hope >= shortest:
                break
            if not self.sees(x, y, *self._corners[first]):
                continue
            for last, (at_x, at_y) in enumerate(self._corners):
                way = gap + self._between[first][last]
                if (
                    way < shortest
                    and (way := way + length(at_x - goal_x, at_y - goal_y)) < shortest
                ):
                    if last not in last_legs:
                        last_legs[last] = self.sees(at_x, at_y, goal_x, goal_y)
                    if last_legs[last]:
                        best, shortest = self._corners[first], way
        return best

    def _straight_to(self, x: int, y: int) -> list[int]:
        return [
            length(at[0] - x, at[1] - y) + _TURN_COST if self.sees(*at, x, y) else _FAR
            for at in self._corners
        ]


@lru_cache(maxsize=4)
def land_of(geometry: Geometry) -> Land:
    return Land(geometry)
