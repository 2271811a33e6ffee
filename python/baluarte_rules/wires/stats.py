"""The figures that a run is played with, in the rules' own units.

Recordings embed these Structs, so their fields are a file format: add only fields with defaults.
The bounds keep every round finite: each fighter does damage, and each bird moves.
"""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.kernel.contract import Frozen, Setup
from baluarte_rules.wires.ids import BirdId, SquirrelId, UpgradeId

_Ticks = Annotated[int, Meta(ge=0, le=72_000)]
_SomeTicks = Annotated[int, Meta(ge=1, le=72_000)]
_Distance = Annotated[int, Meta(ge=0, le=30_000)]
_Amount = Annotated[int, Meta(ge=0, le=100_000)]
_SomeAmount = Annotated[int, Meta(ge=1, le=100_000)]
_Rate = Annotated[int, Meta(ge=1, le=2000)]
_Level = Annotated[int, Meta(ge=1, le=100)]


class SquirrelKind(Frozen, frozen=True):
    """`reach_lines` counts the lines on each side that it also hits."""

    level: _Level
    cost: _Amount
    weight: _Amount
    health: _SomeAmount
    damage: _SomeAmount
    hits_per_100_seconds: _Rate
    range: _Distance
    flight_ticks: _SomeTicks
    reach_lines: _Amount = 0
    knockback: _Distance = 0
    charm_ticks: _Ticks = 0
    stops_feathers: bool = False


class BirdKind(Frozen, frozen=True):
    """A bird with a `range` throws feathers; one with `carry_ticks_per_tile` kidnaps."""

    weight: _SomeAmount
    health: _SomeAmount
    damage: _SomeAmount
    hits_per_100_seconds: _Rate
    ticks_per_tile: _SomeTicks
    range: _Distance = 0
    whirls_past: _Amount = 0
    carry_ticks_per_tile: _Ticks = 0
    peck_weight: _Amount = 0


class Habits(Frozen, frozen=True):
    """The timings that all birds share."""

    landing_ticks: _SomeTicks
    flock_spacing_ticks: _Ticks
    feather_flight_ticks: _SomeTicks
    lifting_ticks: _Ticks
    walk_between_pecks_ticks: _SomeTicks
    pecking_ticks: _SomeTicks


class WorkerFigures(Frozen, frozen=True):
    """What a worker costs and earns."""

    cost: _Amount
    most: Annotated[int, Meta(ge=1, le=10)]
    trip_ticks: _SomeTicks
    pay: _Amount


class UpgradeKind(Frozen, frozen=True):
    """When an upgrade unlocks, and its cost for one line."""

    level: _Level
    cost: _Amount


class LineFigures(Frozen, frozen=True):
    """`levels` holds the level at which each line opens, from the top."""

    levels: Annotated[tuple[_Level, ...], Meta(min_length=1, max_length=3)]
    tiles: Annotated[int, Meta(ge=2, le=24)]
    limit: _SomeAmount
    upgraded_limit: _SomeAmount
    restring_ticks: _SomeTicks
    regenerating_restring_ticks: _SomeTicks
    regenerating_ticks_per_weight: _SomeTicks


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


class WiresSetup(Setup, frozen=True):
    """A run's figures. Clearing the last of `rounds` wins; endless rounds repeat it."""

    start_money: _Amount
    worker: WorkerFigures
    squirrels: dict[SquirrelId, SquirrelKind]
    birds: dict[BirdId, BirdKind]
    habits: Habits
    lines: LineFigures
    upgrades: dict[UpgradeId, UpgradeKind]
    discharge: DischargeFigures
    rounds: Annotated[tuple[Round, ...], Meta(min_length=1, max_length=100)]
    first_bird_ticks: _Ticks
    endless_health_percent: Annotated[int, Meta(ge=1, le=1000)]
