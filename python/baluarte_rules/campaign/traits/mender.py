"""A mender heals those near it, but not other menders of its kind, unless it is held."""

from baluarte_rules.campaign.hooks import PULSE_TICKS, Surroundings, Trait
from baluarte_rules.campaign.quantities import Distance, SomeHealth
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.units import TICKS_PER_SECOND


class Mender(Trait, frozen=True):
    health_per_second: SomeHealth
    radius: Distance

    is_support = True

    def each_pulse(self, field: Surroundings, enemy: Enemy) -> None:
        if not field.is_held(enemy):
            health = self.health_per_second * PULSE_TICKS // TICKS_PER_SECOND
            for other in field.enemies_around(field.place_of(enemy), self.radius):
                if other.kind != enemy.kind:
                    field.heal(other, health)
