"""A saboteur silences the towers that it passes, unless it is held."""

from baluarte_rules.campaign.hooks import Surroundings, Trait
from baluarte_rules.campaign.quantities import Distance, SomeTicks
from baluarte_rules.campaign.state import Enemy


class Saboteur(Trait, frozen=True):
    radius: Distance
    silence_ticks: SomeTicks

    is_support = True

    def each_pulse(self, field: Surroundings, enemy: Enemy) -> None:
        # Only on the move: one that stood at the core could silence its last defence for good.
        if enemy.stride > 0:
            field.silence_towers(field.place_of(enemy), self.radius, self.silence_ticks)
