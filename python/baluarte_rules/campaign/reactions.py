"""Two magics meet in one enemy."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.damage import inflict, strike
from baluarte_rules.campaign.events import Reacted
from baluarte_rules.campaign.hooks import Status
from baluarte_rules.campaign.ids import Magic
from baluarte_rules.campaign.state import Enemy, Source
from baluarte_rules.campaign.talents import Reaction

# One reaction to an enemy in this time, or a pack would multiply it by its own size.
REST_TICKS = 80


def enchant(field: Battlefield, enemy: Enemy, source: Source, magic: Magic, status: Status) -> None:
    """Leaves a spell's or a conduit's magic on an enemy, where it may meet another."""
    inflict(field, enemy, source, status)
    now = field.state.tick
    for other, talent, reaction in field.tables.reactions[magic]:
        if enemy.health and now >= enemy.reacted_until and other.lasts(enemy, now):
            _react(field, enemy, source, talent, reaction)


def _react(
    field: Battlefield, enemy: Enemy, source: Source, talent: str, reaction: Reaction
) -> None:
    now, at = field.state.tick, field.place_of(enemy)
    near = [each for each in field.enemies_around(at, reaction.radius) if each is not enemy]
    caught = [enemy, *(each for each in near if now >= each.reacted_until)]
    field.events.append(Reacted(talent, enemy.id, at, reaction.radius, source, len(caught)))
    for each in caught:
        each.reacted_until = now + REST_TICKS
        share = min(field.full_health(each) * reaction.health_percent // 100, reaction.most_damage)
        strike(field, each, source, reaction.damage + share, reaction.inflicts)
