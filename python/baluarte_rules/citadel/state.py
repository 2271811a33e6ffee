"""All that changes in a run. Counts and health go by kind, so size costs nothing."""

from typing import Literal, TypeAlias

from baluarte_rules.citadel.ids import Ending, Resource, TowerKind, Troop, Unit
from baluarte_rules.kernel.contract import Frozen, Live, State

Goods: TypeAlias = dict[Resource, int]
"""An amount of each resource."""
Army: TypeAlias = dict[Unit, int]
"""Headcounts."""
Scouting: TypeAlias = dict[Unit, tuple[int, int]]
"""The fewest and the most of each kind that a raid can bring."""


class Tower(Frozen, frozen=True):
    """Levels count from 1."""

    kind: TowerKind
    level: int


class City(Live):
    """All that planning changes. `garrison` includes this season's `recruits`."""

    goods: Goods
    towers: list[Tower | None]
    garrison: Army
    recruits: dict[Troop, int]
    improvements: dict[Resource, int]
    improved: Resource | None = None  # this season

    def copy(self) -> "City":
        """A city that can be changed without changing this one."""
        return City(
            dict(self.goods),
            list(self.towers),
            dict(self.garrison),
            dict(self.recruits),
            dict(self.improvements),
            self.improved,
        )


class Blow(Frozen, frozen=True):
    """What one side's troops did in a round: `rolled` includes `terrain`, but not `doubled`."""

    rolled: int
    terrain: int
    doubled: int


class Round(Frozen, frozen=True):
    """Every term of one round. `towers` holds, by slot, a simple one's roll or a magic one's gift.

    `garrison_left` and `raiders_left` are the living at its end.
    """

    garrison: Blow
    raiders: Blow
    towers: tuple[int, ...]
    cancelled: int
    garrison_left: Army
    raiders_left: Army

    @property
    def dealt(self) -> int:
        """By the city."""
        return self.garrison.rolled + self.garrison.doubled + sum(self.towers) - self.cancelled

    @property
    def taken(self) -> int:
        """By the garrison."""
        return self.raiders.rolled + self.raiders.doubled


class Raid(Live):
    """A battle and its report. `garrison` and `raiders` are the armies as it began."""

    towers: list[Tower | None]
    garrison: Army
    raiders: Army
    garrison_health: dict[Unit, int]  # summed over each kind, which is how wounds carry over
    raiders_health: dict[Unit, int]
    rounds: list[Round]
    ending: Ending | None = None

    @property
    def garrison_left(self) -> Army:
        """The defenders who are alive now."""
        return self.rounds[-1].garrison_left if self.rounds else self.garrison

    @property
    def raiders_left(self) -> Army:
        """The raiders who are alive now."""
        return self.rounds[-1].raiders_left if self.rounds else self.raiders

    @property
    def lost(self) -> int:
        """How many defenders have fallen."""
        return sum(self.garrison.values()) - sum(self.garrison_left.values())

    @property
    def slain(self) -> int:
        """How many raiders have fallen."""
        return sum(self.raiders.values()) - sum(self.raiders_left.values())


class CitadelState(State, kw_only=True):
    """`raid` is the one being fought, or else the last. `scouted` starts with this season's."""

    season: int
    phase: Literal["planning", "mustering", "fighting"]
    city: City
    scouted: list[Scouting]
    raid: Raid | None = None
    seasons_held: int = 0
    lost: int = 0
    slain: int = 0
