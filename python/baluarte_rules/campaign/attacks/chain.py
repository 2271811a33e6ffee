"""A chained shot jumps on to the nearest enemy that it has not hit, weaker each time."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.hooks import Attack, Surroundings, Victims
from baluarte_rules.campaign.quantities import Distance, Percent
from baluarte_rules.campaign.units import squared_distance


class Chain(Attack, frozen=True):
    jumps: Annotated[int, Meta(ge=1, le=6)]
    reach: Distance
    keeps_percent: Percent = 70

    def victims(self, field: Surroundings, struck: Victims) -> Victims:
        struck = list(struck)
        for _ in range(self.jumps if struck else 0):
            last, percent = struck[-1]
            at, spent = field.place_of(last), {enemy.id for enemy, _ in struck}
            near = [each for each in field.enemies_around(at, self.reach) if each.id not in spent]
            if near:
                nearest = min(near, key=lambda e: (squared_distance(field.place_of(e), at), e.id))
                struck.append((nearest, percent * self.keeps_percent // 100))
        return struck
