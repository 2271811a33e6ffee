"""Zombies are raised, claw at players in passing, batter the tower and are knocked back."""

from baluarte_rules.siege.arena import Arena, zombies_within
from baluarte_rules.siege.harm import hurt_player, hurt_tower, kill
from baluarte_rules.siege.ids import WAVES, ZombieId
from baluarte_rules.siege.state import Zombie
from baluarte_rules.siege.tracks import LANES
from baluarte_rules.siege.units import (
    HEALTH_SCALE,
    STEP_TICKS,
    TICKS_PER_SECOND,
    UNIT,
    along,
    ticks,
)

CLAW_REACH = 42 * UNIT
_PACE_SPREAD_PERCENT = 8


def stride_of(field: Arena, speed: int, percent: int = 100) -> int:
    """How far that speed goes in a step on this difficulty."""
    scaled = speed * UNIT * STEP_TICKS * field.difficulty.speed_percent * percent
    return max(1, scaled // (TICKS_PER_SECOND * 100 * 100))


def toughness_of(field: Arena) -> int:
    """The health, in the state's units, of 10,000 points in this wave."""
    figures, setup = field.figures, field.setup
    wave = figures.waves[min(max(field.state.wave, 1), WAVES) - 1]
    party = figures.party_health_percent[setup.players - 1]
    stage = figures.horde_of(setup.stage).health_percent
    percents = field.difficulty.health_percent * wave.health_percent * party * stage
    return HEALTH_SCALE * percents // 100**2


def raise_zombie(field: Arena, name: ZombieId, x: int, y: int, left: int) -> Zombie:
    state, kind = field.state, field.figures.zombies[name]
    toughness = toughness_of(field)
    health = kind.health * toughness * (len(state.players) if kind.blast_radius else 1) // 100**2
    pace = 100 - _PACE_SPREAD_PERCENT + state.rng.below(2 * _PACE_SPREAD_PERCENT + 1)
    stride = stride_of(field, kind.speed, pace)
    zombie = Zombie(field.new_id(), name, x, y, health, health, kind.radius * UNIT, stride, left)
    zombie.shield = kind.shield * toughness // 100**2
    state.zombies[zombie.id] = zombie
    return zombie


def put_on_road(field: Arena, name: ZombieId, route: int, left: int) -> Zombie:
    lane = field.state.rng.below(LANES)
    zombie = raise_zombie(field, name, *field.land.tracks[route].at(left, lane), left)
    zombie.route, zombie.lane = route, lane
    return zombie


def batter_tower(field: Arena, zombie: Zombie) -> None:
    if zombie.kind == "boss":
        return
    kind = field.figures.zombies[zombie.kind]
    zombie.attacks_at = field.state.tick + ticks(kind.attack_ms)
    hurt_tower(field, kind.tower_damage, zombie.kind)
    if kind.blast_radius:
        kill(field, zombie, None)


def claw_player(field: Arena, seat: int) -> None:
    state = field.state
    player = state.players[seat]
    for zombie in zombies_within(state, player.x, player.y, CLAW_REACH):
        if zombie.kind != "boss" and state.tick >= zombie.attacks_at and not player.respawns_at:
            kind = field.figures.zombies[zombie.kind]
            if not kind.blast_radius:
                zombie.attacks_at = state.tick + ticks(kind.attack_ms)
                hurt_player(field, seat, kind.damage * HEALTH_SCALE)


def knock_back(field: Arena, zombie: Zombie, angle: int, push: int = 0) -> None:
    """Throws a hatchling back, and makes any other lose road: by default, as a shot does."""
    if zombie.kind == "boss":
        return
    push = push or field.figures.zombies[zombie.kind].knockback * UNIT
    if zombie.kind == "hatchling":
        thrown = along(zombie.x, zombie.y, angle, push)
        zombie.x, zombie.y = field.land.free_place(*thrown, zombie.radius)
    elif zombie.left:
        track = field.land.tracks[zombie.route]
        zombie.left = min(track.length, zombie.left + push)
        zombie.x, zombie.y = track.at(zombie.left, zombie.lane)
