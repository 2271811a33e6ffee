"""What a player may order. All but `SetStance` belong to planning."""

from typing import TypeAlias

from baluarte_rules.citadel.ids import Investment, Resource, Stance, TowerKind, Troop, Ware
from baluarte_rules.kernel.contract import Command


class Build(Command, frozen=True, tag="build"):
    """A new tower in slot 0 or 1, paying for every level up to `level`."""

    slot: int
    kind: TowerKind
    level: int = 1


class Upgrade(Command, frozen=True, tag="upgrade"):
    """Raises a tower by any number of levels, paying for each."""

    slot: int
    levels: int = 1


class Demolish(Command, frozen=True, tag="demolish"):
    """Frees a slot, and refunds part of all that its tower cost."""

    slot: int


class Recruit(Command, frozen=True, tag="recruit"):
    """Adds troops to the garrison, for gold. Beyond the season's pool, each costs more."""

    kind: Troop
    count: int


class Dismiss(Command, frozen=True, tag="dismiss"):
    """Sends home some of this season's recruits, for all their gold."""

    kind: Troop
    count: int


class Improve(Command, frozen=True, tag="improve"):
    """Raises one income from the next season on. Free, and once a season."""

    resource: Resource


class Fortify(Command, frozen=True, tag="fortify"):
    """Raises the wall by one level. Damage that it has taken stays."""


class Repair(Command, frozen=True, tag="repair"):
    """Gives the wall back some of its health."""

    points: int


class Buy(Command, frozen=True, tag="buy"):
    """Buys at the market, for gold."""

    resource: Ware
    amount: int


class Sell(Command, frozen=True, tag="sell"):
    """Sells at the market, for gold."""

    resource: Ware
    amount: int


class Invest(Command, frozen=True, tag="invest"):
    """Begins an investment's next level."""

    kind: Investment


class Answer(Command, frozen=True, tag="answer"):
    """Settles the season's dilemma. Choices count from 0."""

    choice: int


class Scout(Command, frozen=True, tag="scout"):
    """Pays to halve the ranges in the report of this season's raid."""


class SetStance(Command, frozen=True, tag="set-stance"):
    """The standing order for this season, given at any time. None lets the captain choose."""

    stance: Stance | None


class StartRaid(Command, frozen=True, tag="start-raid"):
    """Ends the turn. A dilemma that is still open gets its last answer."""


Plan: TypeAlias = (
    Build
    | Upgrade
    | Demolish
    | Recruit
    | Dismiss
    | Improve
    | Fortify
    | Repair
    | Buy
    | Sell
    | Invest
    | Answer
)
"""Any order that changes the city during planning."""
CitadelCommand: TypeAlias = Plan | Scout | SetStance | StartRaid

REFUSALS = (
    "raid-under-way",
    "only-two-towers",
    "slot-taken",
    "slot-empty",
    "top-level",
    "at-least-one",
    "not-enough-gold",
    "not-enough-wood",
    "not-enough-stone",
    "not-enough-iron",
    "not-enough-crystal",
    "not-new-recruits",
    "already-improved",
    "fully-improved",
    "last-season",
    "not-open-yet",
    "no-wall",
    "wall-is-whole",
    "worth-nothing",
    "already-under-way",
    "too-late-to-pay",
    "no-dilemma",
    "no-such-answer",
    "fully-scouted",
)
"""The reasons that `apply` and `refusal` can give."""
