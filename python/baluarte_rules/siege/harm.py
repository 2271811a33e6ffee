"""Damage to zombies, players and the tower, and the gold that kills pay."""

from baluarte_rules.siege.arena import Arena, zombies_within
from baluarte_rules.siege.events import (
    BossFed,
    Exploded,
    PlayerHurt,
    ShieldBroke,
    Struck,
    TowerDamaged,
    ZombieKilled,
)
from baluarte_rules.siege.state import Zombie
from baluarte_rules.siege.units import HEALTH_SCALE, TICKS_PER_SECOND, UNIT, length, ticks

BURN_TICKS = TICKS_PER_SECOND // 2
_ROAD_AHEAD = 20 * UNIT


def struck_part(field: Arena, zombie: Zombie, from_x: int, from_y: int) -> Struck:
    """A shield covers the half of its bearer that faces the way it walks."""
    if not zombie.shield:
        return "flesh"
    dx, dy = zombie.dx, zombie.dy
    if not (dx or dy or field.is_first_rules):
        x, y = field.land.tracks[zombie.route].at(zombie.left - _ROAD_AHEAD, zombie.lane)
        dx, dy = x - zombie.x, y - zombie.y
    return "shield" if (from_x - zombie.x) * dx + (from_y - zombie.y) * dy >= 0 else "flesh"


def hurt_zombie(field: Arena, zombie: Zombie, part: Struck, damage: int, seat: int | None) -> None:
    if part == "shield":
        zombie.shield = max(0, zombie.shield - damage)
        if not zombie.shield:
            field.events.append(ShieldBroke(zombie))
        return
    zombie.health -= damage
    if zombie.health <= 0:
        kill(field, zombie, seat)


def turret_damage(field: Arena, zombie: Zombie, damage: int) -> int:
    return damage * field.figures.turret.boss_percent // 100 if zombie.kind == "boss" else damage


def set_alight(field: Arena, zombie: Zombie, burn: int, seat: int) -> None:
    """Fires never add up: the hotter one burns, and any starts its time again."""
    now = field.state.tick
    if zombie.burns_until <= now or burn >= zombie.burn:
        zombie.burn, zombie.burnt_by = burn, seat
    zombie.burns_until = now + ticks(field.figures.burn_ms)


def burn_zombies(field: Arena) -> None:
    now = field.state.tick
    for zombie in [each for each in field.state.zombies.values() if each.burns_until >= now]:
        damage = zombie.burn * BURN_TICKS // TICKS_PER_SECOND
        hurt_zombie(field, zombie, "flesh", damage, zombie.burnt_by)


def pay_everyone(field: Arena, worth: int) -> int:
    """Returns what each player got. Fractions of a coin are kept for the next time."""
    state = field.state
    share = field.figures.gold_percent[len(state.players) - 1]
    percents = (
        field.difficulty.gold_percent * field.figures.horde_of(field.setup.stage).gold_percent
    )
    state.unpaid_gold_percent += worth * share * percents // 100**2
    gold, state.unpaid_gold_percent = divmod(state.unpaid_gold_percent, 100)
    for player in state.players:
        player.gold += gold
    return gold


def kill(field: Arena, zombie: Zombie, seat: int | None) -> None:
    state = field.state
    if state.zombies.pop(zombie.id, None) is None:
        return
    kind = None if zombie.kind == "boss" else field.figures.zombies[zombie.kind]
    gold = 0
    if seat is not None and kind is not None:
        state.players[seat].kills += 1
        gold = pay_everyone(field, kind.gold)
    field.events.append(ZombieKilled(zombie, seat, gold))
    if kind is not None and kind.blast_radius:
        _explode(field, zombie, kind.blast_radius * UNIT, kind.damage * HEALTH_SCALE, seat)


def hurt_player(field: Arena, seat: int, damage: int) -> bool:
    """Returns whether the blow told."""
    player, now, figures = field.state.players[seat], field.state.tick, field.figures.player
    if not damage or player.respawns_at or now < player.safe_until or now < player.dodges_until:
        return False
    player.health = max(0, player.health - damage)
    player.heals_from = now + ticks(figures.heals_after_ms)
    if not (player.health or player.is_winded) and (percent := field.special(seat, "second-wind")):
        player.health = figures.health * HEALTH_SCALE * percent // 100
        player.is_winded, player.safe_until = True, now + ticks(figures.grace_ms)
    if not player.health:
        player.respawns_at = now + ticks(figures.respawn_ms)
        player.reloads_at = 0
        player.deaths += 1
    field.events.append(PlayerHurt(seat, damage, not player.health))
    return True


def feed_on_player(field: Arena, seat: int, damage: int) -> None:
    """A boss's move hurts a player, and the boss regains health by it.

    The gain grows with all that it has had of that player, so that a few slips cost little and
    standing still costs the match.
    """
    state, feeding = field.state, field.figures.bosses[field.setup.boss].feeding
    body = state.zombies.get(state.boss.zombie) if state.boss else None
    if hurt_player(field, seat, damage) and body is not None and feeding:
        player, life = state.players[seat], field.figures.player.health * HEALTH_SCALE
        gain = damage * feeding * (life + player.fed) // life
        player.fed += damage
        regained = min(gain, body.full_health - body.health)
        if regained:
            body.health += regained
            field.events.append(BossFed(seat, regained))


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
