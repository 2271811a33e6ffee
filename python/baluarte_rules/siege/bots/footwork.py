"""Where a bot walks."""

from collections.abc import Iterator
from operator import attrgetter

from baluarte_rules.siege.arena import zombies_within
from baluarte_rules.siege.hazards import covers
from baluarte_rules.siege.match import SiegeMatch
from baluarte_rules.siege.state import Hazard, Player, Zombie
from baluarte_rules.siege.units import TURN, UNIT, Point, along, angle_of, length, move_towards

_HARMLESS = ("lay", "procession", "transfusion")
_MARGIN = 26 * UNIT
_ESCAPES = tuple(pixels * UNIT for pixels in (60, 120, 200, 300))
_TOO_CLOSE = 95 * UNIT
_BLAST_CLEARANCE = 170 * UNIT
_LOOK_AHEAD = 70 * UNIT
_SETTLED = 40 * UNIT
_RESTLESS = 100 * UNIT
_LEAD = 170 * UNIT
_ROADSIDE = 105 * UNIT
_way_left = attrgetter("left")


def novice_move(match: SiegeMatch, seat: int) -> int:
    """Stays by the last stretch of road, and dodges nothing."""
    track = match.land.tracks[seat % len(match.land.tracks)]
    return _towards(match, match.state.players[seat], _roadside(match, seat, 0, track.length // 4))


def expert_move(match: SiegeMatch, seat: int) -> int:
    """Leaves marked ground, backs away from claws, and else keeps ahead of the first zombie."""
    state, land = match.state, match.land
    me = state.players[seat]
    hazards = [hazard for hazard in state.hazards if hazard.move not in _HARMLESS]
    if hazards and _is_marked(match, hazards, me.x, me.y):
        for place in _refuges(match, hazards, me):
            if not _is_marked(match, hazards, *place):
                x, y = land.waypoint(me.x, me.y, *place)
                return move_towards(x - me.x, y - me.y)
    threats = [
        zombie
        for zombie in zombies_within(state, me.x, me.y, _BLAST_CLEARANCE)
        if zombie.kind in ("bomber", "hatchling")
        or length(zombie.x - me.x, zombie.y - me.y) < _TOO_CLOSE
    ]
    move = _away_from(match, me, threats) if threats else _towards(match, me, _post(match, seat))
    if move and hazards:
        ahead = along(me.x, me.y, (move - 1) * TURN // 16, _LOOK_AHEAD)
        return 0 if _is_marked(match, hazards, *ahead) else move
    return move


def _is_marked(match: SiegeMatch, hazards: list[Hazard], x: int, y: int) -> bool:
    return any(covers(match.land, hazard, x, y, _MARGIN) for hazard in hazards)


def _refuges(match: SiegeMatch, hazards: list[Hazard], me: Player) -> Iterator[Point]:
    """Places to try, nearest first."""
    land = match.land
    for wail in (hazard for hazard in hazards if hazard.shape == "sight"):
        shadows = []
        for left, top, right, bottom, _ in land.blocks:
            x, y = (left + right) // 2, (top + bottom) // 2
            behind = length(right - x, bottom - y) + _MARGIN
            shadows.append(along(x, y, angle_of(x - wail.x, y - wail.y), behind))
        yield from sorted(shadows, key=lambda at: length(at[0] - me.x, at[1] - me.y))
    for distance in _ESCAPES:
        for angle in range(0, TURN, TURN // 8):
            yield land.free_place(*along(me.x, me.y, angle, distance), _MARGIN)


def _away_from(match: SiegeMatch, me: Player, threats: list[Zombie]) -> int:
    def room(place: Point) -> int:
        return min(length(each.x - place[0], each.y - place[1]) for each in threats[:4])

    ways = (along(me.x, me.y, angle, _LOOK_AHEAD) for angle in range(0, TURN, TURN // 8))
    x, y = max((match.land.free_place(*way, _MARGIN) for way in ways), key=room)
    return move_towards(x - me.x, y - me.y)


def _post(match: SiegeMatch, seat: int) -> Point:
    tracks = match.land.tracks
    everything = match.state.zombies.values()
    zombies = [zombie for zombie in everything if zombie.prey is None] or list(everything)
    route = seat % len(tracks)
    if not zombies:
        return _roadside(match, seat, route, tracks[route].length * 3 // 5)
    first = min(zombies, key=_way_left)
    if seat >= 2 and (body := match.boss_body):
        first = body
    elif seat % 2 and first.left > tracks[route].length // 3:
        first = min((z for z in zombies if z.route != first.route), key=_way_left, default=first)
    if first.kind == "hatchling":
        return first.x, first.y
    farthest = tracks[first.route].length * 7 // 10
    return _roadside(match, seat, first.route, min(farthest, first.left - _LEAD), first)


def _roadside(
    match: SiegeMatch, seat: int, route: int, left: int, target: Zombie | None = None
) -> Point:
    """Seats take alternate sides of the road, unless that would hide the target."""
    land, left = match.land, max(0, left - seat // 2 * _RESTLESS)
    x, y = land.tracks[route].at(left)
    back_x, back_y = land.tracks[route].at(left + _LOOK_AHEAD)
    angle = angle_of(x - back_x, y - back_y) + (TURN // 4 if seat % 2 else -TURN // 4)
    place = land.free_place(*along(x, y, angle, _ROADSIDE), _MARGIN)
    if target is None or land.sees(*place, target.x, target.y):
        return place
    return land.free_place(*along(x, y, angle, -_ROADSIDE), _MARGIN)


def _towards(match: SiegeMatch, me: Player, place: Point) -> int:
    if length(place[0] - me.x, place[1] - me.y) < (_SETTLED if me.move else _RESTLESS):
        return 0
    x, y = match.land.waypoint(me.x, me.y, *place)
    return move_towards(x - me.x, y - me.y)
