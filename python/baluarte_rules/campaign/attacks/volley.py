"""A volley is a shot at each of several enemies."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.hooks import Attack


class Volley(Attack, frozen=True):
    shots: Annotated[int, Meta(ge=2, le=6)]

    def target_count(self, count: int) -> int:
        return count * self.shots
