"""Citadel's ranges and pictures, as the player sees them."""

from baluarte.nodes.common.lookup import art
from baluarte.nodes.common.text import number, tr
from baluarte_rules import Recording
from baluarte_rules.citadel import StartRaid
from godot import Texture2D

GUARD, RAIDER = "guard", "raider"


def span(least: int, most: int) -> str:
    return number(least) if least == most else f"{number(least)}\N{EN DASH}{number(most)}"


def symbol_path(name: str) -> str:
    return f"citadel/icons/{name}"


def symbol(name: str) -> Texture2D:
    return art(symbol_path(name))


def portrait(side: str, kind: str) -> Texture2D:
    return art(f"citadel/portraits/{side}_{kind}")


def length_of(recording: Recording) -> str:
    raids = sum(isinstance(order.command, StartRaid) for order in recording.orders)
    return tr("citadel.raids_begun", count=raids)
