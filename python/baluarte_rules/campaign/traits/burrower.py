"""A burrower goes underground for a stretch of its route, unless frost or a guard keeps it up."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.hooks import Surroundings, Trait
from baluarte_rules.campaign.state import Enemy

# It always comes up before the core, where it could otherwise never be hit.
_PercentOfRoute = Annotated[int, Meta(ge=0, le=90)]


class Burrower(Trait, frozen=True):
    from_percent: _PercentOfRoute
    to_percent: _PercentOfRoute

    def can_be_targeted(self, field: Surroundings, enemy: Enemy) -> bool:
        if not self.from_percent <= field.percent_walked(enemy) < self.to_percent:
            return True
        return field.state.tick < max(enemy.frozen_until, enemy.blocked_until, enemy.seared_until)
