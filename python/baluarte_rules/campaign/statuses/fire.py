"""Fire makes an enemy take more damage, and may kill it outright."""

from baluarte_rules.campaign.hooks import Blow, Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Fire(Status, frozen=True):
    burning_ticks: Ticks
    may_kill: bool = False

    timers = ("burning_until",)

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        enemy.burning_until = max(enemy.burning_until, field.state.tick + self.burning_ticks)

    def kills(self, field: Surroundings, enemy: Enemy) -> bool:
        return self.may_kill and field.state.rng.chance(field.kind_of(enemy).fire_kill_percent)

    def damage_taken(self, field: Surroundings, enemy: Enemy, damage: int, blow: Blow) -> int:
        return damage + damage * field.magic.burning_percent // 100
