"""A map made ready for play: its terrain, its tracks, and the ways round its obstacles."""

from functools import lru_cache

from baluarte_rules.siege.geometry import Geometry
from baluarte_rules.siege.terrain import Terrain
from baluarte_rules.siege.tracks import Track
from baluarte_rules.siege.units import UNIT, Point, length

_CLEARANCE = 26 * UNIT
_ARRIVED = 16 * UNIT
# Without it, a corner just passed ties with the next one in line, and draws the walker back.
_TURN_COST = 4 * UNIT
_GOAL_BITS = 9
_FAR = 10**9


class Land(Terrain):
    """What it remembers follows from the geometry alone, so matches can share it."""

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
            for row in self._between:
                row[:] = [min(old, row[via] + on) for old, on in zip(row, from_via, strict=True)]
        self._to_goal: dict[Point, list[int]] = {}

    def waypoint(self, x: int, y: int, goal_x: int, goal_y: int) -> Point:
        """Where to head: the goal if it is in sight, else a corner on the shortest way to it."""
        if self.sees(x, y, goal_x, goal_y):
            return goal_x, goal_y
        ways = [
            (gap + rest, corner)
            for corner, rest in zip(self._corners, self._ways_to(goal_x, goal_y), strict=True)
            if (gap := length(corner[0] - x, corner[1] - y)) > _ARRIVED
        ]
        return next((at for _, at in sorted(ways) if self.sees(x, y, *at)), (goal_x, goal_y))

    def _straight_to(self, x: int, y: int) -> list[int]:
        return [
            length(at[0] - x, at[1] - y) + _TURN_COST if self.sees(*at, x, y) else _FAR
            for at in self._corners
        ]

    def _ways_to(self, x: int, y: int) -> list[int]:
        cell = x >> _GOAL_BITS, y >> _GOAL_BITS
        if cell not in self._to_goal:
            centre_x, centre_y = (2 * each + 1 << _GOAL_BITS - 1 for each in cell)
            last = self._straight_to(*self.free_place(centre_x, centre_y, _ARRIVED))
            self._to_goal[cell] = [min(map(int.__add__, row, last)) for row in self._between]
        return self._to_goal[cell]


@lru_cache(maxsize=4)
def land_of(geometry: Geometry) -> Land:
    return Land(geometry)
