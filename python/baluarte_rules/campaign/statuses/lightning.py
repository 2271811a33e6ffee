"""Lightning paralyses an enemy, and weakens its attack on the core."""

from baluarte_rules.campaign.hooks import Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Lightning(Status, frozen=True):
    paralysed_ticks: Ticks = 0
    weakened_ticks: Ticks = 0

    timers = ("paralysed_until", "weakened_until")

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        now = field.state.tick
        enemy.paralysed_until = max(enemy.paralysed_until, now + self.paralysed_ticks)
        enemy.weakened_until = max(enemy.weakened_until, now + self.weakened_ticks)

    def holds(self, field: Surroundings, enemy: Enemy, tick: int) -> bool:
        return tick < enemy.paralysed_until

    def attack_percent(self, field: Surroundings, enemy: Enemy, percent: int) -> int:
        if field.state.tick >= enemy.weakened_until:
            return percent
        return percent * (100 - field.kind_of(enemy).weakened_percent) // 100
