"""Eggs hatch unless destroyed; hatchlings hunt the nearest player in sight, or else the tower."""

from baluarte_rules.siege.arena import Arena, is_near_portal
from baluarte_rules.siege.events import EggDestroyed, EggHatched, EggLaid
from baluarte_rules.siege.harm import pay_everyone
from baluarte_rules.siege.state import Egg, Zombie
from baluarte_rules.siege.terrain import BOTTOM, LEFT, RIGHT, TOP, TOWER_RADIUS
from baluarte_rules.siege.units import STEP_TICKS, TURN, UNIT, Point, along, length, ticks
from baluarte_rules.siege.zombies import CLAW_REACH, batter_tower, raise_zombie, toughness_of

EGG_RADIUS = 24 * UNIT
_STEPS_BETWEEN_THOUGHTS = 4
_PLACES_TRIED = 20
_PLACES_COMPARED = 5
_PORTAL_SHADOW = 200 * UNIT
# A pack closes in from several sides instead of piling up on one point.
_FLANK_DISTANCE = CLAW_REACH * 2 // 3
_FLANK_ANGLE = TURN * 3 // 8


def lay_clutch(field: Arena) -> None:
    """Of a few places, it takes the farthest from any player or turret."""
    defenders = [(each.x, each.y) for each in field.state.players]
    defenders += [(each.x, each.y) for each in field.state.turrets]
    places = [_nest(field) for _ in range(1 if field.is_first_rules else _PLACES_COMPARED)]
    x, y = max(places, key=lambda at: min(length(at[0] - x, at[1] - y) for x, y in defenders))
    for number in range(field.difficulty.eggs_at_once):
        beside = (2 if x < field.land.tower[0] else -2) * EGG_RADIUS * number
        lay_egg(field, x + beside, y, field.figures.eggs.countdown_ms)


def _nest(field: Arena) -> Point:
    rng, (tower_x, tower_y) = field.state.rng, field.land.tower
    portal_x, portal_y = field.setup.geometry.portal
    for _ in range(_PLACES_TRIED):
        x, y = LEFT + rng.below(RIGHT - LEFT), TOP + rng.below(BOTTOM - TOP)
        from_tower = length(x - tower_x, y - tower_y)
        is_hidden = length(x - portal_x * UNIT, y - portal_y * UNIT) < _PORTAL_SHADOW
        is_hidden = is_hidden or is_near_portal(field.setup, x, y, 2 * EGG_RADIUS)
        if from_tower >= field.figures.eggs.clear_of_tower * UNIT and not is_hidden:
            break
    return x, y


def lay_egg(field: Arena, x: int, y: int, countdown_ms: int) -> None:
    now = field.state.tick
    x, y = field.land.free_place(x, y, EGG_RADIUS)
    egg = Egg(field.new_id(), x, y, now, now + ticks(countdown_ms))
    egg.health = egg.full_health = field.figures.eggs.health * toughness_of(field) // 100**2
    field.state.eggs.append(egg)
    field.events.append(EggLaid(egg))


def eggs_within(field: Arena, x: int, y: int, reach: int) -> list[Egg]:
    """Only those that can be destroyed."""
    return [e for e in field.state.eggs if e.full_health and length(e.x - x, e.y - y) <= reach]


def hurt_egg(field: Arena, egg: Egg, damage: int, seat: int) -> None:
    if egg.health <= 0:
        return
    egg.health -= damage
    if egg.health <= 0:
        field.state.eggs.remove(egg)
        field.events.append(EggDestroyed(egg, seat, pay_everyone(field, field.figures.eggs.gold)))
        player, grenade = field.state.players[seat], field.figures.grenade
        if grenade and (found := field.special(seat, "scavenger")):
            player.grenades = min(grenade.most, player.grenades + found)


def hatch_eggs(field: Arena) -> None:
    state, count = field.state, field.figures.eggs.hatchlings
    for egg in [egg for egg in state.eggs if state.tick >= egg.hatches_at]:
        state.eggs.remove(egg)
        field.events.append(EggHatched(egg))
        for number in range(count):
            x, y = along(egg.x, egg.y, number * TURN // count, EGG_RADIUS // 2)
            _choose_goal(field, raise_zombie(field, "hatchling", x, y, 0))


def hunt(field: Arena, hatchlings: list[Zombie]) -> None:
    now = field.state.tick
    step = now // STEP_TICKS
    for each in hatchlings:
        if (step + each.id) % _STEPS_BETWEEN_THOUGHTS == 0:
            _choose_goal(field, each)
        if each.halts_until > now:
            each.dx = each.dy = 0
        elif each.prey is None and not each.left:
            each.dx = each.dy = 0
            if now >= each.attacks_at:
                batter_tower(field, each)
        else:
            slow = each.slow_percent if each.slowed_until > now else 0
            stride = each.stride * (100 - slow) // 100
            steer_towards(field, each, each.goal_x, each.goal_y, stride, each.radius)


def steer_towards(field: Arena, zombie: Zombie, x: int, y: int, stride: int, body: int) -> None:
    """Waypoints take no notice of the tower, so a zombie that meets it squarely steps aside."""
    step_towards(field, zombie, x, y, stride, body)
    from_tower = length(zombie.x - field.land.tower[0], zombie.y - field.land.tower[1])
    is_touching = from_tower <= TOWER_RADIUS + body + UNIT  # A pixel more, for rounding.
    if is_touching and 3 * length(zombie.dx, zombie.dy) < stride and not field.is_first_rules:
        aside = zombie.x - y + zombie.y, zombie.y + x - zombie.x
        step_towards(field, zombie, *aside, stride, body)


def step_towards(field: Arena, zombie: Zombie, x: int, y: int, stride: int, body: int) -> None:
    dx, dy = x - zombie.x, y - zombie.y
    gap = length(dx, dy)
    if gap > stride:
        x, y = zombie.x + dx * stride // gap, zombie.y + dy * stride // gap
    x, y = field.land.free_place(x, y, body)
    zombie.dx, zombie.dy, zombie.x, zombie.y = x - zombie.x, y - zombie.y, x, y


def _choose_goal(field: Arena, hatchling: Zombie) -> None:
    x, y, land = hatchling.x, hatchling.y, field.land
    goal = land.tower
    hatchling.left = max(0, length(goal[0] - x, goal[1] - y) - TOWER_RADIUS - 2 * hatchling.radius)
    hatchling.prey, nearest = None, field.figures.eggs.sight * UNIT + 1
    for seat, player in enumerate(field.state.players):
        if not player.respawns_at and (gap := length(player.x - x, player.y - y)) < nearest:
            hatchling.prey, nearest = seat, gap
    if hatchling.prey is not None:
        prey = field.state.players[hatchling.prey]
        flank = along(prey.x, prey.y, hatchling.id * _FLANK_ANGLE, _FLANK_DISTANCE)
        goal = land.free_place(*flank, hatchling.radius)
    hatchling.goal_x, hatchling.goal_y = land.waypoint(x, y, *goal)
