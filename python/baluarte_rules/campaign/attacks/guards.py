"""A tower of guards shoots nothing: its guards block the road. See guarding.py."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.hooks import Attack
from baluarte_rules.campaign.quantities import SomeHealth, SomeTicks


class Guards(Attack, frozen=True):
    count: Annotated[int, Meta(ge=1, le=6)]
    health: SomeHealth
    return_ticks: SomeTicks  # until a fallen guard is replaced
