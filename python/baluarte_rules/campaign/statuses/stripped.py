"""A stripped enemy has no armour, and no warden's bubble shelters it."""

from baluarte_rules.campaign.hooks import Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Stripped(Status, frozen=True):
    ticks: Ticks

    timers = ("stripped_until",)

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        enemy.stripped_until = max(enemy.stripped_until, field.state.tick + self.ticks)
