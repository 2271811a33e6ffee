"""A barricade holds the zombies of a road in a crowd, until they break it."""

from functools import lru_cache

from baluarte_rules.siege.arena import Arena, is_near_portal
from baluarte_rules.siege.building import work_done
from baluarte_rules.siege.events import BarricadeChanged
from baluarte_rules.siege.geometry import ROAD_WIDTH
from baluarte_rules.siege.harm import hurt_zombie
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.state import Barricade, Zombie
from baluarte_rules.siege.tracks import Track
from baluarte_rules.siege.units import HEALTH_SCALE, UNIT, angle_of, length, ticks

_HALF_WIDTH = (ROAD_WIDTH // 2 + 10) * UNIT
_APART = 110 * UNIT
_TANGENT = 20 * UNIT

Stops = list[list[tuple[int, Barricade]]]
"""For each route, the barricades that hold it, and how far each is from the tower."""


def place_across(land: Land, x: int, y: int) -> tuple[int, int, int] | None:
    """The middle of the road at that point and the road's angle, or None off the roads."""
    (gap, left), track = min(((_nearest(t, x, y), t) for t in land.tracks), key=lambda at: at[0])
    if gap > _HALF_WIDTH:
        return None
    (from_x, from_y), (to_x, to_y) = track.at(left + _TANGENT), track.at(left - _TANGENT)
    return *track.at(left), angle_of(to_x - from_x, to_y - from_y)


def refusal(field: Arena, seat: int, x: int, y: int) -> str | None:
    barricades, figures = field.state.barricades, field.figures.barricade
    assert figures
    if sum(each.owner == seat for each in barricades) >= figures.each_player:
        return "barricade-limit"
    if (place := place_across(field.land, x, y)) is None:
        return "off-road"
    x, y, _ = place
    if any(length(each.x - x, each.y - y) < _APART for each in barricades):
        return "blocked"
    return "near-portal" if is_near_portal(field.setup, x, y, _APART) else None


def build(field: Arena, seat: int, x: int, y: int) -> None:
    figures, place = field.figures.barricade, place_across(field.land, x, y)
    assert figures and place
    health, work = figures.health * HEALTH_SCALE, ticks(figures.set_up_ms)
    barricade = Barricade(field.new_id(), seat, *place, health, work)
    field.state.barricades.append(barricade)
    field.events.append(BarricadeChanged(barricade, "built"))


def work_on_barricades(field: Arena) -> None:
    for each in field.state.barricades:
        if each.work_left:
            each.work_left = max(0, each.work_left - work_done(field, each.x, each.y))
            if not each.work_left:
                field.events.append(BarricadeChanged(each, "finished"))


def stops_of(field: Arena) -> Stops:
    stops: Stops = [[] for _ in field.land.tracks]
    for barricade in field.state.barricades:
        if not barricade.work_left:
            for route, left in _crossings(field.land, barricade.x, barricade.y):
                stops[route].append((left, barricade))
    return stops


def strike(field: Arena, barricade: Barricade, zombie: Zombie) -> None:
    """A bomber or a boss breaks it with one blow."""
    if not barricade.health:
        return
    if zombie.kind == "boss" or zombie.kind == "bomber":
        barricade.health = 0
    else:
        kind = field.figures.zombies[zombie.kind]
        zombie.attacks_at = field.state.tick + ticks(kind.attack_ms)
        barricade.health = max(0, barricade.health - kind.damage * HEALTH_SCALE)
    if barbs := field.special(barricade.owner, "barbed-wire"):
        hurt_zombie(field, zombie, "flesh", barbs * HEALTH_SCALE, barricade.owner)
    if not barricade.health:
        field.state.barricades.remove(barricade)
    field.events.append(BarricadeChanged(barricade, "struck" if barricade.health else "broken"))


def trample(field: Arena, boss: Zombie) -> None:
    for each in list(field.state.barricades):
        if length(each.x - boss.x, each.y - boss.y) <= boss.radius:
            strike(field, each, boss)


def _nearest(track: Track, x: int, y: int) -> tuple[int, int]:
    return min((length(at_x - x, at_y - y), left) for left, at_x, at_y in track.marks)


@lru_cache(maxsize=64)
def _crossings(land: Land, x: int, y: int) -> tuple[tuple[int, int], ...]:
    nearest = (_nearest(track, x, y) for track in land.tracks)
    return tuple((route, left) for route, (gap, left) in enumerate(nearest) if gap <= _HALF_WIDTH)
