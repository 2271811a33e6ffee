"""Between the rules' points and the field's pixels."""

from baluarte.app.campaign import clearance
from baluarte_rules.campaign import DISTANCE_SCALE, Point, to_point
from godot import Vector2

PIXELS_PER_UNIT = clearance.PIXELS_PER_UNIT
PIXELS = PIXELS_PER_UNIT / DISTANCE_SCALE
"""Per step of the rules' distances."""


def to_pixels(point: Point) -> Vector2:
    return Vector2(point[0] * PIXELS, point[1] * PIXELS)


def to_units(pixels: Vector2) -> tuple[float, float]:
    return pixels.x / PIXELS_PER_UNIT, pixels.y / PIXELS_PER_UNIT


def from_pixels(pixels: Vector2) -> Point:
    return to_point(*to_units(pixels))
