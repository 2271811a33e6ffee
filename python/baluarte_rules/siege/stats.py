"""The shape of siege.toml, in a designer's units: pixels, milliseconds and whole points."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.kernel.contract import MAX_PLAYERS, Frozen, Setup
from baluarte_rules.siege.geometry import Geometry
from baluarte_rules.siege.ids import (
    MAX_LEVEL,
    WAVES,
    BossId,
    Difficulty,
    MoveId,
    StageId,
    ZombieId,
)

# A time must be a whole number of steps, or a gun would not do what its card says.
Time = Annotated[int, Meta(ge=0, le=600_000, multiple_of=50)]
SomeTime = Annotated[int, Meta(ge=50, le=600_000, multiple_of=50)]
Pixels = Annotated[int, Meta(ge=0, le=3000)]
Speed = Annotated[int, Meta(ge=10, le=600)]
Radius = Annotated[int, Meta(ge=1, le=60)]
Amount = Annotated[int, Meta(ge=0, le=100_000)]
SomeAmount = Annotated[int, Meta(ge=1, le=100_000)]
Few = Annotated[int, Meta(ge=1, le=20)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Factor = Annotated[int, Meta(ge=10, le=1000)]
_Points = Annotated[int, Meta(ge=0, le=MAX_LEVEL)]


class PlayerFigures(Frozen, frozen=True):
    health: SomeAmount
    speed: Speed
    radius: Radius
    respawn_ms: SomeTime
    grace_ms: Time
    heals_after_ms: Time
    heals_per_second: Amount
    start_gold: Amount


class GunFigures(Frozen, frozen=True):
    damage: SomeAmount
    cadence_ms: SomeTime
    magazine: SomeAmount
    reload_ms: SomeTime
    spread_degrees: Annotated[int, Meta(ge=0, le=45)]
    range: Pixels
    assist_range: Pixels


class PerkFigures(Frozen, frozen=True):
    damage_percent: Percent
    fire_rate_percent: Percent
    spread_percent: Percent
    magazine_percent: Percent


class TurretLevel(Frozen, frozen=True):
    """One level of a turret. `cost` builds the first, or upgrades to any other."""

    cost: Amount
    damage: SomeAmount
    cadence_ms: SomeTime
    range: Pixels


class TurretFigures(Frozen, frozen=True):
    each_player: Few
    radius: Radius
    set_up_ms: Time
    move_cost: Amount
    levels: Annotated[tuple[TurretLevel, ...], Meta(min_length=1, max_length=6)]


class ZombieFigures(Frozen, frozen=True):
    health: SomeAmount
    speed: Speed
    radius: Radius
    damage: Amount
    tower_damage: Amount
    attack_ms: SomeTime
    gold: Amount
    knockback: Annotated[int, Meta(ge=0, le=20)] = 0
    shield: Amount = 0
    blast_radius: Pixels = 0


class WaveFigures(Frozen, frozen=True):
    spawn_ms: SomeTime
    surges: Few
    health_percent: Factor
    runner_percent: Percent = 0
    shielded_percent: Percent = 0
    bombers: Annotated[int, Meta(ge=0, le=20)] = 0


class EggFigures(Frozen, frozen=True):
    countdown_ms: SomeTime
    hatchlings: Few
    sight: Pixels
    clear_of_tower: Annotated[int, Meta(ge=0, le=600)]


class DifficultyFigures(Frozen, frozen=True):
    eggs_from_wave: Annotated[int, Meta(ge=1, le=WAVES)]
    eggs_at_once: Annotated[int, Meta(ge=1, le=4)]
    health_percent: Factor
    count_percent: Factor
    speed_percent: Factor
    boss_health: SomeAmount
    boss_damage_percent: Factor
    gold_percent: Factor


class MoveFigures(Frozen, frozen=True):
    warning_ms: SomeTime
    reach: Pixels
    damage: Amount = 0
    width: Pixels = 0
    count: Few = 1
    lasts_ms: Time = 0
    percent: Percent = 0


class BossFigures(Frozen, frozen=True):
    speed: Speed
    radius: Radius
    tower_damage: Amount
    attack_ms: SomeTime
    rest_ms: SomeTime
    second_rest_ms: SomeTime
    moves: Annotated[tuple[MoveId, ...], Meta(min_length=3, max_length=10)]


class Figures(Frozen, frozen=True):
    """Every figure of the mode, as data/siege.toml gives and explains them."""

    zombies_base: Few
    break_ms: SomeTime
    wave_gold: Amount
    gold_percent: Annotated[
        tuple[Percent, ...], Meta(min_length=MAX_PLAYERS, max_length=MAX_PLAYERS)
    ]
    tower_health: dict[StageId, SomeAmount]
    player: PlayerFigures
    gun: GunFigures
    perks: PerkFigures
    turret: TurretFigures
    eggs: EggFigures
    waves: Annotated[tuple[WaveFigures, ...], Meta(min_length=WAVES, max_length=WAVES)]
    zombies: dict[ZombieId, ZombieFigures]
    difficulties: dict[Difficulty, DifficultyFigures]
    bosses: dict[BossId, BossFigures]
    moves: dict[MoveId, MoveFigures]


class Perks(Frozen, frozen=True):
    """How a player has spent the points of their levels."""

    damage: _Points = 0
    fire_rate: _Points = 0
    accuracy: _Points = 0
    magazine: _Points = 0

    @property
    def spent(self) -> int:
        """The points in all four."""
        return self.damage + self.fire_rate + self.accuracy + self.magazine


class SiegeSetup(Setup, frozen=True):
    """All that decides a siege besides its commands. `perks` has an entry for each seat.

    Unless `is_boss_chosen`, players learn which boss it is only when it comes.
    """

    stage: StageId
    difficulty: Difficulty
    boss: BossId
    perks: tuple[Perks, ...]
    figures: Figures
    geometry: Geometry
    is_boss_chosen: bool = False
