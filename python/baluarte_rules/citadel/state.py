"""All that changes in a run. Counts and health go by kind, so size costs nothing."""

from copy import copy
from typing import Literal, TypeAlias

from msgspec import field, structs

from baluarte_rules.citadel.ids import (
    Ending,
    Investment,
    MageSupply,
    Resource,
    Stance,
    Tactic,
    TowerKind,
    Troop,
    Unit,
    Ware,
)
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


class Pending(Frozen, frozen=True):
    """An answer whose consequence comes at the start of `season`."""

    season: int
    dilemma: str
    choice: int


class Notice(Frozen, frozen=True):
    """What the scouts say of a raid besides its numbers.

    It may have learnt to hunt one troop of the garrison, or to bring mages against simple towers.
    """

    hunts: Troop | None = None
    more_mages: bool = False
    warlord: bool = False


class City(Live):
    """All that planning changes. `garrison` includes this season's `recruits`."""

    goods: Goods
    towers: list[Tower | None]
    garrison: Army
    recruits: dict[Troop, int]
    improvements: dict[Resource, int]
    improved: Resource | None = None  # this season
    pools: dict[Troop, int] = field(default_factory=dict)  # this season
    stance: Stance | None = None  # the standing order; None is the captain
    wall_level: int = 0
    wall: int = 0  # its health
    prices: dict[Ware, int] = field(default_factory=dict)  # this season, in percent of the usual
    bought: dict[Ware, int] = field(default_factory=dict)  # this season
    sold: dict[Ware, int] = field(default_factory=dict)  # this season
    investments: dict[Investment, int] = field(default_factory=dict)  # finished levels
    under_way: dict[Investment, int] = field(default_factory=dict)  # the season in which each pays
    scoutings: int = 0  # this season
    dilemma: str | None = None  # until it is answered
    pending: list[Pending] = field(default_factory=list)
    morale: int = 0  # percent added to the garrison's attack in this season's raid
    gold_income_percent: int = 0  # added for good by dilemmas
    pool_percent: int = 0  # added for good by dilemmas

    def copy(self) -> "City":
        """A city that can be changed without changing this one."""
        return City(*map(copy, structs.astuple(self)))


class Blow(Frozen, frozen=True):
    """What one side's troops did in a round: `rolled` includes `terrain`, but not `doubled`.

    It also includes `ordered`, the part that is due to the stance, the tactic, forges and morale.
    """

    rolled: int
    terrain: int
    doubled: int
    ordered: int = 0


class Round(Frozen, frozen=True):
    """Every term of one round. `towers` holds, by slot, a simple one's roll or a magic one's gift.

    `garrison_left` and `raiders_left` are the living at its end. `blocked` is the part of the
    raiders' blow that hit the wall, which cost it `wall_lost`.
    """

    garrison: Blow
    raiders: Blow
    towers: tuple[int, ...]
    cancelled: int
    garrison_left: Army
    raiders_left: Army
    stance: Stance | None = None
    tactic: Tactic | None = None
    blocked: int = 0
    wall_lost: int = 0
    wall_left: int = 0

    @property
    def dealt(self) -> int:
        """By the city."""
        return self.garrison.rolled + self.garrison.doubled + sum(self.towers) - self.cancelled

    @property
    def taken(self) -> int:
        """By the garrison."""
        return self.raiders.rolled + self.raiders.doubled - self.blocked


class Raid(Live):
    """A battle and its report. `garrison` and `raiders` are the armies as it began."""

    towers: list[Tower | None]
    garrison: Army
    raiders: Army
    garrison_health: dict[Unit, int]  # summed over each kind, which is how wounds carry over
    raiders_health: dict[Unit, int]
    rounds: list[Round]
    ending: Ending | None = None
    tactic: Tactic | None = None  # for the next round
    wall: int = 0  # its health now
    attack_percent: int = 0  # added to the garrison's attack by forges and morale
    most_rounds: int = 0  # or 0 for the figures' own
    is_warlords: bool = False

    def copy(self) -> "Raid":
        """A raid that can be fought on without changing this one."""
        return Raid(*map(copy, structs.astuple(self)))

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
    notices: list[Notice] = field(default_factory=list)  # one for each of `scouted`
    sacked: int = 0
    asked: list[str] = field(default_factory=list)  # the dilemmas so far
    mage_supply: MageSupply | None = None  # for the whole run, and known from its start

    def draft(self) -> "CitadelState":
        """A copy to try plans on. It shares all that a plan cannot change."""
        return structs.replace(self, city=self.city.copy(), scouted=list(self.scouted))
