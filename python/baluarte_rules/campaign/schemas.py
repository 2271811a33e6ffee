"""The shape of the data files, in a designer's units: seconds, map units and whole points."""

from typing import Annotated, Literal

from msgspec import Meta

from baluarte_rules.campaign.ids import (
    Difficulty,
    EndlessId,
    Magic,
    StageId,
    SummonId,
    Weight,
)
from baluarte_rules.campaign.stats import MAX_FORMS
from baluarte_rules.kernel.contract import Frozen, Id
from baluarte_rules.kernel.data_folder import DataFolder

DATA = DataFolder("campaign")

# A time must be a whole number of ticks, or a tower would not do what its card says.
Seconds = Annotated[float, Meta(ge=0, le=3600, multiple_of=0.05)]
SomeSeconds = Annotated[float, Meta(ge=0.05, le=3600, multiple_of=0.05)]
Units = Annotated[float, Meta(ge=0, le=300, multiple_of=0.01)]
Amount = Annotated[int, Meta(ge=0, le=100_000)]
SomeAmount = Annotated[int, Meta(ge=1, le=100_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Count = Annotated[int, Meta(ge=1, le=1000)]
Growth = Annotated[int, Meta(ge=0, le=10_000)]
Resistance = Annotated[int, Meta(ge=-100_000, le=100_000)] | Literal["immune"]


class FormEntry(Frozen, frozen=True):
    evolves_from: Id  # another form, or "plot"
    damage: Amount
    range: Units
    cadence_seconds: SomeSeconds
    cost: Amount
    build_seconds: SomeSeconds
    flight_seconds: SomeSeconds
    splash_radius: Units = 0


class TowersFile(Frozen, frozen=True):
    sell_percent: Percent
    forms: Annotated[dict[Id, FormEntry], Meta(max_length=MAX_FORMS)]


class SummonEntry(Frozen, frozen=True):
    unlocked_by: StageId
    weight: Weight
    magic: Magic
    damage: Amount
    lock_seconds: Seconds


class WeightEntry(Frozen, frozen=True):
    stay_seconds: SomeSeconds
    burst_radius: Units
    burst_limit: Annotated[int, Meta(ge=1, le=1000)]


class SummonsFile(Frozen, frozen=True):
    bar_slots: Annotated[int, Meta(ge=1, le=10)]
    weights: dict[Weight, WeightEntry]
    summons: dict[SummonId, SummonEntry]


class WindEntry(Frozen, frozen=True):
    backwards_seconds: Seconds
    then_slow_seconds: Seconds
    slower_percent: Percent


class FrostEntry(Frozen, frozen=True):
    frozen_seconds: Seconds


class FireEntry(Frozen, frozen=True):
    kill_percent: tuple[Percent, Percent, Percent]
    burning_seconds: Seconds
    more_damage_percent: Percent


class LightningEntry(Frozen, frozen=True):
    paralysed_seconds: Seconds
    weakened_seconds: Seconds
    less_attack_percent: tuple[Percent, Percent, Percent]


class MagicFile(Frozen, frozen=True):
    range: Units
    cadence_seconds: SomeSeconds
    flight_seconds: SomeSeconds
    wind: WindEntry
    frost: FrostEntry
    fire: FireEntry
    lightning: LightningEntry


class StageEnemiesEntry(Frozen, frozen=True):
    health: tuple[SomeAmount, SomeAmount, SomeAmount]
    attack: tuple[Amount, Amount, Amount]
    resistance: dict[Magic, tuple[Resistance, Resistance, Resistance]]


class EnemiesFile(Frozen, frozen=True):
    # Steps of 0.8 keep a tick's walk whole, at full speed and at a quarter of it.
    speed: Annotated[float, Meta(ge=0.8, le=40, multiple_of=0.8)]
    xp: tuple[Amount, Amount, Amount]
    stages: dict[StageId, StageEnemiesEntry]


class BattleFile(Frozen, frozen=True):
    seconds_after_last_spawn: SomeSeconds
    two_star_percent: Percent
    three_star_percent: Percent


class GroupEntry(Frozen, frozen=True):
    enemy: Weight
    count: Annotated[int, Meta(ge=1, le=1000)]
    spacing: Seconds
    at: Seconds = 0
    route: Id = "main"


class WaveEntry(Frozen, frozen=True):
    groups: Annotated[tuple[GroupEntry, ...], Meta(min_length=1, max_length=50)]
    rest_seconds: SomeSeconds = 15


class StageFile(Frozen, frozen=True):
    start_xp: dict[Difficulty, Amount]
    core_health: dict[Difficulty, SomeAmount]
    waves: Annotated[tuple[WaveEntry, ...], Meta(min_length=1, max_length=200)]
    heroic_waves: Annotated[tuple[WaveEntry, ...], Meta(min_length=1, max_length=200)]


class AddedStage(StageFile, frozen=True):
    """The file of a stage beyond the nine. `name` and `brief` are words to show, or text keys."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    enemies_of: StageId
    opens_after: StageId
    brief: Annotated[str, Meta(max_length=200)] = ""


class SizeEntry(Frozen, frozen=True):
    first: SomeAmount
    step: Amount


class EndlessEntry(Frozen, frozen=True):
    spawning_seconds: SomeSeconds
    rest_seconds: SomeSeconds
    most_enemies: Count
    crowd_limit: Count
    health_step_percent: Growth
    health_curve_permille: Growth
    sizes: dict[EndlessId, SizeEntry]


class DailyEntry(Frozen, frozen=True):
    least_spawning_seconds: SomeSeconds
    per_kill: Growth
    per_core_percent: Growth
    per_second_left: Growth
    size_percent: dict[StageId, Count]


class ChallengesFile(Frozen, frozen=True):
    endless: EndlessEntry
    daily: DailyEntry
