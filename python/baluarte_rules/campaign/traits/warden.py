"""A warden's bubble stops splash for those inside it, until lightning bursts it."""

from baluarte_rules.campaign.hooks import PULSE_TICKS, Surroundings, Trait
from baluarte_rules.campaign.quantities import Distance, Ticks
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.statuses import Warded

_BUBBLE = Warded(PULSE_TICKS + 1)


class Warden(Trait, frozen=True):
    radius: Distance
    burst_ticks: Ticks = 200  # with no bubble, once the lightning has passed

    is_support = True

    def each_tick(self, field: Surroundings, enemy: Enemy) -> None:
        now = field.state.tick
        if now < enemy.paralysed_until or now < enemy.weakened_until:
            enemy.burst_until = now + self.burst_ticks

    def each_pulse(self, field: Surroundings, enemy: Enemy) -> None:
        if field.state.tick >= enemy.burst_until:
            for other in field.enemies_around(field.place_of(enemy), self.radius):
                _BUBBLE.inflict(field, other)
