"""The figures that a run is played with: the shape of the data file, and part of a recording.

Add only fields with defaults. The bounds keep a recording from elsewhere from overflowing.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta

from baluarte_rules.citadel.ids import Difficulty, Terrain, Troop, Unit
from baluarte_rules.kernel.contract import Frozen, Setup

_Amount = Annotated[int, Meta(ge=0, le=10**7)]
_Some = Annotated[int, Meta(ge=1, le=10**5)]
_Attack = Annotated[int, Meta(ge=0, le=10**4)]
_Percent = Annotated[int, Meta(ge=0, le=100)]
_LargePercent = Annotated[int, Meta(ge=0, le=1000)]
_Goods: TypeAlias = tuple[_Amount, _Amount, _Amount, _Amount, _Amount]


class TroopFigures(Frozen, frozen=True):
    """A kind that either side may field. Its damage counts double on its `prey`."""

    health: _Some
    attack: tuple[_Attack, _Attack]
    gold: _Some
    prey: Troop


class MageFigures(Frozen, frozen=True):
    """Each living mage `cancels` that much of the simple towers' damage in every round."""

    health: _Some
    attack: tuple[_Attack, _Attack]
    cancels: _Amount


class SimpleLevel(Frozen, frozen=True):
    """`cost` is paid on gaining the level, in the order of `RESOURCES`."""

    cost: _Goods
    damage: tuple[_Amount, _Amount]


class MagicLevel(Frozen, frozen=True):
    """Adds `factor_percent` of the garrison's mean attack to it."""

    cost: _Goods
    factor_percent: _LargePercent


class TerrainFigures(Frozen, frozen=True):
    """Whose attack a terrain raises, and whose it lowers, on both sides."""

    favours: Troop
    hurts: Troop


class Season(Frozen, frozen=True):
    """The income before improvements, and the raid's mean size on Normal."""

    income: _Goods
    raiders: _Some
    mage_percent: _Percent = 0


class Figures(Frozen, frozen=True):
    """All of `citadel.toml`, whose comments explain each entry."""

    starting_goods: _Goods
    plunder_per_raider: _Goods
    demolition_refund_percent: _Percent
    improvement_percent: _Percent
    most_improvements: Annotated[int, Meta(ge=0, le=20)]
    most_rounds: Annotated[int, Meta(ge=1, le=100)]
    terrain_percent: _Percent
    leading_kind_percent: _Percent
    scouting_error_percent: _Percent
    two_star_survivors_percent: _Percent
    three_star_survivors_percent: _Percent
    raid_size_percent: dict[Difficulty, _LargePercent]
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
    """A run's city and figures."""

    terrain: Terrain
    figures: Figures
