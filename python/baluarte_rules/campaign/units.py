"""The whole-number units that the rules count in."""

TICKS_PER_SECOND = 20
"""How many ticks make a second of game time."""
DISTANCE_SCALE = 100
"""Distances and points are in hundredths of a map unit."""
HEALTH_SCALE = 10_000
"""Health and damage are in ten-thousandths, so a tick of a weakened attack is still whole."""
MAP_WIDTH_UNITS = 128
MAP_HEIGHT_UNITS = 72

Point = tuple[int, int]
"""A place on the map, in hundredths of a map unit."""


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def hundredths(units: float) -> int:
    return round(round(units, 2) * DISTANCE_SCALE)


def to_point(x_units: float, y_units: float) -> Point:
    """The rules' point for a place given in map units."""
    return hundredths(x_units), hundredths(y_units)


def shown_health(health: int) -> int:
    """Health in whole points, rounded up so that nothing alive shows 0."""
    return -(-health // HEALTH_SCALE)


def squared_distance(one: Point, other: Point) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def on_map(point: Point) -> bool:
    return (
        0 <= point[0] <= MAP_WIDTH_UNITS * DISTANCE_SCALE
        and 0 <= point[1] <= MAP_HEIGHT_UNITS * DISTANCE_SCALE
    )
