"""A warden's bubble stops splash for those inside it, until lightning bursts it."""

from baluarte_rules.campaign.hooks import PULSE_TICKS, Surroundings, Trait, is_pulse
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
        if now < max(enemy.paralysed_until, enemy.weakened_until):
            enemy.burst_until = now + self.burst_ticks
        if is_pulse(field, enemy) and now >= enemy.burst_until:
            for other in field.enemies_around(field.place_of(enemy), self.radius):
                _BUBBLE.inflict(field, other)
