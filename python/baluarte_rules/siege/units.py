"""The whole-number units that the rules count in, and trigonometry without floats."""

from bisect import bisect_left
from math import isqrt

TICKS_PER_SECOND = 60
"""How many ticks make a second of game time."""
STEP_TICKS = 3
"""Everything but the players and the guns acts once in this many ticks."""
UNIT = 16
"""Points and distances in the state are in sixteenths of a pixel of the 1920 x 1080 field."""
HEALTH_SCALE = 100
"""Health and damage in the state are in hundredths, so that +4% is whole."""
SUBTICKS = 1000
"""Guns count in thousandths of a tick, so that +3% fire rate is not rounded away."""
TURN = 4096
"""Angles go clockwise from the right, this many to a turn."""
ONE = 4096
"""The length of each of `DIRECTIONS`."""
AIM_STEPS = 256
"""The directions that the `aim` of a `Hold` tells apart."""
MOVE_STEPS = 16

Point = tuple[int, int]


def _directions() -> tuple[Point, ...]:
    scale = 10**18
    step_cos, step_sin = 999_998_823_451_701_910, 1_533_980_186_284_766
    x, y = scale, 0
    found = []
    for _ in range(TURN):
        found.append(((x * ONE + scale // 2) // scale, (y * ONE + scale // 2) // scale))
        x, y = (x * step_cos - y * step_sin) // scale, (x * step_sin + y * step_cos) // scale
    return tuple(found)


DIRECTIONS = _directions()
_SLOPES = [y * ONE // x for x, y in DIRECTIONS[: TURN // 8 + 1]]


def angle_of(dx: int, dy: int) -> int:
    across, down = abs(dx), abs(dy)
    if across >= down:
        angle = bisect_left(_SLOPES, down * ONE // across) if across else 0
    else:
        angle = TURN // 4 - bisect_left(_SLOPES, across * ONE // down)
    if dx < 0:
        angle = TURN // 2 - angle
    return -angle % TURN if dy < 0 else angle


def move_towards(dx: int, dy: int) -> int:
    """The `move` of a `Hold` that is nearest to this direction; 0 for no direction."""
    if not dx and not dy:
        return 0
    return (angle_of(dx, dy) * MOVE_STEPS + TURN // 2) // TURN % MOVE_STEPS + 1


def aim_towards(dx: int, dy: int) -> int:
    """The `aim` of a `Hold` that is nearest to this direction."""
    return (angle_of(dx, dy) * AIM_STEPS + TURN // 2) // TURN % AIM_STEPS


def along(x: int, y: int, angle: int, distance: int) -> Point:
    dx, dy = DIRECTIONS[angle % TURN]
    return x + dx * distance // ONE, y + dy * distance // ONE


def length(dx: int, dy: int) -> int:
    return isqrt(dx * dx + dy * dy)


def ticks(milliseconds: int) -> int:
    return milliseconds * TICKS_PER_SECOND // 1000


def shown_health(health: int) -> int:
    """Health in whole points, rounded up so that nothing alive shows 0."""
    return max(0, -(-health // HEALTH_SCALE))
