"""Players walk, heal, and come back at the tower."""

from functools import lru_cache

from baluarte_rules.siege.arena import Arena
from baluarte_rules.siege.events import PlayerReturned
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.stats import Figures
from baluarte_rules.siege.terrain import TOWER_RADIUS
from baluarte_rules.siege.units import (
    DIRECTIONS,
    HEALTH_SCALE,
    MOVE_STEPS,
    ONE,
    STEP_TICKS,
    TICKS_PER_SECOND,
    TURN,
    UNIT,
    Point,
    along,
    ticks,
)

_HOME_DISTANCE = TOWER_RADIUS + 50 * UNIT


def home_of(land: Land, figures: Figures, seat: int) -> Point:
    """Where a seat begins and comes back: in front of the tower, which would hide it otherwise."""
    place = along(*land.tower, TURN * 5 // 16 - seat * TURN // 14, _HOME_DISTANCE)
    return land.free_place(*place, figures.player.radius * UNIT)


def stepped(land: Land, figures: Figures, x: int, y: int, move: int, webbed: bool) -> Point:
    percent = figures.moves["web"].percent if webbed else 100
    dx, dy = _strides(figures.player.speed * percent)[move]
    return land.free_place(x + dx, y + dy, figures.player.radius * UNIT)


def recover(field: Arena) -> None:
    figures, now = field.figures.player, field.state.tick
    full = figures.health * HEALTH_SCALE
    for seat, player in enumerate(field.state.players):
        if player.health == full:
            continue
        if not player.respawns_at:
            if now >= player.heals_from:
                gain = figures.heals_per_second * HEALTH_SCALE * STEP_TICKS // TICKS_PER_SECOND
                player.health = min(full, player.health + gain)
        elif now >= player.respawns_at:
            player.x, player.y = home_of(field.land, field.figures, seat)
            player.health, player.ammo = full, field.arms[seat].magazine
            player.respawns_at, player.safe_until = 0, now + ticks(figures.grace_ms)
            field.events.append(PlayerReturned(seat))


@lru_cache(maxsize=8)
def _strides(speed_percent: int) -> tuple[Point, ...]:
    divisor = 100 * TICKS_PER_SECOND * ONE
    scaled = (
        (dx * speed_percent * UNIT, dy * speed_percent * UNIT)
        for dx, dy in DIRECTIONS[:: TURN // MOVE_STEPS]
    )
    half = divisor // 2
    return ((0, 0), *(((dx + half) // divisor, (dy + half) // divisor) for dx, dy in scaled))
