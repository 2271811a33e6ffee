"""The figures that a run is played with: the shape of the data file, and part of a recording.

Add only fields with defaults. The bounds keep a recording from elsewhere from overflowing.
"""

from typing import Annotated

from msgspec import Meta, field

from baluarte_rules.citadel.ids import Difficulty, Terrain, Troop, Unit
from baluarte_rules.citadel.system_stats import (
    Amount,
    CityFigures,
    Dilemma,
    GoodsList,
    LargePercent,
    Percent,
    Some,
    Systems,
)
from baluarte_rules.kernel.contract import Frozen, Id, Setup

_Attack = Annotated[int, Meta(ge=0, le=10**4)]


class TroopFigures(Frozen, frozen=True):
    """A kind that either side may field. Its damage counts double on its `prey`.

    Its pool is `pool_percent` of the season's.
    """

    health: Some
    attack: tuple[_Attack, _Attack]
    gold: Some
    prey: Troop
    pool_percent: LargePercent = 100


class MageFigures(Frozen, frozen=True):
    """Each living mage `cancels` that much of the simple towers' damage in every round."""

    health: Some
    attack: tuple[_Attack, _Attack]
    cancels: Amount


class SimpleLevel(Frozen, frozen=True):
    """`cost` is paid on gaining the level, in the order of `RESOURCES`."""

    cost: GoodsList
    damage: tuple[Amount, Amount]


class MagicLevel(Frozen, frozen=True):
    """Adds `factor_percent` of the garrison's mean attack to it."""

    cost: GoodsList
    factor_percent: LargePercent


class TerrainFigures(Frozen, frozen=True):
    """Whose attack a terrain raises, and whose it lowers, on both sides."""

    favours: Troop
    hurts: Troop


class Season(Frozen, frozen=True):
    """The income before improvements, and the raid's mean size on Normal.

    `pool` is how many of each troop can be had at the usual price, or 0 for any number.
    """

    income: GoodsList
    raiders: Some
    mage_percent: Percent = 0
    pool: Annotated[int, Meta(ge=0, le=10**5)] = 0


class Figures(Frozen, frozen=True):
    """All of `citadel.toml`, whose comments explain each entry."""

    starting_goods: GoodsList
    plunder_per_raider: GoodsList
    demolition_refund_percent: Percent
    improvement_percent: Percent
    most_improvements: Annotated[int, Meta(ge=0, le=20)]
    most_rounds: Annotated[int, Meta(ge=1, le=100)]
    terrain_percent: Percent
    leading_kind_percent: Percent
    scouting_error_percent: Percent
    two_star_survivors_percent: Percent
    three_star_survivors_percent: Percent
    raid_size_percent: dict[Difficulty, LargePercent]
    troops: dict[Troop, TroopFigures]
    mage: MageFigures
    terrains: dict[Terrain, TerrainFigures]
    simple_tower: Annotated[tuple[SimpleLevel, ...], Meta(min_length=7, max_length=7)]
    magic_tower: Annotated[tuple[MagicLevel, ...], Meta(min_length=7, max_length=7)]
    seasons: Annotated[tuple[Season, ...], Meta(min_length=1, max_length=24)]

    def unit(self, kind: Unit) -> TroopFigures | MageFigures:
        """The figures of a troop, or of the mage."""
        return self.mage if kind == "mage" else self.troops[kind]

    def levels(self, tower_kind: str) -> tuple[SimpleLevel | MagicLevel, ...]:
        """A tower's levels, the first at index 0."""
        return self.simple_tower if tower_kind == "simple" else self.magic_tower

    def attack_percent(self, kind: Unit, terrain: Terrain) -> int:
        """What a terrain makes of a kind's attack."""
        ground = self.terrains[terrain]
        return 100 + self.terrain_percent * ((kind == ground.favours) - (kind == ground.hurts))


class CitadelSetup(Setup, frozen=True):
    """A run's city and figures. A run under rules version 1 has no `systems` and no `dilemmas`."""

    terrain: Terrain
    figures: Figures
    systems: Systems | None = None
    dilemmas: dict[Id, Dilemma] = field(default_factory=dict)

    @property
    def city(self) -> CityFigures | None:
        """This city's own rule and warlord."""
        return self.systems.cities[self.terrain] if self.systems else None
