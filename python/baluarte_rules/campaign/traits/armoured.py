"""Armour takes a flat amount off each shot, and half of any splash. Tar softens it."""

from baluarte_rules.campaign.hooks import Blow, Surroundings, Trait
from baluarte_rules.campaign.quantities import Health
from baluarte_rules.campaign.state import Enemy

_LEAST_PERCENT = 10  # of a hit, so that no armour makes an enemy proof against every tower


class Armoured(Trait, frozen=True):
    armour: Health

    def damage_taken(self, field: Surroundings, enemy: Enemy, damage: int, blow: Blow) -> int:
        now = field.state.tick
        if blow == "spell" or now < enemy.stripped_until:
            return damage
        reaching = damage // 2 if blow == "splash" else damage
        armour = self.armour // 4 if now < enemy.tarred_until else self.armour
        return max(reaching - armour, damage * _LEAST_PERCENT // 100)
