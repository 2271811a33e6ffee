"""A seared enemy can neither heal nor burrow."""

from baluarte_rules.campaign.hooks import Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Seared(Status, frozen=True):
    ticks: Ticks

    timers = ("seared_until",)

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        enemy.seared_until = max(enemy.seared_until, field.state.tick + self.ticks)
