"""Frost holds an enemy still."""

from baluarte_rules.campaign.hooks import Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Frost(Status, frozen=True):
    frozen_ticks: Ticks

    timers = ("frozen_until",)

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        enemy.frozen_until = max(enemy.frozen_until, field.state.tick + self.frozen_ticks)

    def holds(self, field: Surroundings, enemy: Enemy, tick: int) -> bool:
        return True
