"""Damage to zombies, players and the tower, and the gold that kills pay."""

from baluarte_rules.siege.arena import Arena, zombies_within
from baluarte_rules.siege.events import (
    Exploded,
    PlayerHurt,
    ShieldBroke,
    Struck,
    TowerDamaged,
    ZombieKilled,
)
from baluarte_rules.siege.state import Zombie
from baluarte_rules.siege.units import HEALTH_SCALE, UNIT, length, ticks


def struck_part(zombie: Zombie, from_x: int, from_y: int) -> Struck:
    """A shield covers the half of its bearer that faces the way it walks."""
    if zombie.shield and (from_x - zombie.x) * zombie.dx + (from_y - zombie.y) * zombie.dy >= 0:
        return "shield"
    return "flesh"


def hurt_zombie(field: Arena, zombie: Zombie, part: Struck, damage: int, seat: int | None) -> None:
    if part == "shield":
        zombie.shield = max(0, zombie.shield - damage)
        if not zombie.shield:
            field.events.append(ShieldBroke(zombie))
        return
    zombie.health -= damage
    if zombie.health <= 0:
        kill(field, zombie, seat)


def kill(field: Arena, zombie: Zombie, seat: int | None) -> None:
    state = field.state
    if state.zombies.pop(zombie.id, None) is None:
        return
    kind = None if zombie.kind == "boss" else field.figures.zombies[zombie.kind]
    gold = 0
    if seat is not None and kind is not None:
        state.players[seat].kills += 1
        share = field.figures.gold_percent[len(state.players) - 1]
        state.unpaid_gold_percent += kind.gold * share * field.difficulty.gold_percent // 100
        gold, state.unpaid_gold_percent = divmod(state.unpaid_gold_percent, 100)
        for player in state.players:
            player.gold += gold
    field.events.append(ZombieKilled(zombie, seat, gold))
    if kind is not None and kind.blast_radius:
        _explode(field, zombie, kind.blast_radius * UNIT, kind.damage * HEALTH_SCALE, seat)


def hurt_player(field: Arena, seat: int, damage: int) -> None:
    player, now = field.state.players[seat], field.state.tick
    if player.respawns_at or now < player.safe_until or not damage:
        return
    player.health = max(0, player.health - damage)
    player.heals_from = now + ticks(field.figures.player.heals_after_ms)
    if not player.health:
        player.respawns_at = now + ticks(field.figures.player.respawn_ms)
        player.reloads_at = 0
        player.deaths += 1
    field.events.append(PlayerHurt(seat, damage, not player.health))


def hurt_tower(field: Arena, points: int, kind: str) -> None:
    damage = min(points * HEALTH_SCALE, field.state.tower_health)
    field.state.tower_health -= damage
    field.events.append(TowerDamaged(damage, kind))


def _explode(field: Arena, bomber: Zombie, reach: int, damage: int, seat: int | None) -> None:
    field.events.append(Exploded(bomber.x, bomber.y))
    for each, player in enumerate(field.state.players):
        if length(player.x - bomber.x, player.y - bomber.y) <= reach:
            hurt_player(field, each, damage)
    if seat is not None:
        for zombie in zombies_within(field.state, bomber.x, bomber.y, reach):
            hurt_zombie(field, zombie, "flesh", damage, seat)
