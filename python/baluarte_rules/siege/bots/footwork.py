"""Where a bot walks, and when it dodges."""

from collections.abc import Iterator

from baluarte_rules.siege.arena import is_near_portal, zombies_within
from baluarte_rules.siege.bots import posts
from baluarte_rules.siege.bots.posts import MARGIN
from baluarte_rules.siege.bots.styles import Style
from baluarte_rules.siege.hazards import covers
from baluarte_rules.siege.match import SiegeMatch
from baluarte_rules.siege.state import Hazard, Player, Zombie
from baluarte_rules.siege.units import TURN, UNIT, Point, along, angle_of, length, move_towards

_HARMLESS = ("lay", "procession", "transfusion")
_ESCAPES = tuple(pixels * UNIT for pixels in (60, 120, 200, 300))
_TOO_CLOSE = 65 * UNIT
_PACK_CLEARANCE = 110 * UNIT
_BLAST_CLEARANCE = 160 * UNIT
_LOOK_AHEAD = 70 * UNIT
_SETTLED = 35 * UNIT
_RESTLESS = 50 * UNIT
_LAST_MOMENT_TICKS = 18
_SURROUNDED = 4


def next_move(match: SiegeMatch, seat: int, style: Style) -> tuple[int, bool]:
    """The way to go, and whether it calls for a dodge."""
    state, me = match.state, match.state.players[seat]
    if style.role in ("still", "camper"):
        return 0 if state.wave else _towards(match, me, posts.still_post(match)), False
    if style.role == "novice":
        return _towards(match, me, posts.novice_post(match, seat)), False
    if style.stands_against_boss and state.boss:
        return 0, False
    noticed = state.tick - style.reaction_ticks
    hazards = [h for h in state.hazards if h.move not in _HARMLESS and h.warned_at <= noticed]
    if upon := [h for h in hazards if covers(match.land, h, me.x, me.y, MARGIN)]:
        for place in _refuges(match, hazards, me):
            if not _is_marked(match, hazards, *place):
                x, y = match.land.waypoint(me.x, me.y, *place)
                is_late = any(0 < h.lands_at - state.tick <= _LAST_MOMENT_TICKS for h in upon)
                return move_towards(x - me.x, y - me.y), is_late
    threats = [z for z in zombies_within(state, me.x, me.y, _BLAST_CLEARANCE) if _threatens(z, me)]
    if threats:
        move = _away_from(match, me, threats)
    else:
        move = _towards(match, me, posts.post(match, seat, style.role == "support"))
    if move and hazards:
        ahead = along(me.x, me.y, (move - 1) * TURN // 16, _LOOK_AHEAD)
        move = 0 if _is_marked(match, hazards, *ahead) else move
    return move, len(threats) >= _SURROUNDED


def _threatens(zombie: Zombie, me: Player) -> bool:
    clearance = _PACK_CLEARANCE if zombie.kind == "hatchling" else _TOO_CLOSE
    return zombie.kind == "bomber" or length(zombie.x - me.x, zombie.y - me.y) < clearance


def _is_marked(match: SiegeMatch, hazards: list[Hazard], x: int, y: int) -> bool:
    is_covered = any(covers(match.land, hazard, x, y, MARGIN) for hazard in hazards)
    return is_covered or is_near_portal(match.setup, x, y)


def _refuges(match: SiegeMatch, hazards: list[Hazard], me: Player) -> Iterator[Point]:
    """Places to try, nearest first."""
    land = match.land
    for wail in (hazard for hazard in hazards if hazard.shape == "sight"):
        shadows = []
        for left, top, right, bottom, _ in land.blocks:
            x, y = (left + right) // 2, (top + bottom) // 2
            behind = length(right - x, bottom - y) + MARGIN
            shadows.append(along(x, y, angle_of(x - wail.x, y - wail.y), behind))
        yield from sorted(shadows, key=lambda at: length(at[0] - me.x, at[1] - me.y))
    for distance in _ESCAPES:
        for angle in range(0, TURN, TURN // 8):
            yield land.free_place(*along(me.x, me.y, angle, distance), MARGIN)


def _away_from(match: SiegeMatch, me: Player, threats: list[Zombie]) -> int:
    def room(place: Point) -> int:
        if is_near_portal(match.setup, *place):
            return 0
        return min(length(each.x - place[0], each.y - place[1]) for each in threats[:4])

    ways = (along(me.x, me.y, angle, _LOOK_AHEAD) for angle in range(0, TURN, TURN // 8))
    x, y = max((match.land.free_place(*way, MARGIN) for way in ways), key=room)
    return move_towards(x - me.x, y - me.y)


def _towards(match: SiegeMatch, me: Player, place: Point) -> int:
    if length(place[0] - me.x, place[1] - me.y) < (_SETTLED if me.move else _RESTLESS):
        return 0
    x, y = match.land.waypoint(me.x, me.y, *place)
    return move_towards(x - me.x, y - me.y)
