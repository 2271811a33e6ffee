"""A warded enemy takes no damage from splash."""

from baluarte_rules.campaign.hooks import Blow, Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Warded(Status, frozen=True):
    ticks: Ticks

    timers = ("warded_until",)

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        if (until := field.state.tick + self.ticks) > enemy.warded_until:
            enemy.warded_until = until

    def damage_taken(self, field: Surroundings, enemy: Enemy, damage: int, blow: Blow) -> int:
        return 0 if blow == "splash" and field.state.tick >= enemy.stripped_until else damage
