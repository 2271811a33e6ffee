"""What a player can order. Lines count from the top and tiles from the tree, both from 0."""

from baluarte_rules.kernel.contract import Command
from baluarte_rules.wires.ids import SquirrelId, UpgradeId

REFUSALS = (
    "match-over",
    "no-such-player",
    "malformed",
    "no-such-tile",
    "line-locked",
    "line-broken",
    "line-live",
    "not-unlocked",
    "tile-taken",
    "too-few-acorns",
    "would-break",
    "too-many-workers",
    "no-squirrel",
    "squirrel-carried",
    "already-upgraded",
    "no-warning",
    "round-under-way",
    "run-not-won",
)
"""Every reason for which a run refuses a command."""


class Place(Command, frozen=True, tag="place"):
    """Buy a squirrel for a tile. One that would break the line needs `even_if_it_breaks`."""

    line: int
    tile: int
    squirrel: SquirrelId
    even_if_it_breaks: bool = False


class Remove(Command, frozen=True, tag="remove"):
    """Take a squirrel off its line. It pays nothing."""

    line: int
    tile: int


class Hire(Command, frozen=True, tag="hire"):
    """Buy another worker."""


class Upgrade(Command, frozen=True, tag="upgrade"):
    """Buy an upgrade for one line."""

    line: int
    upgrade: UpgradeId


class Shelter(Command, frozen=True, tag="shelter"):
    """Answer a line's warning: its squirrels wait in the tree until the discharge is over."""

    line: int


class StartRound(Command, frozen=True, tag="start-round"):
    """Begin the next round."""


class Retire(Command, frozen=True, tag="retire"):
    """End a run that is already won, between two rounds."""


WiresCommand = Place | Remove | Hire | Upgrade | Shelter | StartRound | Retire
