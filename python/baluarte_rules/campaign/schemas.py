"""The shape of each data file. An entry is read straight into the struct that a battle uses."""

from typing import Annotated

from msgspec import Meta, field

from baluarte_rules.campaign.device_stats import Device
from baluarte_rules.campaign.geometry import GeometryFile
from baluarte_rules.campaign.ids import STAGES, Difficulty, EndlessId, Magic, Weight
from baluarte_rules.campaign.magic_stats import MagicFigures
from baluarte_rules.campaign.quantities import (
    Amount,
    Distance,
    Health,
    Percent,
    Resistance,
    Scale,
    Seconds,
    SomeAmount,
    SomeHealth,
    SomeSeconds,
    SomeTicks,
    Speed,
)
from baluarte_rules.campaign.restriction import Restriction
from baluarte_rules.campaign.stats import (
    MAX_DEVICES,
    MAX_FORMS,
    BurstLimit,
    Endless,
    EnemyKind,
    Form,
    Scoring,
    StageId,
    SummonKind,
)
from baluarte_rules.campaign.talents import Talent
from baluarte_rules.kernel.contract import Frozen, Id
from baluarte_rules.kernel.data_folder import DataFolder
from baluarte_rules.kernel.written import one_of, written

DATA = DataFolder("campaign")
_MOST_ENTRIES = Meta(max_length=500)
_Percents = tuple[Percent, Percent, Percent]  # for light, medium and heavy, as are all triples


class TowersFile(Frozen, frozen=True):
    sell_percent: Percent
    forms: Annotated[dict[Id, Form], Meta(max_length=MAX_FORMS)]


class SummonWeight(Frozen, frozen=True):
    stay_ticks: SomeTicks
    burst_radius: Distance
    burst_limit: BurstLimit


class SummonsFile(Frozen, frozen=True):
    bar_slots: Annotated[int, Meta(ge=1, le=10)]
    weights: dict[Weight, SummonWeight]
    summons: Annotated[dict[Id, SummonKind], Meta(max_length=50)]


class MagicFile(MagicFigures, frozen=True):
    fire_kill_percent: Annotated[_Percents, written(key="fire.kill_percent")]
    weakened_percent: Annotated[_Percents, written(key="lightning.less_attack_percent")]


class StageEnemies(Frozen, frozen=True):
    """A row of the original's table. Its enemies are `ZONE-light`, `-medium` and `-heavy`."""

    health: tuple[SomeHealth, SomeHealth, SomeHealth]
    attack: tuple[Health, Health, Health]
    resistance: dict[Magic, tuple[Resistance, Resistance, Resistance]]
    zone: Annotated[str, Meta(pattern=r"\A[a-z0-9][a-z0-9_-]{0,29}\Z")] = ""

    def zone_for(self, stage: str) -> str:
        # The first release's file names no zones.
        return self.zone or (stage.partition("-")[0] if stage in STAGES else "forest")


class EnemiesFile(Frozen, frozen=True):
    speed_per_tick: Speed
    xp: tuple[Amount, Amount, Amount]
    stages: Annotated[dict[Id, StageEnemies], _MOST_ENTRIES]
    enemies: Annotated[dict[Id, EnemyKind], _MOST_ENTRIES] = field(default_factory=dict)


class BattleFile(Frozen, frozen=True):
    seconds_after_last_spawn: SomeSeconds
    two_star_percent: Percent
    three_star_percent: Percent


class GroupEntry(Frozen, frozen=True):
    enemy: Annotated[Id, one_of("enemies", "enemy")]
    count: Annotated[int, Meta(ge=1, le=1000)]
    spacing: Seconds
    at: Seconds = 0
    route: Annotated[Id, one_of("routes", "route")] = "main"


class WaveEntry(Frozen, frozen=True):
    groups: Annotated[tuple[GroupEntry, ...], Meta(min_length=1, max_length=50)]
    rest_seconds: SomeSeconds = 15
    health_percent: Scale = 100


_Waves = Annotated[tuple[WaveEntry, ...], Meta(min_length=1, max_length=200)]


class AddedStage(Frozen, frozen=True):
    """A stage's file, in seconds and whole points. `name` and `brief` are words, or text keys.

    `enemies_of` names the stage whose light, medium and heavy it borrows. With no `heroic_waves`,
    Heroic has the usual ones; with no `opens_after`, it is open from the start.
    """

    start_xp: dict[Difficulty, Amount]
    core_health: dict[Difficulty, SomeAmount]
    waves: _Waves
    heroic_waves: _Waves = ()
    name: Annotated[str, Meta(min_length=1, max_length=40)] = ""
    enemies_of: Annotated[Id, one_of("stage enemies", "stage")] | None = None
    opens_after: StageId | None = None
    brief: Annotated[str, Meta(max_length=200)] = ""
    theme: Id | None = None
    landmark: Id | None = None
    casual_percent: Annotated[int, Meta(ge=10, le=100)] = (
        100  # of each group, and of a boss's health
    )
    branches: Annotated[tuple[StageId, ...], Meta(max_length=20)] = ()
    branches_needed: Annotated[int, Meta(ge=0, le=20)] = 0  # wins among `branches`, to open it
    devices: Annotated[tuple[Device, ...], Meta(max_length=MAX_DEVICES)] = ()
    trial: Restriction | None = None
    heroic_percent: Annotated[int, Meta(ge=100, le=400)] = 100  # as `casual_percent`


StageFile = AddedStage  # The released name stays public, though the nine have the same shape.


class EndlessSize(Frozen, frozen=True):
    first: SomeHealth
    step: Health


class EndlessEntry(Endless, frozen=True, kw_only=True):
    sizes: dict[EndlessId, EndlessSize]


class DailyEntry(Scoring, frozen=True):
    least_spawning_ticks: SomeTicks
    size_percent: dict[StageId, Annotated[int, Meta(ge=1, le=1000)]]
    guest_percent: Percent = 0
    rules: Annotated[tuple[Restriction, ...], Meta(max_length=100)] = ()


class TalentsFile(Frozen, frozen=True):
    talents: Annotated[dict[Id, Talent], Meta(max_length=100)]


class ChallengesFile(Frozen, frozen=True):
    endless: EndlessEntry
    daily: DailyEntry


SCHEMAS: dict[str, type[Frozen]] = {
    "battle.toml": BattleFile,
    "challenges.toml": ChallengesFile,
    "enemies.toml": EnemiesFile,
    "magic.toml": MagicFile,
    "summons.toml": SummonsFile,
    "talents.toml": TalentsFile,
    "towers.toml": TowersFile,
    "geometry": GeometryFile,
    "stages": StageFile,
}
"""By a file's name, or by its folder's."""
