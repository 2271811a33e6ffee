"""A presence works on the road near its circle. Its work on towers is in battlefield.py."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.damage import strike
from baluarte_rules.campaign.state import Source
from baluarte_rules.campaign.units import TICKS_PER_SECOND


def run_presences(field: Battlefield) -> None:
    if field.state.tick % TICKS_PER_SECOND:
        return
    for circle, _, presence in field.presences():
        if presence.damage or presence.inflicts:
            source = Source("summon", presence.summon, circle)
            for enemy in field.all_around(field.setup.geometry.circles[circle], presence.radius):
                strike(field, enemy, source, presence.damage, presence.inflicts)
