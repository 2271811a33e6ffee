"""A herald hastens all that are near it, unless wind has it."""

from baluarte_rules.campaign.hooks import PULSE_TICKS, Surroundings, Trait
from baluarte_rules.campaign.quantities import Distance
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.statuses import Hastened

_HASTE = Hastened(2 * PULSE_TICKS)


class Herald(Trait, frozen=True):
    radius: Distance

    is_support = True

    def each_pulse(self, field: Surroundings, enemy: Enemy) -> None:
        if field.state.tick >= enemy.slowed_until:
            for other in field.enemies_around(field.place_of(enemy), self.radius):
                _HASTE.inflict(field, other)
