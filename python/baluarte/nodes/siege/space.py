"""From the rules' places and seats to the screen's."""

import math

from baluarte.app.siege.match_stats import AVATARS
from baluarte.app.siege.roster import Seat
from baluarte.nodes.common.lookup import art
from baluarte.nodes.common.text import tr
from baluarte_rules.siege import TURN, UNIT
from godot import Color, Texture2D, Vector2

SHOT_HEIGHT = 26
"""Shots fly this far above the ground that the rules know."""
SEAT_COLOURS = tuple(Color.html(each) for each in ("4f8df0", "f0604f", "f5c242", "b678f0"))


def to_pixels(x: int, y: int, lift: float = 0) -> Vector2:
    return Vector2(x / UNIT, y / UNIT - lift)


def to_radians(angle: int) -> float:
    return angle * math.tau / TURN


def emblem(name: str) -> Texture2D:
    return art(f"siege/icons/{name}")


def portrait(name: str) -> Texture2D:
    return art(f"siege/portraits/{name}")


def seat_name(number: int, seat: Seat) -> str:
    return seat.name or tr(f"siege.avatar.{AVATARS[number]}")
