"""What is lobbed over obstacles: mortar shells, grenades and spit."""

from typing import Literal

from baluarte_rules.siege.arena import Arena, zombies_within
from baluarte_rules.siege.building import hurt_turret
from baluarte_rules.siege.eggs import eggs_within, hurt_egg
from baluarte_rules.siege.events import ShellLanded, ShellThrown
from baluarte_rules.siege.harm import hurt_zombie, set_alight, turret_damage
from baluarte_rules.siege.state import Shell, Zombie
from baluarte_rules.siege.units import HEALTH_SCALE, STEP_TICKS, UNIT, Point, length, ticks

FLIGHT_TICKS = 15 * STEP_TICKS


def lob(
    field: Arena,
    kind: Literal["mortar", "grenade", "spit"],
    origin: Point,
    place: Point,
    radius: int,
    damage: int,
    owner: int | None = None,
    turret: int | None = None,
) -> None:
    flight = field.state.tick, field.state.tick + FLIGHT_TICKS
    shell = Shell(field.new_id(), kind, *origin, *place, *flight, radius, damage, owner)
    field.state.shells.append(shell)
    field.events.append(ShellThrown(shell, turret))


def landing_place(field: Arena, zombie: Zombie) -> Point:
    """Where a zombie on a road will be when a shell comes down, if it keeps its pace."""
    if zombie.kind in ("hatchling", "boss") or zombie.leaps_until > field.state.tick:
        return zombie.x, zombie.y
    way = length(zombie.dx, zombie.dy) * FLIGHT_TICKS // STEP_TICKS
    return field.land.tracks[zombie.route].at(zombie.left - way)


def throw_grenade(field: Arena, seat: int, x: int, y: int) -> None:
    player, figures = field.state.players[seat], field.figures
    grenade = figures.grenade
    assert grenade
    dx, dy, reach = x - player.x, y - player.y, grenade.range * UNIT
    if (gap := length(dx, dy)) > reach:
        x, y = player.x + dx * reach // gap, player.y + dy * reach // gap
    player.grenades -= 1
    player.throw_ready_at = field.state.tick + ticks(grenade.cooldown_ms)
    percent = 100 + figures.perks.damage_percent * field.setup.perks[seat].damage
    damage = grenade.damage * HEALTH_SCALE * percent // 100
    lob(field, "grenade", (player.x, player.y), (x, y), grenade.blast_radius * UNIT, damage, seat)


def land_shells(field: Arena) -> None:
    state = field.state
    for shell in [each for each in state.shells if state.tick >= each.lands_at]:
        state.shells.remove(shell)
        field.events.append(ShellLanded(shell))
        if shell.owner is not None:
            _blow_up(field, shell, shell.owner)
            continue
        for index, turret in enumerate(state.turrets):
            if length(turret.x - shell.x, turret.y - shell.y) <= shell.radius:
                hurt_turret(field, index, shell.damage)


def _blow_up(field: Arena, shell: Shell, seat: int) -> None:
    """A blast passes shields and obstacles, and spares players."""
    zombies = zombies_within(field.state, shell.x, shell.y, shell.radius)
    if shell.kind == "mortar":
        for zombie in zombies:
            hurt_zombie(field, zombie, "flesh", turret_damage(field, zombie, shell.damage), seat)
        return
    burn = field.special(seat, "firebomb") * HEALTH_SCALE
    for zombie in zombies:
        if burn:
            set_alight(field, zombie, burn, seat)
        hurt_zombie(field, zombie, "flesh", shell.damage, seat)
    for egg in eggs_within(field, shell.x, shell.y, shell.radius):
        hurt_egg(field, egg, shell.damage, seat)
