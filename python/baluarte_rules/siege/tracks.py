"""The roads as look-up tables."""

from collections.abc import Sequence
from itertools import pairwise

from baluarte_rules.siege.geometry import ROAD_WIDTH
from baluarte_rules.siege.terrain import TOWER_RADIUS
from baluarte_rules.siege.units import UNIT, Point, length

LANES = 5
MIDDLE_LANE = LANES // 2
SAMPLE_BITS = 3
_LANE_GAP = 13 * UNIT
_ARM_LENGTH = 16 * UNIT
_BEND_SAMPLES = 60
_MARK_GAP = 20 * UNIT


class Track:
    """`lanes[lane][left >> SAMPLE_BITS]` is the point with `left` still to go to the tower."""

    def __init__(self, road: Sequence[Point]) -> None:
        line = _rounded(_rounded([(x * UNIT, y * UNIT) for x, y in reversed(road)]))
        middle = _sampled(line)[TOWER_RADIUS + _ARM_LENGTH >> SAMPLE_BITS :]
        self.length = len(middle) - 1 << SAMPLE_BITS
        self.lanes: list[list[Point]] = [[] for _ in range(LANES)]
        for index, (x, y) in enumerate(middle):
            from_x, from_y = middle[max(0, index - _BEND_SAMPLES)]
            to_x, to_y = middle[min(len(middle) - 1, index + _BEND_SAMPLES)]
            dx, dy = to_x - from_x, to_y - from_y
            span = length(dx, dy) or 1
            side_x, side_y = -dy * _LANE_GAP // span, dx * _LANE_GAP // span
            for offset, lane in enumerate(self.lanes, -MIDDLE_LANE):
                lane.append((x + side_x * offset, y + side_y * offset))
        self.marks = [(left, *self.at(left)) for left in range(0, self.length, _MARK_GAP)]

    def at(self, left: int, lane: int = MIDDLE_LANE) -> Point:
        return self.lanes[lane][min(max(left, 0), self.length) >> SAMPLE_BITS]

    def covers(self, x: int, y: int, body: int) -> bool:
        """Whether a body of that radius would stand on the road."""
        reach = ROAD_WIDTH * UNIT // 2 + body
        return any(
            abs(mark_x - x) < reach and length(mark_x - x, mark_y - y) < reach
            for _, mark_x, mark_y in self.marks
        )


def _rounded(line: list[Point]) -> list[Point]:
    """One pass of Chaikin's corner cutting."""
    cut = [line[0]]
    for (x, y), (to_x, to_y) in pairwise(line):
        cut.append(((3 * x + to_x) // 4, (3 * y + to_y) // 4))
        cut.append(((x + 3 * to_x) // 4, (y + 3 * to_y) // 4))
    return [*cut, line[-1]]


def _sampled(line: list[Point]) -> list[Point]:
    samples = []
    offset = 0
    for (x, y), (to_x, to_y) in pairwise(line):
        span = length(to_x - x, to_y - y)
        while offset < span:
            samples.append((x + (to_x - x) * offset // span, y + (to_y - y) * offset // span))
            offset += 1 << SAMPLE_BITS
        offset -= span
    return samples
