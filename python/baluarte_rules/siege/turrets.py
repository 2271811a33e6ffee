"""A rapid turret shoots what it sees, a mortar lobs at crowds, and frost slows all around it."""

from baluarte_rules.siege.arena import Arena, thickest, zombies_within
from baluarte_rules.siege.arms import Weapon
from baluarte_rules.siege.events import FrostPulsed, ShotFired, TurretChanged
from baluarte_rules.siege.guns import LOOK_AGAIN_SUBTICKS, foremost_in_sight, next_shot
from baluarte_rules.siege.harm import hurt_zombie, struck_part, turret_damage
from baluarte_rules.siege.shells import landing_place, lob
from baluarte_rules.siege.state import Turret, Zombie
from baluarte_rules.siege.units import SUBTICKS, TICKS_PER_SECOND, UNIT, length

CHILL_TICKS = 3 * TICKS_PER_SECOND // 2


def jam(field: Arena, index: int, until: int) -> None:
    turret = field.state.turrets[index]
    turret.jammed_until = until
    turret.next_shot_subtick = max(until * SUBTICKS, turret.next_shot_subtick)
    field.events.append(TurretChanged(index, "jammed"))


def fire_turret(field: Arena, index: int, turret: Turret) -> None:
    state, kind = field.state, turret.kind
    weapon = field.arms[turret.owner].turret_kinds[kind][turret.level - 1]
    near = [] if turret.work_left else zombies_within(state, turret.x, turret.y, weapon.range)
    if near and _ATTACKS[kind](field, index, turret, weapon, near):
        cadence = weapon.cadence_subticks * 100 // _haste_percent(field, turret)
        turret.next_shot_subtick = next_shot(turret.next_shot_subtick, state.tick, cadence)
    else:
        turret.next_shot_subtick = state.tick * SUBTICKS + 2 * LOOK_AGAIN_SUBTICKS


def _haste_percent(field: Arena, turret: Turret) -> int:
    """Hastes never add up."""
    if turret.hastened_until > field.state.tick:
        return field.figures.abilities["mechanic"].percent
    reach = field.figures.player.help_reach * UNIT
    for seat, player in enumerate(field.state.players):
        percent = 0 if player.respawns_at else field.special(seat, "foreman")
        if percent and length(player.x - turret.x, player.y - turret.y) <= reach:
            return 100 + percent
    return 100


def _shoot(field: Arena, index: int, turret: Turret, weapon: Weapon, near: list[Zombie]) -> bool:
    target = foremost_in_sight(field.land, turret.x, turret.y, near)
    if target is not None:
        part = struck_part(field, target, turret.x, turret.y)
        field.events.append(ShotFired(turret.owner, index, target.x, target.y, part, target.id))
        hurt_zombie(field, target, part, turret_damage(field, target, weapon.damage), turret.owner)
    return target is not None


def _shell(field: Arena, index: int, turret: Turret, weapon: Weapon, near: list[Zombie]) -> bool:
    x, y, blind = turret.x, turret.y, weapon.min_range**2
    far = [each for each in near if (each.x - x) ** 2 + (each.y - y) ** 2 >= blind]
    if far:
        place = landing_place(field, thickest(far, weapon.blast)[1])
        lob(field, "mortar", (x, y), place, weapon.blast, weapon.damage, turret.owner, index)
    return bool(far)


def _chill(field: Arena, index: int, turret: Turret, weapon: Weapon, near: list[Zombie]) -> bool:
    """Chills never add up: the coldest holds. A boss is not slowed."""
    now = field.state.tick
    field.events.append(FrostPulsed(index))
    for zombie in near:
        is_colder = zombie.slowed_until <= now or weapon.slow_percent >= zombie.slow_percent
        if is_colder and zombie.kind != "boss":
            zombie.slowed_until, zombie.slow_percent = now + CHILL_TICKS, weapon.slow_percent
        damage = turret_damage(field, zombie, weapon.damage)
        hurt_zombie(field, zombie, "flesh", damage, turret.owner)
    return True


_ATTACKS = {"rapid": _shoot, "mortar": _shell, "frost": _chill}
