"""What happens in a battle. `enemy`, `shot` and `spell` are ids; `kind` indexes `setup.enemies`."""

from typing import Literal

from baluarte_rules.campaign.ids import Magic, Targeting
from baluarte_rules.campaign.state import Source
from baluarte_rules.campaign.units import Point
from baluarte_rules.kernel.contract import Event, Outcome


class WaveStarted(Event, frozen=True):
    """`number` counts from 1. `early_ticks` is how much of the countdown a call skipped."""

    number: int
    early_ticks: int
    bounty: int = 0


class EnemySpawned(Event, frozen=True):
    """An enemy appeared at the start of a route."""

    enemy: int
    kind: int
    route: int


class EnemyArrived(Event, frozen=True):
    """An enemy reached the core. It arrives again if wind blows it off."""

    enemy: int
    kind: int
    route: int


class EnemyHit(Event, frozen=True):
    """`damage` is the whole hit, of which `overkill` went beyond the enemy's health.

    `resisted` is what resistance or immunity took off a spell; `magic` is None for a shot.
    """

    enemy: int
    at: Point
    source: Source
    damage: int
    overkill: int
    resisted: int
    immune: bool
    magic: Magic | None


class EnemyKilled(Event, frozen=True):
    """`cause` is `fire` when fire's kill roll took the `health_left` that the hit had spared."""

    enemy: int
    kind: int
    at: Point
    xp: int
    source: Source
    cause: Literal["shot", "spell", "fire"]
    health_left: int


class ConstructionStarted(Event, frozen=True):
    """A tower began to be built, or to evolve, into `form`."""

    plot: int
    form: str
    build_ticks: int
    cost: int


class ConstructionFinished(Event, frozen=True):
    """A tower became `form`."""

    plot: int
    form: str


class ConstructionCancelled(Event, frozen=True):
    """`form` was abandoned. The plot holds `restored` again, or nothing if that is None."""

    plot: int
    form: str
    restored: str | None
    refund: int


class TowerSold(Event, frozen=True):
    """A finished tower left its plot."""

    plot: int
    form: str
    refund: int


class TargetingChanged(Event, frozen=True):
    """A tower was given a priority."""

    plot: int
    targeting: Targeting


class ShotFired(Event, frozen=True):
    """`aim` is where the target will be when the shot lands, unless a spell hits it first."""

    shot: int
    plot: int
    form: str
    target: int
    aim: Point
    flight_ticks: int


class ShotLanded(Event, frozen=True):
    """Its hits follow. `splash_radius` is 0 for a form that does not splash."""

    shot: int
    plot: int
    form: str
    at: Point
    splash_radius: int


class Summoned(Event, frozen=True):
    """A unit left `slot` of the bar for a circle."""

    circle: int
    summon: str
    slot: int
    pin: Point | None


class PinChanged(Event, frozen=True):
    """A summon's aim was pinned, or freed if `pin` is None."""

    circle: int
    pin: Point | None


class SpellCast(Event, frozen=True):
    """A spell left a circle for `aim`."""

    spell: int
    circle: int
    summon: str
    magic: Magic
    aim: Point
    flight_ticks: int


class SpellBurst(Event, frozen=True):
    """Its hits follow."""

    spell: int
    summon: str
    magic: Magic
    at: Point
    radius: int


class SummonLeft(Event, frozen=True):
    """A summon's stay ended, and its circle is free."""

    circle: int
    summon: str


class CoreDamaged(Event, frozen=True):
    """One tick's damage from all attackers together, and the health that is left."""

    damage: int
    health: int
    attackers: int


class BattleEnded(Event, frozen=True):
    """`stars` is 0 for a defeat."""

    outcome: Outcome
    stars: int


class PlanChanged(Event, frozen=True):
    """A plot was given a form to evolve to, or None."""

    plot: int
    form: str | None


class AbilityLearnt(Event, frozen=True):
    """A tower bought an ability."""

    plot: int
    ability: str
    cost: int


class TowerSilenced(Event, frozen=True):
    """A tower that was at work has been stopped."""

    plot: int


class RallyMoved(Event, frozen=True):
    """A tower's guards set out for `point`."""

    plot: int
    point: Point


class GuardStruck(Event, frozen=True):
    """`guard` indexes the squad's guards. Its hit follows."""

    plot: int
    guard: int
    enemy: int


class GuardFell(Event, frozen=True):
    """A guard fell, and will be replaced."""

    plot: int
    guard: int


class DeviceUsed(Event, frozen=True):
    """`device` indexes `setup.devices`. A trap's hits follow."""

    device: int
    cost: int


class Reacted(Event, frozen=True):
    """Two magics met in `enemy`. `reaction` is the talent, and `caught` enemies are hit next."""

    reaction: str
    enemy: int
    at: Point
    radius: int
    source: Source
    caught: int


class PhaseBegan(Event, frozen=True):
    """A boss passed into its next phase. The first is 0, and has no event."""

    enemy: int
    phase: int


class MoveSignalled(Event, frozen=True):
    """A boss began a move, which falls at `aim` in `warning_ticks`."""

    enemy: int
    move: str
    aim: Point
    warning_ticks: int


class MoveEnded(Event, frozen=True):
    """A boss's move fell, or came to nothing because the boss was staggered."""

    enemy: int
    move: str
    aim: Point
    is_staggered: bool
