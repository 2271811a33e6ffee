"""The shape of siege.toml, in a designer's units: pixels, milliseconds and whole points.

Whatever the first version of the rules lacked has a default that turns it off.
"""

from typing import Annotated

from msgspec import Meta, field

from baluarte_rules.kernel.contract import MAX_PLAYERS, Frozen, Setup
from baluarte_rules.siege.geometry import Geometry
from baluarte_rules.siege.ids import (
    MAX_LEVEL,
    SPECIAL_SLOTS,
    WAVES,
    BossId,
    CharacterId,
    Difficulty,
    LaterTurretId,
    MoveId,
    ShopGunId,
    SpecialId,
    StageId,
    TurretId,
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
_UpToTwenty = Annotated[int, Meta(ge=0, le=20)]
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
    help_reach: Pixels = 0
    revival_speed: Few = 1
    swap_ms: Time = 0


class GunFigures(Frozen, frozen=True):
    damage: SomeAmount
    cadence_ms: SomeTime
    magazine: SomeAmount
    reload_ms: SomeTime
    spread_degrees: Annotated[int, Meta(ge=0, le=45)]
    range: Pixels
    assist_range: Pixels
    costs: Annotated[tuple[Amount, ...], Meta(max_length=6)] = ()
    level_percent: Percent = 0
    pellets: Few = 1
    pierces: _UpToTwenty = 0
    burn: Amount = 0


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
    min_range: Pixels = 0
    blast_radius: Pixels = 0
    slow_percent: Annotated[int, Meta(ge=0, le=90)] = 0


_Levels = Annotated[tuple[TurretLevel, ...], Meta(min_length=1, max_length=6)]


class TurretFigures(Frozen, frozen=True):
    each_player: Few
    radius: Radius
    set_up_ms: Time
    move_cost: Amount
    levels: _Levels
    health: Amount = 0
    helped_speed: Few = 1
    boss_percent: Percent = 100


class BarricadeFigures(Frozen, frozen=True):
    cost: Amount
    each_player: Few
    health: SomeAmount
    set_up_ms: SomeTime


class GrenadeFigures(Frozen, frozen=True):
    cost: Amount
    most: Few
    damage: SomeAmount
    blast_radius: Pixels
    range: Pixels
    cooldown_ms: SomeTime


class DodgeFigures(Frozen, frozen=True):
    speed: Speed
    lasts_ms: SomeTime
    cooldown_ms: SomeTime


class AbilityFigures(Frozen, frozen=True):
    cooldown_ms: SomeTime
    lasts_ms: SomeTime
    reach: Pixels = 0
    percent: Factor = 100
    push: Pixels = 0


class PortalFigures(Frozen, frozen=True):
    reach: Annotated[int, Meta(ge=0, le=300)]
    damage: Amount
    warning_ms: SomeTime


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
    reach: Annotated[int, Meta(ge=0, le=600)] = 0
    rest_ms: Time = 0
    spits: _UpToTwenty = 0
    turret_damage: Amount = 0


class WaveFigures(Frozen, frozen=True):
    spawn_ms: SomeTime
    surges: Few
    health_percent: Factor
    runner_percent: Percent = 0
    shielded_percent: Percent = 0
    bombers: _UpToTwenty = 0
    spitter_percent: Percent = 0
    leaper_percent: Percent = 0


class EggFigures(Frozen, frozen=True):
    countdown_ms: SomeTime
    hatchlings: Few
    sight: Pixels
    clear_of_tower: Annotated[int, Meta(ge=0, le=600)]
    health: Amount = 0
    gold: Amount = 0


class DifficultyFigures(Frozen, frozen=True):
    eggs_from_wave: Annotated[int, Meta(ge=1, le=WAVES)]
    eggs_at_once: Annotated[int, Meta(ge=1, le=4)]
    health_percent: Factor
    count_percent: Factor
    speed_percent: Factor
    boss_health: SomeAmount
    boss_damage_percent: Factor
    gold_percent: Factor


class StageFigures(Frozen, frozen=True):
    health_percent: Factor = 100
    count_percent: Factor = 100
    gold_percent: Factor = 100
    runner_percent: Percent = 0
    shielded_percent: Percent = 0


_PLAIN_STAGE = StageFigures()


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
    feeding: Percent = 0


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
    party_health_percent: Annotated[
        tuple[Factor, ...], Meta(min_length=MAX_PLAYERS, max_length=MAX_PLAYERS)
    ] = (100,) * MAX_PLAYERS
    burn_ms: Time = 0
    stages: dict[StageId, StageFigures] = field(default_factory=dict)
    guns: dict[ShopGunId, GunFigures] = field(default_factory=dict)
    turrets: dict[LaterTurretId, _Levels] = field(default_factory=dict)
    abilities: dict[CharacterId, AbilityFigures] = field(default_factory=dict)
    specials: dict[SpecialId, Percent] = field(default_factory=dict)
    barricade: BarricadeFigures | None = None
    grenade: GrenadeFigures | None = None
    dodge: DodgeFigures | None = None
    portal: PortalFigures | None = None

    def horde_of(self, stage: StageId) -> StageFigures:
        """How a map's zombies differ from the usual."""
        return self.stages.get(stage, _PLAIN_STAGE)

    def levels_of(self, kind: TurretId) -> tuple[TurretLevel, ...]:
        """The levels of a kind of turret."""
        return self.turret.levels if kind == "rapid" else self.turrets[kind]


class Perks(Frozen, frozen=True):
    """What a player brings: the points of their levels, special perks, and a character.

    With no `character`, the seat decides it.
    """

    damage: _Points = 0
    fire_rate: _Points = 0
    accuracy: _Points = 0
    magazine: _Points = 0
    specials: Annotated[tuple[SpecialId, ...], Meta(max_length=SPECIAL_SLOTS)] = ()
    character: CharacterId | None = None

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
