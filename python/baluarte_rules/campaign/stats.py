"""The figures that a battle is played with, in the rules' own units.

Recordings embed these Structs, so their fields are a file format: add only fields with defaults.
The bounds keep a recording from elsewhere from overflowing or stalling the rules.
"""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.geometry import Geometry
from baluarte_rules.campaign.ids import Magic, StageId, Weight
from baluarte_rules.kernel.contract import Frozen, Id, Setup

MAX_FORMS = 50
MAX_SUMMONS = 3
"""How many summons can be taken into a battle."""
MAX_WAVE_ENEMIES = 2000
MAX_BATTLE_ENEMIES = 20_000
MAX_HEALTH_PERCENT = 10**8  # keeps the greatest health within 63 bits

_Ticks = Annotated[int, Meta(ge=0, le=72_000)]
_SomeTicks = Annotated[int, Meta(ge=1, le=72_000)]
_Distance = Annotated[int, Meta(ge=0, le=30_000)]
_Health = Annotated[int, Meta(ge=0, le=10**12)]
_SomeHealth = Annotated[int, Meta(ge=1, le=10**12)]
_Xp = Annotated[int, Meta(ge=0, le=10**6)]
_Percent = Annotated[int, Meta(ge=0, le=100)]
_Count = Annotated[int, Meta(ge=1, le=MAX_WAVE_ENEMIES)]
_Growth = Annotated[int, Meta(ge=0, le=10_000)]
_Index = Annotated[int, Meta(ge=0, le=100)]


class Form(Frozen, frozen=True):
    """A tower form. `parent` is the form that it evolves from, or None on an empty plot."""

    id: Id
    parent: Id | None
    damage: _Health
    range: _Distance
    cadence_ticks: _SomeTicks
    cost: _Xp
    build_ticks: _SomeTicks
    flight_ticks: _SomeTicks
    splash_radius: _Distance


class SummonKind(Frozen, frozen=True):
    """A summon and its spell."""

    id: Id
    weight: Weight
    magic: Magic
    damage: _Health
    lock_ticks: _Ticks
    stay_ticks: _SomeTicks
    burst_radius: _Distance
    burst_limit: Annotated[int, Meta(ge=1, le=1000)]


class MagicFigures(Frozen, frozen=True):
    """What all spells share, and how long each effect lasts."""

    range: _Distance
    cadence_ticks: _SomeTicks
    flight_ticks: _SomeTicks
    blown_ticks: _Ticks
    slowed_ticks: _Ticks  # counted from the end of being blown back
    slowed_percent: _Percent
    frozen_ticks: _Ticks
    burning_ticks: _Ticks
    burning_percent: _Percent
    paralysed_ticks: _Ticks
    weakened_ticks: _Ticks


class EnemyKind(Frozen, frozen=True):
    """One of a stage's enemies. A resistance of None is immunity."""

    id: Id
    weight: Weight
    health: _SomeHealth
    attack_per_second: _Health
    xp: _Xp
    resistance: dict[Magic, Annotated[int, Meta(ge=-(10**12), le=10**12)] | None]
    fire_kill_percent: _Percent
    weakened_percent: _Percent


class Group(Frozen, frozen=True):
    """A file of like enemies. `kind` indexes `setup.enemies`, and `route` the routes."""

    kind: _Index
    route: _Index
    count: _Count
    delay_ticks: _Ticks
    spacing_ticks: _Ticks


class Wave(Frozen, frozen=True):
    """`rest_ticks` run from its last spawn to the next wave, or to the end of the clock."""

    groups: Annotated[tuple[Group, ...], Meta(min_length=1, max_length=50)]
    rest_ticks: _SomeTicks
    health_percent: Annotated[int, Meta(ge=1, le=MAX_HEALTH_PERCENT)] = 100

    @property
    def spawning_ticks(self) -> int:
        """From the wave's start to its last spawn. Its first tick spawns the first enemy."""
        return 1 + max(g.delay_ticks + (g.count - 1) * g.spacing_ticks for g in self.groups)

    def health_of(self, kind: EnemyKind) -> int:
        """The health that an enemy of this wave sets out with."""
        return max(1, kind.health * self.health_percent // 100)


class Endless(Frozen, frozen=True):
    """How waves with no end grow. A wave's size is its health before `health_percent`."""

    first_size: _SomeHealth
    size_step: _Health
    most_enemies: _Count  # in one wave
    health_step_percent: _Growth
    health_curve_permille: _Growth  # times the square of the waves gone by
    spawning_ticks: _SomeTicks
    rest_ticks: _SomeTicks
    crowd_limit: _Count  # no wave starts while this many enemies live


class Scoring(Frozen, frozen=True):
    """The Daily battle's points. Only a win earns those for the core and the clock."""

    per_kill: _Growth
    per_core_percent: _Growth
    per_second_left: _Growth


class CampaignSetup(Setup, frozen=True):
    """A battle's figures and map. `summons` holds the chosen ones only."""

    geometry: Geometry
    forms: Annotated[dict[Id, Form], Meta(max_length=MAX_FORMS)]
    summons: Annotated[dict[Id, SummonKind], Meta(max_length=MAX_SUMMONS)]
    magic: MagicFigures
    enemies: Annotated[tuple[EnemyKind, ...], Meta(min_length=1, max_length=50)]
    waves: Annotated[tuple[Wave, ...], Meta(max_length=200)]  # none in Endless
    speed_per_tick: Annotated[int, Meta(ge=1, le=1000)]
    core_health: _SomeHealth
    start_xp: _Xp
    sell_percent: _Percent
    bar_slots: Annotated[int, Meta(ge=1, le=10)]
    two_star_percent: _Percent
    three_star_percent: _Percent
    borrowed_stage: StageId | None = None  # whose map and enemies Endless or the Daily uses
    endless: Endless | None = None
    scoring: Scoring | None = None
    seen_waves: tuple[Wave, ...] = ()  # of Endless, announced before a fork took a new seed
