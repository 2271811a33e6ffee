"""The figures that a battle is played with, in the rules' own units.

Recordings embed these Structs, so their fields are a file format: add only fields with defaults.
Data files are read straight into them, as each field's annotation says.
"""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from baluarte_rules.campaign.attacks import Attacks
from baluarte_rules.campaign.device_stats import Device
from baluarte_rules.campaign.geometry import Geometry
from baluarte_rules.campaign.ids import Magic, Weight
from baluarte_rules.campaign.magic_stats import MagicFigures
from baluarte_rules.campaign.quantities import (
    Distance,
    Growth,
    Health,
    Percent,
    Resistance,
    SomeHealth,
    SomeTicks,
    Speed,
    Ticks,
    Xp,
)
from baluarte_rules.campaign.restriction import Restriction
from baluarte_rules.campaign.statuses import Statuses
from baluarte_rules.campaign.talents import Talent
from baluarte_rules.campaign.traits import Traits
from baluarte_rules.kernel.contract import Frozen, Id, Setup
from baluarte_rules.kernel.written import one_of, unwritten, written

MAX_FORMS = 60
MAX_DEVICES = 10
MAX_KINDS = 50  # of enemy, in one battle
MAX_SUMMONS = 3
"""How many summons can be taken into a battle."""
MAX_WAVE_ENEMIES = 2000
MAX_BATTLE_ENEMIES = 20_000
MAX_HEALTH_PERCENT = 10**8  # keeps the greatest health within 63 bits

BurstLimit = Annotated[int, Meta(ge=1, le=1000)]
StageId = Annotated[Id, one_of("stages", "stage")]
_Count = Annotated[int, Meta(ge=1, le=MAX_WAVE_ENEMIES)]
_Index = Annotated[int, Meta(ge=0, le=100)]
_Parent = written(
    Annotated[Id, one_of("parents")], lambda id_: None if id_ == "plot" else id_, key="evolves_from"
)
_Resistances = written(dict[Annotated[Id, one_of("magics", "magic")], Resistance], default={})
_BY_WEIGHT = written(default=None)  # If a file leaves it out, the catalog fills it in.


class Form(Frozen, frozen=True):
    """A tower form. `parent` is the form that it evolves from, or None on an empty plot.

    `look` names the game's tower that it looks like, if it has no scene of its own. With a
    `talent`, only a player who has taken that can build it.
    """

    id: Id
    parent: Annotated[Id | None, _Parent]
    damage: Health
    range: Distance
    cadence_ticks: SomeTicks
    cost: Xp
    build_ticks: SomeTicks
    flight_ticks: SomeTicks
    splash_radius: Annotated[Distance, written(default=0)]
    attack: Attacks | None = None
    inflicts: Statuses | None = None
    look: Id | None = None
    talent: Annotated[Id, one_of("talents", "talent")] | None = None


class SummonKind(Frozen, frozen=True):
    """A summon and its spell. `look` is as for a `Form`."""

    id: Id
    weight: Weight
    magic: Magic
    damage: Health
    lock_ticks: Ticks
    stay_ticks: Annotated[SomeTicks, _BY_WEIGHT]
    burst_radius: Annotated[Distance, _BY_WEIGHT]
    burst_limit: Annotated[BurstLimit, _BY_WEIGHT]
    unlocked_by: StageId | None = None
    look: Id | None = None


class EnemyKind(Frozen, frozen=True):
    """One of a stage's enemies. A resistance of None is immunity.

    With no `speed_per_tick` it has the battle's. `look` names a rig or one of the game's enemies,
    and `height` is in pixels; neither affects play.
    """

    id: Id
    weight: Weight
    health: SomeHealth
    attack_per_second: Annotated[Health, written(key="attack")]
    xp: Annotated[Xp, _BY_WEIGHT]
    resistance: Annotated[dict[Magic, Resistance], _Resistances]
    fire_kill_percent: Annotated[Percent, _BY_WEIGHT]
    weakened_percent: Annotated[Percent, _BY_WEIGHT]
    speed_per_tick: Speed | None = None
    traits: Traits | None = None
    look: Id | None = None
    height: Annotated[int, Meta(ge=20, le=260)] | None = None


def is_support(enemy: EnemyKind) -> bool:
    """Whether the priority `support` picks it out."""
    return any(each and each.is_support for each in astuple(enemy.traits or Traits()))


def magic_damage(summon: SummonKind, enemy: EnemyKind) -> int | None:
    """What one spell takes from an enemy that is not burning; None if the enemy is immune."""
    resistance = enemy.resistance[summon.magic]
    return None if resistance is None else max(0, summon.damage - resistance)


class Group(Frozen, frozen=True):
    """A file of like enemies. `kind` indexes `setup.enemies`, and `route` the routes."""

    kind: _Index
    route: _Index
    count: _Count
    delay_ticks: Ticks
    spacing_ticks: Ticks


class Wave(Frozen, frozen=True):
    """`rest_ticks` run from its last spawn to the next wave, or to the end of the clock."""

    groups: Annotated[tuple[Group, ...], Meta(min_length=1, max_length=50)]
    rest_ticks: SomeTicks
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

    first_size: Annotated[SomeHealth, unwritten()]
    size_step: Annotated[Health, unwritten()]
    most_enemies: _Count  # in one wave
    health_step_percent: Growth
    health_curve_permille: Growth  # times the square of the waves gone by
    spawning_ticks: SomeTicks
    rest_ticks: SomeTicks
    crowd_limit: _Count  # no wave starts while this many enemies live
    guest_percent: Percent = 0  # of a wave, that is made of kinds beyond the first three


class Scoring(Frozen, frozen=True):
    """The Daily battle's points. Only a win earns those for the core and the clock."""

    per_kill: Growth
    per_core_percent: Growth
    per_second_left: Growth


class CampaignSetup(Setup, frozen=True):
    """A battle's figures and map. `summons` holds the chosen ones only."""

    geometry: Geometry
    forms: Annotated[dict[Id, Form], Meta(max_length=MAX_FORMS)]
    summons: Annotated[dict[Id, SummonKind], Meta(max_length=MAX_SUMMONS)]
    magic: MagicFigures
    enemies: Annotated[tuple[EnemyKind, ...], Meta(min_length=1, max_length=MAX_KINDS)]
    waves: Annotated[tuple[Wave, ...], Meta(max_length=200)]  # none in Endless
    speed_per_tick: Speed
    core_health: SomeHealth
    start_xp: Xp
    sell_percent: Percent
    bar_slots: Annotated[int, Meta(ge=1, le=10)]
    two_star_percent: Percent
    three_star_percent: Percent
    borrowed_stage: Id | None = None  # whose map and enemies Endless or the Daily uses
    endless: Endless | None = None
    scoring: Scoring | None = None
    seen_waves: tuple[Wave, ...] = ()  # of Endless, announced before a fork took a new seed
    theme: Id | None = None
    landmark: Id | None = None
    is_altered: bool = False  # by a pack that changes the game's own entries
    talents: Annotated[tuple[Talent, ...], Meta(max_length=100)] = ()
    devices: Annotated[tuple[Device, ...], Meta(max_length=MAX_DEVICES)] = ()
    restriction: Restriction | None = None

    @property
    def zone(self) -> str:
        """The id of its scenery and music."""
        # The first release's recordings have no theme, and enemies with ids such as `ice-light`.
        return self.theme or self.enemies[0].id.partition("-")[0]

    def speed_of(self, kind: EnemyKind) -> int:
        """How far that kind walks in a tick, with no trait or status at work."""
        return kind.speed_per_tick or self.speed_per_tick
