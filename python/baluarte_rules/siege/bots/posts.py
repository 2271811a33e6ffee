"""Where a bot wants to be when nothing threatens it."""

from operator import attrgetter

from baluarte_rules.siege.arena import is_near_portal
from baluarte_rules.siege.bots import sites
from baluarte_rules.siege.match import SiegeMatch
from baluarte_rules.siege.state import Player, Zombie
from baluarte_rules.siege.units import (
    STEP_TICKS,
    TICKS_PER_SECOND,
    TURN,
    UNIT,
    Point,
    along,
    angle_of,
    length,
)

MARGIN = 26 * UNIT
_TANGENT = 70 * UNIT
_SEAT_GAP = 60 * UNIT
_BOSS_LEAD = 60 * UNIT
_BESIDE = 50 * UNIT
_BY_EGG = 130 * UNIT
_SPARE_TICKS = 5 * TICKS_PER_SECOND
_way_left = attrgetter("left")


def still_post(match: SiegeMatch) -> Point:
    """The place with the most road in reach of auto-aim."""
    survey, reach = sites.survey_of(match), match.gun_of(0).assist_range
    x, y = max(survey.ground, key=lambda at: survey.cover(at, reach, 0, True).bit_count())
    return x * UNIT, y * UNIT


def novice_post(match: SiegeMatch, seat: int) -> Point:
    """By the last stretch of the road that the first zombie is on."""
    first = min(
        (z for z in match.state.zombies.values() if z.prey is None), key=_way_left, default=None
    )
    route = first.route if first else seat % len(match.land.tracks)
    way_left = match.land.tracks[route].length // 4
    return _roadside(match, seat, route, min(way_left, _way_left(first)) if first else way_left)


def post(match: SiegeMatch, seat: int, is_support: bool) -> Point:
    """An errand if there is time for it, or else just ahead of the first zombie.

    Support runs every errand that it can, and leaves the first half of each road to the others.
    """
    state, tracks = match.state, match.land.tracks
    zombies = [zombie for zombie in state.zombies.values() if zombie.prey is None]
    first = min(zombies, key=_way_left, default=None)
    if errand := _errand(match, seat, first, is_support):
        return errand
    if first is None:
        me = state.players[seat]
        if match.is_break or state.zombies:
            return me.x, me.y
        route = state.surges[-1].routes[seat % len(state.surges[-1].routes)] if state.surges else 0
        return _roadside(match, seat, route, _farthest(match, route, is_support))
    if seat >= 2 and (body := match.boss_body):
        first = body
    elif seat % 2 and not is_support and first.left > tracks[first.route].length // 3:
        first = min((z for z in zombies if z.route != first.route), key=_way_left, default=first)
    if first.kind == "hatchling":
        return first.x, first.y
    lead = match.gun_of(seat).assist_range * 2 // 5 + (_BOSS_LEAD if first.kind == "boss" else 0)
    farthest = _farthest(match, first.route, is_support and first.kind != "boss")
    return _roadside(match, seat, first.route, min(farthest, first.left - lead), first)


def _farthest(match: SiegeMatch, route: int, hangs_back: bool) -> int:
    return match.land.tracks[route].length * (50 if hangs_back else 72) // 100


def _errand(match: SiegeMatch, seat: int, first: Zombie | None, is_support: bool) -> Point | None:
    """A fallen friend, an egg, or a turret that is going up: whichever is this bot's to see to."""
    state, me = match.state, match.state.players[seat]
    errands = [(each.x, each.y, _BESIDE) for each in state.players if each.respawns_at]
    errands += [(each.x, each.y, _BY_EGG) for each in state.eggs if each.full_health]
    errands += [(each.x, each.y, _BESIDE) for each in state.turrets if each.work_left]
    pace = match.setup.figures.player.speed * UNIT // TICKS_PER_SECOND
    for x, y, near_enough in errands:
        gap = length(x - me.x, y - me.y)
        if is_near_portal(match.setup, x, y) or not (
            is_support or _is_nearest(state.players, me, x, y)
        ):
            continue
        if first is not None and not (is_support and first.left):
            # It must be back before the first zombie is halfway from here to the tower.
            in_hand = first.left * STEP_TICKS // max(1, 2 * first.stride)
            if first.kind == "boss" or in_hand < gap // pace + _SPARE_TICKS:
                continue
        return (me.x, me.y) if gap < near_enough and match.land.sees(me.x, me.y, x, y) else (x, y)
    return None


def _is_nearest(players: list[Player], me: Player, x: int, y: int) -> bool:
    standing = (each for each in players if not each.respawns_at)
    return me is min(standing, key=lambda each: length(each.x - x, each.y - y))


def _roadside(
    match: SiegeMatch, seat: int, route: int, left: int, target: Zombie | None = None
) -> Point:
    """Seats take alternate sides of the road, unless that would hide the target.

    A gun that pierces stands on the road, to shoot along it.
    """
    land, left = match.land, max(0, left - seat // 2 * _SEAT_GAP)
    x, y = land.tracks[route].at(left)
    back_x, back_y = land.tracks[route].at(left + _TANGENT)
    angle = angle_of(x - back_x, y - back_y) + (TURN // 4 if seat % 2 else -TURN // 4)
    gun = match.gun_of(seat)
    aside = 0 if gun.pierces and left else min(105 * UNIT, gun.assist_range * 2 // 5)
    for side in (aside, -aside):
        place = land.free_place(*along(x, y, angle, side), MARGIN)
        is_clear = target is None or land.sees(*place, target.x, target.y)
        if is_clear and not is_near_portal(match.setup, *place, MARGIN):
            return place
    return x, y
