"""A boss has phases, each an equal share of its health with a move of its own. See bosses.py."""

from collections import Counter
from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.hooks import Surroundings, Trait
from baluarte_rules.campaign.quantities import Distance, Percent, SomeHealth, SomeTicks, Ticks
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.statuses import Statuses
from baluarte_rules.kernel.contract import Frozen, Id
from baluarte_rules.kernel.written import one_of


class Move(Frozen, frozen=True):
    """A boss's move. It is signalled for `warning_ticks`, and `stagger` damage by then cancels it.

    It does all that it has settings for. `radius` is about the dearest tower for `silence_ticks`,
    and about the boss for `inflicts`, which falls on enemies, and for `fells_guards`.
    """

    name: Id
    warning_ticks: SomeTicks
    rest_ticks: SomeTicks
    stagger: SomeHealth
    times: Annotated[int, Meta(ge=1, le=100)] = 100
    radius: Distance = 0
    silence_ticks: Ticks = 0
    fells_guards: bool = False
    inflicts: Statuses | None = None
    heal_percent: Percent = 0  # of the phase's health; burning prevents it
    banishes: bool = False  # the summon on the circle nearest to it
    calls: Annotated[Id, one_of("named enemies", "enemy")] | None = None
    count: Annotated[int, Meta(ge=1, le=10)] = 1


class Boss(Trait, frozen=True):
    phases: Annotated[tuple[Move, ...], Meta(min_length=1, max_length=5)]

    def phase_of(self, health: int, full: int) -> int:
        """From 0."""
        return max(0, len(self.phases) - 1 - (health * len(self.phases) - 1) // full)

    def phase_health(self, phase: int, full: int) -> int:
        """The health with which a phase begins."""
        return full * (len(self.phases) - phase) // len(self.phases)

    def health_after_kill(self, field: Surroundings, enemy: Enemy) -> int:
        full = field.full_health(enemy)
        return max(1, self.phase_health(self.phase_of(enemy.health, full) + 1, full))

    def offspring(self) -> dict[str, int]:
        called: Counter[str] = Counter()
        for move in self.phases:
            called.update({move.calls: move.count * move.times} if move.calls else {})
        return called
