"""Players shoot and reload. A shot hits at once the first thing on its line."""

from collections.abc import Iterable
from operator import attrgetter, itemgetter

from baluarte_rules.siege.arena import Arena, character_of, zombies_within
from baluarte_rules.siege.arms import Gun
from baluarte_rules.siege.eggs import EGG_RADIUS, eggs_within, hurt_egg
from baluarte_rules.siege.events import Reloaded, ReloadStarted, ShotFired, Struck
from baluarte_rules.siege.harm import hurt_zombie, set_alight, struck_part
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.state import Egg, Player, Zombie
from baluarte_rules.siege.units import DIRECTIONS, ONE, SUBTICKS, TURN, UNIT, along, angle_of
from baluarte_rules.siege.zombies import knock_back

LOOK_AGAIN_SUBTICKS = 6 * SUBTICKS
"""A gun that finds no target waits this long, which spares a search on every tick."""
_GRAZE = 6 * UNIT
_THREATENING = 150 * UNIT
_BESIDE_EGG = 200 * UNIT
_way_left = attrgetter("left")


def work_gun(field: Arena, seat: int, player: Player) -> None:
    now, gun = field.state.tick, field.arms[seat].in_hand(player)
    if player.reloads_at:
        if now < player.reloads_at:
            return
        player.reloads_at, player.ammo = 0, gun.magazine
        field.events.append(Reloaded(seat))
    if not player.fire or player.next_shot_subtick > now * SUBTICKS:
        return
    if player.assist:
        target = assisted_target(field, player.x, player.y, gun)
        if target is None:
            player.next_shot_subtick = now * SUBTICKS + LOOK_AGAIN_SUBTICKS
            return
        player.facing = angle_of(target.x - player.x, target.y - player.y)
    cadence = gun.cadence_subticks
    if now < player.ability_until and character_of(field.setup, seat) == "ranger":
        cadence = cadence * 100 // field.figures.abilities["ranger"].percent
    else:
        player.ammo -= 1
    player.next_shot_subtick = next_shot(player.next_shot_subtick, now, cadence)
    if gun.burn:
        _spray(field, seat, player, gun)
    else:
        for pellet in range(gun.pellets):
            _shoot(field, seat, player, gun, is_extra=pellet > 0)
    if not player.ammo:
        start_reload(field, seat)


def next_shot(was_due: int, now: int, cadence: int) -> int:
    """In steady fire the fraction of a tick carries over, so that the rate is exact."""
    return (was_due if was_due > (now - 1) * SUBTICKS else now * SUBTICKS) + cadence


def start_reload(field: Arena, seat: int) -> None:
    player = field.state.players[seat]
    player.reloads_at = field.state.tick + field.arms[seat].in_hand(player).reload_ticks
    field.events.append(ReloadStarted(seat))


def reload_refusal(field: Arena, seat: int) -> str | None:
    player = field.state.players[seat]
    if player.respawns_at:
        return "player-down"
    if player.reloads_at:
        return "reloading"
    return "magazine-full" if player.ammo == field.arms[seat].in_hand(player).magazine else None


def foremost_in_sight(land: Land, x: int, y: int, zombies: Iterable[Zombie]) -> Zombie | None:
    for zombie in sorted(zombies, key=_way_left):
        if land.sees(x, y, zombie.x, zombie.y):
            return zombie
    return None


def assisted_target(field: Arena, x: int, y: int, gun: Gun) -> Zombie | Egg | None:
    """Whatever is upon the player, then an egg close by, then whatever is nearest the tower."""
    land, near = field.land, zombies_within(field.state, x, y, gun.assist_range)
    if not (near or field.state.eggs):
        return None
    upon = [each for each in near if abs(each.x - x) + abs(each.y - y) < _THREATENING]
    return (
        foremost_in_sight(land, x, y, upon)
        or _egg_in_sight(field, x, y, min(_BESIDE_EGG, gun.assist_range))
        or foremost_in_sight(land, x, y, near)
        or _egg_in_sight(field, x, y, gun.assist_range)
    )


def _egg_in_sight(field: Arena, x: int, y: int, reach: int) -> Egg | None:
    for egg in eggs_within(field, x, y, reach):
        if field.land.sees(x, y, egg.x, egg.y):
            return egg
    return None


def _shoot(field: Arena, seat: int, player: Player, gun: Gun, is_extra: bool) -> None:
    x, y = player.x, player.y
    angle = (player.facing + field.state.rng.below(2 * gun.spread + 1) - gun.spread) % TURN
    share = field.land.clear_share(x, y, *along(x, y, angle, gun.range))
    reach = gun.range * share // ONE
    hits = _on_line(field, x, y, angle, reach)[: gun.pierces + 1]
    for ahead, target in hits:
        end_x, end_y = along(x, y, angle, max(0, ahead))
        if isinstance(target, Egg):
            field.events.append(ShotFired(seat, None, end_x, end_y, "egg", None, is_extra))
            hurt_egg(field, target, gun.damage, seat)
        else:
            part = "flesh" if gun.ignores_shields else struck_part(field, target, x, y)
            field.events.append(ShotFired(seat, None, end_x, end_y, part, target.id, is_extra))
            knock_back(field, target, angle)
            hurt_zombie(field, target, part, _damage(field, seat, gun, target), seat)
        is_extra = True
    if len(hits) <= gun.pierces:
        missed: Struck = "wall" if share < ONE else "nothing"
        end_x, end_y = along(x, y, angle, reach)
        field.events.append(ShotFired(seat, None, end_x, end_y, missed, None, is_extra))


def _on_line(
    field: Arena, x: int, y: int, angle: int, reach: int
) -> list[tuple[int, Zombie | Egg]]:
    """What a bullet would meet and how far ahead, the nearest first."""
    dx, dy = DIRECTIONS[angle]
    offset = x * dy - y * dx
    grazed: list[tuple[Zombie | Egg, int]] = [
        (zombie, zombie.radius)
        for zombie in field.state.zombies.values()
        if abs(zombie.x * dy - zombie.y * dx - offset) <= (zombie.radius + _GRAZE) * ONE
        and not zombie.is_warded
    ]
    for egg in field.state.eggs:
        if egg.full_health and abs(egg.x * dy - egg.y * dx - offset) <= (EGG_RADIUS + _GRAZE) * ONE:
            grazed.append((egg, EGG_RADIUS))
    hits = [
        (ahead, target)
        for target, radius in grazed
        if -radius < (ahead := ((target.x - x) * dx + (target.y - y) * dy) // ONE) < reach
    ]
    return sorted(hits, key=itemgetter(0))


def _spray(field: Arena, seat: int, player: Player, gun: Gun) -> None:
    x, y, land = player.x, player.y, field.land
    (dx, dy), (run, rise) = DIRECTIONS[player.facing], DIRECTIONS[gun.spread]

    def is_caught(target: Zombie | Egg, radius: int) -> bool:
        to_x, to_y = target.x - x, target.y - y
        ahead, aside = to_x * dx + to_y * dy, abs(to_x * dy - to_y * dx) - radius * ONE
        return aside * run <= ahead * rise and ahead >= 0 and land.sees(x, y, target.x, target.y)

    zombies = [z for z in zombies_within(field.state, x, y, gun.range) if is_caught(z, z.radius)]
    eggs = [egg for egg in eggs_within(field, x, y, gun.range) if is_caught(egg, EGG_RADIUS)]
    share = land.clear_share(x, y, *along(x, y, player.facing, gun.range))
    end_x, end_y = along(x, y, player.facing, gun.range * share // ONE)
    struck: Struck = "flesh" if zombies else "egg" if eggs else "nothing"
    first = zombies[0].id if zombies else None
    field.events.append(ShotFired(seat, None, end_x, end_y, struck, first))
    for zombie in zombies:
        set_alight(field, zombie, gun.burn, seat)
        hurt_zombie(field, zombie, "flesh", _damage(field, seat, gun, zombie), seat)
    for egg in eggs:
        hurt_egg(field, egg, gun.damage, seat)


def _damage(field: Arena, seat: int, gun: Gun, zombie: Zombie) -> int:
    if zombie.slowed_until <= field.state.tick:
        return gun.damage
    return gun.damage * (100 + field.special(seat, "shatter")) // 100
