"""The figures that a run is played with, in the rules' own units.

Recordings embed these Structs, so their fields are a file format: add only fields with defaults.
The bounds keep every round finite: each fighter does damage, and each bird moves.
The data files are read straight into them: `written` gives a field's key and unit there.
"""

from typing import Annotated, Literal

from msgspec import Meta

from baluarte_rules.kernel.contract import Frozen, Setup
from baluarte_rules.kernel.written import written
from baluarte_rules.wires.ids import TICKS_PER_SECOND, TILE, BirdId, SquirrelId, UpgradeId


def _scaled(scale: int, least: float, most: float, step: float) -> Meta:
    shape = Annotated[float, Meta(ge=least, le=most, multiple_of=step)]
    return written(shape, lambda value: round(value * scale))


Ticks = Annotated[int, Meta(ge=0, le=72_000), _scaled(TICKS_PER_SECOND, 0, 3600, 0.05)]
_SomeTicks = Annotated[int, Meta(ge=1, le=72_000), _scaled(TICKS_PER_SECOND, 0.05, 3600, 0.05)]
_Distance = Annotated[int, Meta(ge=0, le=30_000), _scaled(TILE, 0, 30, 0.01)]
_Range = Annotated[_Distance, written(key="range_tiles")]
Amount = Annotated[int, Meta(ge=0, le=100_000)]
_SomeAmount = Annotated[int, Meta(ge=1, le=100_000)]
_Rate = Annotated[
    int, Meta(ge=1, le=2000), _scaled(100, 0.01, 20, 0.01), written(key="hits_per_second")
]
_Level = Annotated[int, Meta(ge=1, le=100)]
_StopsFeathers = Annotated[
    bool, written(Literal["nothing", "feathers"], lambda it: it == "feathers", key="stops")
]
Growth = Annotated[int, Meta(ge=1, le=1000)]


class SquirrelKind(Frozen, frozen=True):
    """`reach_lines` counts the lines on each side that it also hits."""

    level: _Level
    cost: Amount
    weight: Amount
    health: _SomeAmount
    damage: _SomeAmount
    hits_per_100_seconds: _Rate
    range: _Range
    flight_ticks: _SomeTicks
    reach_lines: Amount = 0
    knockback: Annotated[_Distance, written(key="knockback_tiles")] = 0
    charm_ticks: Ticks = 0
    stops_feathers: _StopsFeathers = False


class BirdKind(Frozen, frozen=True):
    """A bird with a `range` throws feathers; one with `carry_ticks_per_tile` kidnaps."""

    weight: _SomeAmount
    health: _SomeAmount
    damage: _SomeAmount
    hits_per_100_seconds: _Rate
    ticks_per_tile: Annotated[_SomeTicks, written(key="seconds_per_tile")]
    range: _Range = 0
    whirls_past: Amount = 0
    carry_ticks_per_tile: Annotated[Ticks, written(key="carry_seconds_per_tile")] = 0
    peck_weight: Amount = 0


class Habits(Frozen, frozen=True):
    """The timings that all birds share."""

    landing_ticks: _SomeTicks
    flock_spacing_ticks: Ticks
    feather_flight_ticks: _SomeTicks
    lifting_ticks: Ticks
    walk_between_pecks_ticks: _SomeTicks
    pecking_ticks: _SomeTicks


class WorkerFigures(Frozen, frozen=True):
    """What a worker costs and earns."""

    cost: Amount
    most: Annotated[int, Meta(ge=1, le=10)]
    trip_ticks: _SomeTicks
    pay: Amount


class UpgradeKind(Frozen, frozen=True):
    """When an upgrade unlocks, and its cost for one line."""

    level: _Level
    cost: Amount


class LineFigures(Frozen, frozen=True):
    """`levels` holds the level at which each line opens, from the top."""

    levels: Annotated[tuple[_Level, ...], Meta(min_length=1, max_length=3)]
    tiles: Annotated[int, Meta(ge=2, le=24)]
    limit: _SomeAmount
    upgraded_limit: _SomeAmount
    restring_ticks: _SomeTicks
    regenerating_restring_ticks: _SomeTicks
    regenerating_ticks_per_weight: Annotated[
        _SomeTicks, written(key="regenerating_seconds_per_weight")
    ]


class DischargeFigures(Frozen, frozen=True):
    """A gap runs from the round's start, or from the end of one discharge, to the next warning."""

    level: _Level
    least_gap_ticks: _SomeTicks
    most_gap_ticks: _SomeTicks
    warning_ticks: _SomeTicks
    slowed_warning_ticks: _SomeTicks
    live_ticks: _SomeTicks


class Flocks(Frozen, frozen=True):
    """`count` flocks of `size` like birds. Each flock comes to one line."""

    bird: BirdId
    size: Annotated[int, Meta(ge=1, le=20)]
    count: Annotated[int, Meta(ge=1, le=50)]


class Round(Frozen, frozen=True):
    """`ticks` run from its start to its last bird's being due, and are what workers earn in."""

    ticks: _SomeTicks
    flocks: Annotated[tuple[Flocks, ...], Meta(min_length=1, max_length=12)]


Rounds = Annotated[tuple[Round, ...], Meta(min_length=1, max_length=100)]


class WiresSetup(Setup, frozen=True):
    """A run's figures. Clearing the last of `rounds` wins; endless rounds repeat it."""

    start_money: Amount
    worker: WorkerFigures
    squirrels: dict[SquirrelId, SquirrelKind]
    birds: dict[BirdId, BirdKind]
    habits: Habits
    lines: LineFigures
    upgrades: dict[UpgradeId, UpgradeKind]
    discharge: DischargeFigures
    rounds: Rounds
    first_bird_ticks: Ticks
    endless_health_percent: Growth
