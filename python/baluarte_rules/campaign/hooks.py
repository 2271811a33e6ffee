"""The hooks through which traits and statuses change an enemy, and what they may see and do."""

from typing import ClassVar, Literal, Protocol

from baluarte_rules.campaign.magic_stats import MagicFigures
from baluarte_rules.campaign.state import CampaignState, Enemy
from baluarte_rules.campaign.units import Point
from baluarte_rules.kernel.contract import Frozen

PULSE_TICKS = 10
"""How often a trait that works on its neighbours looks for them."""
Blow = Literal["shot", "splash", "spell"]
Victims = list[tuple[Enemy, int]]
"""Whom a shot hits as it lands, each with a percent of its damage."""


class KindFacts(Protocol):
    @property
    def fire_kill_percent(self) -> int: ...
    @property
    def weakened_percent(self) -> int: ...


class Surroundings(Protocol):
    """The battle, as a trait, a status or an attack sees it."""

    @property
    def state(self) -> CampaignState: ...
    @property
    def magic(self) -> MagicFigures: ...
    def kind_of(self, enemy: Enemy) -> KindFacts: ...
    def place_of(self, enemy: Enemy) -> Point: ...
    def percent_walked(self, enemy: Enemy) -> int: ...
    def enemies_around(self, centre: Point, radius: int) -> list[Enemy]: ...
    def full_health(self, enemy: Enemy) -> int: ...
    def is_held(self, enemy: Enemy) -> bool: ...
    def silence_towers(self, centre: Point, radius: int, ticks: int) -> None: ...
    def heal(self, enemy: Enemy, health: int) -> None: ...
    def spawn_from(self, parent: Enemy, kind: str, behind: int) -> None: ...


class Behaviour(Frozen, frozen=True):
    """A trait or a status: its fields are its settings. Each hook leaves things as they are.

    An enemy's traits are asked first and its statuses after, each given the last one's answer.
    `holds` and `speed` are also asked about ticks to come, to lead shots, so they change nothing.
    Their answers are remembered, so they may depend only on the enemy's kind and statuses.
    """

    def holds(self, field: Surroundings, enemy: Enemy, tick: int) -> bool:
        """Whether it can neither walk nor attack."""
        return False

    def speed(self, field: Surroundings, enemy: Enemy, tick: int, speed: int) -> int:
        """How far it walks in a tick. Below 0, it walks backwards.

        This and `holds` may depend only on what `walking.speed_at` lists, as it keeps the answers.
        """
        return speed

    def attack_percent(self, field: Surroundings, enemy: Enemy, percent: int) -> int:
        return percent

    def damage_taken(self, field: Surroundings, enemy: Enemy, damage: int, blow: Blow) -> int:
        return damage


class Trait(Behaviour, frozen=True):
    """Belongs to a kind of enemy for life."""

    is_support: ClassVar[bool] = False
    """Whether towers with the priority `support` prefer it."""

    def can_be_targeted(self, field: Surroundings, enemy: Enemy) -> bool:
        """If not, towers, splash and spells all pass it by."""
        return True

    def each_tick(self, field: Surroundings, enemy: Enemy) -> None:
        """After all have walked, and before anything is hit."""

    def each_pulse(self, field: Surroundings, enemy: Enemy) -> None:
        """After its `each_tick`, every PULSE_TICKS. Enemies take turns, so no tick bears all."""

    def on_death(self, field: Surroundings, enemy: Enemy, cause: str) -> None:
        """`cause` is as in `EnemyKilled`."""

    def health_after_kill(self, field: Surroundings, enemy: Enemy) -> int:
        """What fire's kill leaves it with."""
        return 0

    def offspring(self) -> dict[str, int]:
        """The most enemies that it can bring into the battle, by id."""
        return {}


class Status(Behaviour, frozen=True):
    """Comes with a hit, and lasts while any of the enemy's `timers` runs."""

    timers: ClassVar[tuple[str, ...]]

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        raise NotImplementedError

    def lasts(self, enemy: Enemy, tick: int) -> bool:
        return any(tick < getattr(enemy, timer) for timer in self.timers)

    def kills(self, field: Surroundings, enemy: Enemy) -> bool:
        """Asked once, as it is inflicted."""
        return False


class Attack(Frozen, frozen=True):
    """Changes whom a tower shoots, or whom its shot hits. Its fields are its settings."""

    def target_count(self, count: int) -> int:
        """How many enemies it shoots at once, in the order of its priority."""
        return count

    def victims(self, field: Surroundings, struck: Victims) -> Victims:
        return struck
