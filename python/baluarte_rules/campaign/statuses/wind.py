"""Wind turns an enemy round, and then slows it."""

from baluarte_rules.campaign.hooks import Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Wind(Status, frozen=True):
    backwards_ticks: Ticks = 0
    then_slow_ticks: Ticks = 0

    timers = ("blown_until", "slowed_until")

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        turns = field.state.tick + self.backwards_ticks
        enemy.blown_until = max(enemy.blown_until, turns)
        enemy.slowed_until = max(enemy.slowed_until, turns + self.then_slow_ticks)

    def speed(self, field: Surroundings, enemy: Enemy, tick: int, speed: int) -> int:
        if tick < enemy.blown_until:
            return -speed
        return speed * (100 - field.magic.slowed_percent) // 100
