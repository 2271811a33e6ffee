"""What a player may order. All of them belong to planning."""

from typing import TypeAlias

from baluarte_rules.citadel.ids import Resource, TowerKind, Troop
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
    """Adds troops to the garrison, for gold."""

    kind: Troop
    count: int


class Dismiss(Command, frozen=True, tag="dismiss"):
    """Sends home some of this season's recruits, for all their gold."""

    kind: Troop
    count: int


class Improve(Command, frozen=True, tag="improve"):
    """Raises one income from the next season on. Free, and once a season."""

    resource: Resource


class StartRaid(Command, frozen=True, tag="start-raid"):
    """Ends the turn."""


Plan: TypeAlias = Build | Upgrade | Demolish | Recruit | Dismiss | Improve
"""Any order that changes the city during planning."""
CitadelCommand: TypeAlias = Plan | StartRaid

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
)
"""The reasons that `apply` and `refusal` can give."""
