"""Citadel's numbers and pictures, as the player sees them."""

from baluarte.nodes.common.lookup import art
from baluarte.nodes.common.text import tr
from baluarte_rules import Recording
from baluarte_rules.citadel import StartRaid
from godot import Texture2D

GUARD, RAIDER = "guard", "raider"
MINUS = "\N{MINUS SIGN}"


def amount(value: int) -> str:
    """With the language's own mark between thousands."""
    grouped = f"{value:,}".replace(",", tr("citadel.thousands_mark"))
    return grouped.replace("-", MINUS)


def signed(value: int) -> str:
    return f"+{amount(value)}" if value > 0 else amount(value)


def span(least: int, most: int) -> str:
    return amount(least) if least == most else f"{amount(least)}\N{EN DASH}{amount(most)}"


def symbol_path(name: str) -> str:
    return f"citadel/icons/{name}"


def symbol(name: str) -> Texture2D:
    return art(symbol_path(name))


def portrait(side: str, kind: str) -> Texture2D:
    return art(f"citadel/portraits/{side}_{kind}")


def length_of(recording: Recording) -> str:
    raids = sum(isinstance(order.command, StartRaid) for order in recording.orders)
    return tr("citadel.raids_begun", count=raids)
