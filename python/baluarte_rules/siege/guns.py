"""Players shoot and reload. A shot hits at once the first thing on its line."""

from collections.abc import Iterable
from operator import attrgetter

from baluarte_rules.siege.arena import Arena, zombies_within
from baluarte_rules.siege.events import Reloaded, ReloadStarted, ShotFired, Struck
from baluarte_rules.siege.harm import hurt_zombie, struck_part
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.state import Player, Zombie
from baluarte_rules.siege.units import (
    DIRECTIONS,
    ONE,
    SUBTICKS,
    TURN,
    UNIT,
    along,
    angle_of,
    ticks,
)
from baluarte_rules.siege.zombies import knock_back

LOOK_AGAIN_SUBTICKS = 6 * SUBTICKS
"""A gun that finds no target waits this long, which spares a search on every tick."""
_GRAZE = 6 * UNIT
_THREATENING = 150 * UNIT
_way_left = attrgetter("left")


def work_gun(field: Arena, seat: int, player: Player) -> None:
    now = field.state.tick
    if player.reloads_at:
        if now < player.reloads_at:
            return
        player.reloads_at, player.ammo = 0, field.arms[seat].magazine
        field.events.append(Reloaded(seat))
    if not player.fire or player.next_shot_subtick > now * SUBTICKS:
        return
    if player.assist:
        target = _assisted_target(field, player)
        if target is None:
            player.next_shot_subtick = now * SUBTICKS + LOOK_AGAIN_SUBTICKS
            return
        player.facing = angle_of(target.x - player.x, target.y - player.y)
    cadence = field.arms[seat].gun.cadence_subticks
    player.next_shot_subtick = next_shot(player.next_shot_subtick, now, cadence)
    _shoot(field, seat, player)
    player.ammo -= 1
    if not player.ammo:
        start_reload(field, seat)


def next_shot(was_due: int, now: int, cadence: int) -> int:
    """In steady fire the fraction of a tick carries over, so that the rate is exact."""
    return (was_due if was_due > (now - 1) * SUBTICKS else now * SUBTICKS) + cadence


def start_reload(field: Arena, seat: int) -> None:
    field.state.players[seat].reloads_at = field.state.tick + ticks(field.figures.gun.reload_ms)
    field.events.append(ReloadStarted(seat))


def reload_refusal(field: Arena, seat: int) -> str | None:
    player = field.state.players[seat]
    if player.respawns_at:
        return "player-down"
    if player.reloads_at:
        return "reloading"
    return "magazine-full" if player.ammo == field.arms[seat].magazine else None


def foremost_in_sight(land: Land, x: int, y: int, zombies: Iterable[Zombie]) -> Zombie | None:
    for zombie in sorted(zombies, key=_way_left):
        if land.sees(x, y, zombie.x, zombie.y):
            return zombie
    return None


def _assisted_target(field: Arena, player: Player) -> Zombie | None:
    """Whatever is upon the player comes first, and then whatever is nearest the tower."""
    x, y = player.x, player.y
    near = zombies_within(field.state, x, y, field.figures.gun.assist_range * UNIT)
    if not near:
        return None
    upon = [each for each in near if abs(each.x - x) + abs(each.y - y) < _THREATENING]
    return foremost_in_sight(field.land, x, y, upon) or foremost_in_sight(field.land, x, y, near)


def _shoot(field: Arena, seat: int, player: Player) -> None:
    arms, x, y = field.arms[seat], player.x, player.y
    angle = (player.facing + field.state.rng.below(2 * arms.spread + 1) - arms.spread) % TURN
    share = field.land.clear_share(x, y, *along(x, y, angle, arms.gun.range))
    reach = arms.gun.range * share // ONE
    dx, dy = DIRECTIONS[angle]
    offset = x * dy - y * dx
    hit = None
    for zombie in field.state.zombies.values():
        if abs(zombie.x * dy - zombie.y * dx - offset) <= (zombie.radius + _GRAZE) * ONE:
            ahead = ((zombie.x - x) * dx + (zombie.y - y) * dy) // ONE
            if -zombie.radius < ahead < reach:
                hit, reach = zombie, ahead
    end_x, end_y = along(x, y, angle, max(0, reach))
    if hit is None:
        missed: Struck = "wall" if share < ONE else "nothing"
        field.events.append(ShotFired(seat, None, end_x, end_y, missed, None))
        return
    part = struck_part(hit, x, y)
    field.events.append(ShotFired(seat, None, end_x, end_y, part, hit.id))
    knock_back(field, hit, angle)
    hurt_zombie(field, hit, part, arms.gun.damage, seat)
