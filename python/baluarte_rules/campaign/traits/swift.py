"""A swift enemy walks at twice its speed, unless it is tarred."""

from baluarte_rules.campaign.hooks import Surroundings, Trait
from baluarte_rules.campaign.quantities import Scale
from baluarte_rules.campaign.state import Enemy


class Swift(Trait, frozen=True):
    speed_percent: Scale = 200

    def speed(self, field: Surroundings, enemy: Enemy, tick: int, speed: int) -> int:
        return speed if tick < enemy.tarred_until else speed * self.speed_percent // 100
