"""The shape of the data files, in a designer's units: seconds, tiles and hits per second."""

from typing import Annotated, Literal

from msgspec import Meta

from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.wires.ids import BirdId, SquirrelId, UpgradeId
from baluarte_rules.wires.stats import Flocks, UpgradeKind

Seconds = Annotated[float, Meta(ge=0, le=3600, multiple_of=0.05)]
SomeSeconds = Annotated[float, Meta(ge=0.05, le=3600, multiple_of=0.05)]
Tiles = Annotated[float, Meta(ge=0, le=30, multiple_of=0.01)]
Rate = Annotated[float, Meta(ge=0.01, le=20, multiple_of=0.01)]
Amount = Annotated[int, Meta(ge=0, le=100_000)]
SomeAmount = Annotated[int, Meta(ge=1, le=100_000)]
Level = Annotated[int, Meta(ge=1, le=100)]


class WorkerEntry(Frozen, frozen=True):
    cost: Amount
    most: Annotated[int, Meta(ge=1, le=10)]
    trip_seconds: SomeSeconds
    pay: Amount


class SquirrelEntry(Frozen, frozen=True):
    level: Level
    cost: Amount
    weight: Amount
    health: SomeAmount
    damage: SomeAmount
    hits_per_second: Rate
    range_tiles: Tiles
    flight_seconds: SomeSeconds
    reach_lines: Amount = 0
    knockback_tiles: Tiles = 0
    charm_seconds: Seconds = 0
    stops: Literal["nothing", "feathers"] = "nothing"


class SquirrelsFile(Frozen, frozen=True):
    worker: WorkerEntry
    squirrels: dict[SquirrelId, SquirrelEntry]


class BirdEntry(Frozen, frozen=True):
    weight: SomeAmount
    health: SomeAmount
    damage: SomeAmount
    hits_per_second: Rate
    seconds_per_tile: SomeSeconds
    range_tiles: Tiles = 0
    whirls_past: Amount = 0
    carry_seconds_per_tile: Seconds = 0
    peck_weight: Amount = 0


class HabitsEntry(Frozen, frozen=True):
    landing_seconds: SomeSeconds
    flock_spacing_seconds: Seconds
    feather_flight_seconds: SomeSeconds
    lifting_seconds: Seconds
    walk_between_pecks_seconds: SomeSeconds
    pecking_seconds: SomeSeconds


class BirdsFile(Frozen, frozen=True):
    habits: HabitsEntry
    birds: dict[BirdId, BirdEntry]


class CableEntry(Frozen, frozen=True):
    levels: Annotated[tuple[Level, ...], Meta(min_length=1, max_length=3)]
    tiles: Annotated[int, Meta(ge=2, le=24)]
    limit: SomeAmount
    upgraded_limit: SomeAmount
    restring_seconds: SomeSeconds
    regenerating_restring_seconds: SomeSeconds
    regenerating_seconds_per_weight: SomeSeconds


class DischargeEntry(Frozen, frozen=True):
    level: Level
    least_gap_seconds: SomeSeconds
    most_gap_seconds: SomeSeconds
    warning_seconds: SomeSeconds
    slowed_warning_seconds: SomeSeconds
    live_seconds: SomeSeconds


class LinesFile(Frozen, frozen=True):
    cable: CableEntry
    discharge: DischargeEntry
    line_upgrades: dict[UpgradeId, UpgradeKind]


class RoundEntry(Frozen, frozen=True):
    seconds: SomeSeconds
    flocks: Annotated[tuple[Flocks, ...], Meta(min_length=1, max_length=12)]


class LevelsFile(Frozen, frozen=True):
    start_money: Amount
    first_bird_seconds: Seconds
    endless_health_percent: Annotated[int, Meta(ge=1, le=1000)]
    levels: Annotated[tuple[RoundEntry, ...], Meta(min_length=1, max_length=100)]
