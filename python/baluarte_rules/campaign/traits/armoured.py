"""Armour takes a flat amount off each shot, and half of any splash."""

from baluarte_rules.campaign.hooks import Blow, Surroundings, Trait
from baluarte_rules.campaign.quantities import Health
from baluarte_rules.campaign.state import Enemy

_LEAST_PERCENT = 10  # of a hit, so that no armour makes an enemy proof against every tower


class Armoured(Trait, frozen=True):
    armour: Health

    def damage_taken(self, field: Surroundings, enemy: Enemy, damage: int, blow: Blow) -> int:
        if blow == "spell":
            return damage
        reaching = damage // 2 if blow == "splash" else damage
        return max(reaching - self.armour, damage * _LEAST_PERCENT // 100)
