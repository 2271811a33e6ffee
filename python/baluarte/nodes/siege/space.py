"""From the rules' places and seats to the screen's."""

import math
import re
from functools import cache

from baluarte.app.launch import LANGUAGES
from baluarte.app.siege.roster import Seat
from baluarte.nodes.common.lookup import art
from baluarte.nodes.common.text import tr
from baluarte_rules.siege import CHARACTERS, TICKS_PER_SECOND, TURN, UNIT
from godot import Color, Texture2D, TranslationServer, Vector2

_NUMBERED = "siege.player_number"

SHOT_HEIGHT = 26
"""Shots fly this far above the ground that the rules know."""
DRAWN_RADIUS = 100
"""That of an effect or a mark which covers an area, at its own size."""
SEAT_COLOURS = tuple(Color.html(each) for each in ("4f8df0", "f0604f", "f5c242", "b678f0"))


def to_pixels(x: int, y: int, lift: float = 0) -> Vector2:
    return Vector2(x / UNIT, y / UNIT - lift)


def to_radians(angle: int) -> float:
    return angle * math.tau / TURN


def to_ticks(milliseconds: int) -> float:
    return milliseconds * TICKS_PER_SECOND / 1000


def emblem(name: str) -> Texture2D:
    return art(f"siege/icons/{name.replace('-', '_')}")


def defence_emblem(kind: str) -> Texture2D:
    return emblem("turret" if kind == "rapid" else kind)


def portrait(name: str) -> Texture2D:
    return art(f"siege/portraits/{name}")


def seat_name(number: int, seat: Seat) -> str:
    return shown_name(seat.name) or tr(f"siege.avatar.{CHARACTERS[number]}")


def shown_name(name: str) -> str:
    """A name that the game gave follows the language. One that was typed stays as it is."""
    number = number_in(name)
    return name if number is None else tr(_NUMBERED, number=number)


def number_in(name: str) -> int | None:
    """The 2 of "Player 2", in any language."""
    digits = re.search(r"[1-9][0-9]?", name)
    if digits and name.replace(digits[0], "{number}") in _numbered_names():
        return int(digits[0])
    return None


@cache
def _numbered_names() -> set[str]:
    files = (file for each in LANGUAGES for file in TranslationServer.find_translations(each, True))
    return {str(file.get_message(_NUMBERED)) for file in files}
