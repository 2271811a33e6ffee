"""Players walk, dodge and heal. The fallen come back at the tower, or sooner beside a friend."""

from functools import lru_cache

from baluarte_rules.siege.arena import Arena, is_near_portal
from baluarte_rules.siege.events import Dodged, PlayerReturned
from baluarte_rules.siege.harm import hurt_player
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
_PORTAL_STINGS_PER_SECOND = 2


def home_of(land: Land, figures: Figures, seat: int) -> Point:
    """Where a seat begins and comes back: in front of the tower, which would hide it otherwise."""
    place = along(*land.tower, TURN * 5 // 16 - seat * TURN // 14, _HOME_DISTANCE)
    return land.free_place(*place, figures.player.radius * UNIT)


def stepped(land: Land, figures: Figures, x: int, y: int, move: int, webbed: bool) -> Point:
    percent = figures.moves["web"].percent if webbed else 100
    dx, dy = _strides(figures.player.speed * percent)[move]
    return land.free_place(x + dx, y + dy, figures.player.radius * UNIT)


def rolled(land: Land, figures: Figures, x: int, y: int, move: int) -> Point:
    assert figures.dodge
    dx, dy = _strides(figures.dodge.speed * 100)[move]
    return land.free_place(x + dx, y + dy, figures.player.radius * UNIT)


def dodge(field: Arena, seat: int, move: int) -> None:
    player, now, figures = field.state.players[seat], field.state.tick, field.figures.dodge
    assert figures
    player.dodge_move, player.dodges_until = move, now + ticks(figures.lasts_ms)
    player.dodge_ready_at = now + ticks(figures.cooldown_ms)
    if percent := field.special(seat, "tumbler"):
        magazine = field.arms[seat].in_hand(player).magazine
        player.ammo = min(magazine, player.ammo + max(1, magazine * percent // 100))
        player.reloads_at = 0
    field.events.append(Dodged(seat))


def sting_at_portal(field: Arena) -> None:
    portal = field.figures.portal
    if portal and field.state.tick % (TICKS_PER_SECOND // _PORTAL_STINGS_PER_SECOND) == 0:
        for seat, player in enumerate(field.state.players):
            if is_near_portal(field.setup, player.x, player.y):
                hurt_player(field, seat, portal.damage * HEALTH_SCALE // _PORTAL_STINGS_PER_SECOND)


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
            continue
        player.is_helped = not field.is_first_rules and field.is_attended(player.x, player.y)
        if player.is_helped:
            hastened = player.respawns_at - (figures.revival_speed - 1) * STEP_TICKS
            player.respawns_at = max(now, hastened)
        if now >= player.respawns_at:
            if not player.is_helped:
                player.x, player.y = home_of(field.land, field.figures, seat)
            raise_player(field, seat)


def raise_player(field: Arena, seat: int) -> None:
    player, figures = field.state.players[seat], field.figures.player
    player.health = figures.health * HEALTH_SCALE
    player.ammo = field.arms[seat].in_hand(player).magazine
    player.respawns_at, player.safe_until = 0, field.state.tick + ticks(figures.grace_ms)
    player.is_helped = False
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
