"""A regrowing enemy heals, unless it is burning."""

from baluarte_rules.campaign.hooks import Surroundings, Trait
from baluarte_rules.campaign.quantities import SomeHealth
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.units import TICKS_PER_SECOND


class Regrowing(Trait, frozen=True):
    health_per_second: SomeHealth

    def each_tick(self, field: Surroundings, enemy: Enemy) -> None:
        if field.state.tick >= enemy.burning_until:
            field.heal(enemy, self.health_per_second // TICKS_PER_SECOND)
