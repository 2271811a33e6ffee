"""The names that data, commands and recordings use, and the rules' units."""

from typing import Literal, get_args

SquirrelId = Literal["normal", "flying", "boxer", "charmer", "shield"]
"""One of `SQUIRRELS`."""
BirdId = Literal["normal", "feather-thrower", "tornado", "big", "kidnapper", "cable-pecker"]
"""One of `BIRDS`."""
UpgradeId = Literal["weight", "slow", "regeneration"]
"""One of `UPGRADES`."""

STAGE = "wires"
"""The id of the mode's only stage."""
SQUIRRELS: tuple[SquirrelId, ...] = get_args(SquirrelId)
"""Those that stand on a line. Workers are hired with a command of their own."""
BIRDS: tuple[BirdId, ...] = get_args(BirdId)
"""The kinds of bird."""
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
