"""A splitter breaks into other enemies as it dies, unless fire killed it outright."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.hooks import Surroundings, Trait
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.kernel.contract import Id
from baluarte_rules.kernel.written import one_of

_GAP = 120  # between the pieces, so that each can be seen


class Splitter(Trait, frozen=True):
    into: Annotated[Id, one_of("named enemies", "enemy")]
    count: Annotated[int, Meta(ge=1, le=10)]

    def on_death(self, field: Surroundings, enemy: Enemy, cause: str) -> None:
        if cause != "fire":
            for place in range(self.count):
                field.spawn_from(enemy, self.into, behind=place * _GAP)

    def offspring(self) -> dict[str, int]:
        return {self.into: self.count}
