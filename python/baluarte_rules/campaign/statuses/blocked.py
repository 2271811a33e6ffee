"""A blocked enemy stands still, as one does that is fighting a guard."""

from baluarte_rules.campaign.hooks import Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Blocked(Status, frozen=True):
    ticks: Ticks

    timers = ("blocked_until",)

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        enemy.blocked_until = max(enemy.blocked_until, field.state.tick + self.ticks)
        enemy.hindered_until = max(enemy.hindered_until, enemy.blocked_until)

    def holds(self, field: Surroundings, enemy: Enemy, tick: int) -> bool:
        return tick >= enemy.blown_until  # Wind tears it away.
