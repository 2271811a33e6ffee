"""A hastened enemy walks half as fast again."""

from baluarte_rules.campaign.hooks import Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Hastened(Status, frozen=True):
    ticks: Ticks

    timers = ("hastened_until",)

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        enemy.hastened_until = max(enemy.hastened_until, field.state.tick + self.ticks)
        enemy.hindered_until = max(enemy.hindered_until, enemy.hastened_until)

    def speed(self, field: Surroundings, enemy: Enemy, tick: int, speed: int) -> int:
        return speed * 3 // 2 if speed > 0 else speed
