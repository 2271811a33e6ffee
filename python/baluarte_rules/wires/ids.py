"""The names that data, commands and recordings use, and the rules' units."""

from typing import Literal, get_args

SquirrelId = Literal["normal", "flying", "boxer", "charmer", "shield"]
"""One of `SQUIRRELS`."""
BirdId = Literal[
    "normal", "feather-thrower", "tornado", "big", "kidnapper", "cable-pecker", "owl", "eagle"
]
"""One of `BIRDS` or `BOSSES`."""
UpgradeId = Literal["weight", "slow", "regeneration"]
"""One of `UPGRADES`."""

STAGE = "wires"
"""The id of the ten-round run."""
NEIGHBOURHOODS: tuple[str, ...] = tuple(f"wires-{number}" for number in range(2, 10))
"""The short stages, each with a twist, in the order in which they open."""
PARTY_SIZE = 4
"""How many kinds of squirrel are taken into a neighbourhood."""
SQUIRRELS: tuple[SquirrelId, ...] = get_args(SquirrelId)
"""Those that stand on a line. Workers are hired with a command of their own."""
BOSSES: tuple[BirdId, ...] = ("owl", "eagle")
"""The birds that end a neighbourhood."""
BIRDS: tuple[BirdId, ...] = tuple(each for each in get_args(BirdId) if each not in BOSSES)
"""The other kinds of bird."""
UPGRADES: tuple[UpgradeId, ...] = get_args(UpgradeId)
"""What can be bought for a line."""

TICKS_PER_SECOND = 20
"""How many ticks make a second of game time."""
TILE = 1000
"""Distances are thousandths of a tile, counted from the tree."""
BEAK_REACH = 700
"""A bird stops this far from the middle of a squirrel's tile."""
FULL_CHARGE = 100 * TICKS_PER_SECOND
"""A fighter gains its hits per 100 seconds each tick, so no attack speed is rounded."""


def middle_of(tile: int) -> int:
    """The distance from the tree to the middle of a tile."""
    return tile * TILE + TILE // 2
