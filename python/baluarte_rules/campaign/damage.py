"""Hits take health and leave statuses, and a death pays XP once."""

from typing import Literal

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.events import EnemyHit, EnemyKilled
from baluarte_rules.campaign.hooks import Blow, Status
from baluarte_rules.campaign.ids import Magic
from baluarte_rules.campaign.state import Enemy, Source
from baluarte_rules.campaign.statuses import Statuses
from baluarte_rules.campaign.tables import chosen


def hit(
    field: Battlefield,
    enemy: Enemy,
    source: Source,
    damage: int,
    blow: Blow,
    magic: Magic | None = None,
    resisted: int = 0,
    immune: bool = False,
) -> None:
    """`damage` has had any resistance taken off already."""
    for behaviour in field.behaviours_of(enemy, field.state.tick):
        damage = behaviour.damage_taken(field, enemy, damage, blow)
    overkill = damage - enemy.health if damage > enemy.health else 0
    enemy.health -= damage - overkill
    at = field.place_of(enemy)
    field.events.append(EnemyHit(enemy.id, at, source, damage, overkill, resisted, immune, magic))
    if enemy.health == 0:
        kill(field, enemy, source, "spell" if blow == "spell" else "shot")


def inflict(field: Battlefield, enemy: Enemy, source: Source, status: Status) -> None:
    if enemy.health:
        status.inflict(field, enemy)
        if status.kills(field, enemy):
            _kill_outright(field, enemy, source)


def strike(
    field: Battlefield, enemy: Enemy, source: Source, damage: int, statuses: Statuses | None
) -> None:
    """The work of a trap, a presence or a reaction, which neither armour nor resistance lessens."""
    if damage and enemy.health:
        hit(field, enemy, source, damage, "spell")
    for status in chosen(statuses):
        inflict(field, enemy, source, status)


def _kill_outright(field: Battlefield, enemy: Enemy, source: Source) -> None:
    traits = field.tables.traits[enemy.kind]
    left = max((trait.health_after_kill(field, enemy) for trait in traits), default=0)
    if left:
        taken, enemy.health = enemy.health - left, left
        field.events.append(
            EnemyHit(enemy.id, field.place_of(enemy), source, taken, 0, 0, False, "fire")
        )
    else:
        kill(field, enemy, source, "fire")


def kill(
    field: Battlefield, enemy: Enemy, source: Source, cause: Literal["shot", "spell", "fire"]
) -> None:
    state = field.state
    xp, at = field.setup.enemies[enemy.kind].xp, field.place_of(enemy)
    if field.tables.presences:
        xp = xp * max((each.xp_percent for _, each in field.presences_at(at)), default=100) // 100
    field.crowd.remove(enemy)
    del state.enemies[enemy.id]
    state.xp += xp
    state.kills += 1
    field.events.append(EnemyKilled(enemy.id, enemy.kind, at, xp, source, cause, enemy.health))
    enemy.health = 0
    for trait in field.tables.traits[enemy.kind]:
        trait.on_death(field, enemy, cause)
