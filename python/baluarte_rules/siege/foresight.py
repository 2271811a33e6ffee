"""What a player is shown before giving an order. Nothing here changes the match."""

from msgspec import Struct

from baluarte_rules.siege import players
from baluarte_rules.siege.arena import is_near_portal, thickest, zombies_within
from baluarte_rules.siege.barricades import place_across
from baluarte_rules.siege.guns import assisted_target
from baluarte_rules.siege.ids import TurretId
from baluarte_rules.siege.match import SiegeMatch
from baluarte_rules.siege.shells import landing_place
from baluarte_rules.siege.units import ONE, TURN, UNIT, Point, along, length

_RAYS = 128


class Sight(Struct, frozen=True):
    """What a turret covers: a polygon, less a blind disc of `min_range`, and the road in it."""

    outline: tuple[Point, ...]
    min_range: int
    road: tuple[Point, ...]


def turret_sight(match: SiegeMatch, kind: TurretId, x: int, y: int, level: int = 1) -> Sight:
    """What a turret would cover from that point. Obstacles stop only a rapid one."""
    figures, land = match.setup.figures.levels_of(kind)[level - 1], match.land
    reach, blind = figures.range * UNIT, figures.min_range * UNIT

    def edge(angle: int) -> Point:
        share = land.clear_share(x, y, *along(x, y, angle, reach)) if kind == "rapid" else ONE
        return along(x, y, angle, reach * share // ONE)

    road = tuple(
        (at_x, at_y)
        for track in land.tracks
        for _, at_x, at_y in track.marks
        if blind <= length(at_x - x, at_y - y) <= reach
        and not is_near_portal(match.setup, at_x, at_y)
        and (kind != "rapid" or land.sees(x, y, at_x, at_y))
    )
    return Sight(tuple(map(edge, range(0, TURN, TURN // _RAYS))), blind, road)


def barricade_place(match: SiegeMatch, x: int, y: int) -> tuple[int, int, int] | None:
    """Where a barricade ordered at that point would stand and its road's angle, or None."""
    return place_across(match.land, x, y)


def grenade_target(match: SiegeMatch, seat: int) -> Point | None:
    """In pixels, where a grenade would catch the thickest crowd in that seat's range, or None."""
    player, grenade = match.state.players[seat], match.setup.figures.grenade
    if grenade and (near := zombies_within(match.state, player.x, player.y, grenade.range * UNIT)):
        x, y = landing_place(match._field(), thickest(near, grenade.blast_radius * UNIT)[1])
        return x // UNIT, y // UNIT
    return None


def has_assisted_target(match: SiegeMatch, seat: int, x: int, y: int) -> bool:
    """Whether auto-aim would shoot, were that seat's player at that point."""
    return assisted_target(match._field(), x, y, match.gun_of(seat)) is not None


def walked(
    match: SiegeMatch, seat: int, x: int, y: int, move: int, is_dodging: bool = False
) -> Point:
    """Where one tick of `move`, or of a dodge that way, would take that seat's player."""
    player = match.state.players[seat]
    if player.respawns_at or not move:
        return x, y
    if is_dodging:
        return players.rolled(match.land, match.setup.figures, x, y, move)
    return players.stepped(match.land, match.setup.figures, x, y, move, player.webbed)
