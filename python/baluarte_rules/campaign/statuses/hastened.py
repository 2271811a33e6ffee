"""A hastened enemy walks half as fast again."""

from baluarte_rules.campaign.hooks import Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Hastened(Status, frozen=True):
    ticks: Ticks

    timers = ("hastened_until",)

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        if (until := field.state.tick + self.ticks) > enemy.hastened_until:
            enemy.hastened_until = until
            enemy.hindered_until = max(enemy.hindered_until, until)

    def speed(self, field: Surroundings, enemy: Enemy, tick: int, speed: int) -> int:
        return speed * 3 // 2 if speed > 0 else speed
