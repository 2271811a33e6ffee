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
    "not-in-party",
    "no-round",
    "already-sheltering",
    "squirrel-away",
    "not-ready",
    "rescue-bought",
    "not-here",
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
    """Send a line's squirrels to the tree, until its discharge or the false alarm is over."""

    line: int


class StartRound(Command, frozen=True, tag="start-round"):
    """Begin the next round."""


class Retire(Command, frozen=True, tag="retire"):
    """End a run that is already won, between two rounds."""


class Move(Command, frozen=True, tag="move"):
    """Send a squirrel to a free tile. In a round it is off the cable for a while."""

    line: int
    tile: int
    to_line: int
    to_tile: int
    even_if_it_breaks: bool = False


class Throw(Command, frozen=True, tag="throw"):
    """Throw an acorn at a point of a line, `distance` from the tree."""

    line: int
    distance: int


class BuyRescue(Command, frozen=True, tag="buy-rescue"):
    """Buy a line its one rescue, which sweeps the birds back from the tree."""

    line: int


class Surge(Command, frozen=True, tag="surge"):
    """Have the transformer start a discharge on a line, with its usual warning."""

    line: int


WiresCommand = (
    Place
    | Remove
    | Hire
    | Upgrade
    | Shelter
    | StartRound
    | Retire
    | Move
    | Throw
    | BuyRescue
    | Surge
)
