"""Turrets are bought, moved and upgraded, and shoot whatever is nearest the tower."""

from baluarte_rules.siege.arena import Arena, zombies_within
from baluarte_rules.siege.commands import Build, Relocate, Upgrade
from baluarte_rules.siege.events import ShotFired, TurretChanged
from baluarte_rules.siege.guns import LOOK_AGAIN_SUBTICKS, foremost_in_sight, next_shot
from baluarte_rules.siege.harm import hurt_zombie, struck_part
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.state import Turret
from baluarte_rules.siege.units import SUBTICKS, UNIT, length, ticks

TurretCommand = Build | Upgrade | Relocate


def refusal(field: Arena, command: TurretCommand, seat: int) -> str | None:
    turrets, figures = field.state.turrets, field.figures.turret
    moved = None
    if isinstance(command, Build):
        if sum(turret.owner == seat for turret in turrets) >= figures.each_player:
            return "turret-limit"
    elif command.turret >= len(turrets) or turrets[command.turret].owner != seat:
        return "not-your-turret"
    else:
        moved = turrets[command.turret]
    if isinstance(command, Upgrade):
        if turrets[command.turret].level == len(figures.levels):
            return "top-level"
    else:
        x, y, body = command.x * UNIT, command.y * UNIT, figures.radius * UNIT
        if reason := ground_refusal(field.land, x, y, body):
            return reason
        if any(t is not moved and length(t.x - x, t.y - y) < 2 * body for t in turrets):
            return "blocked"
    return "no-gold" if field.state.players[seat].gold < cost(field, command) else None


def ground_refusal(land: Land, x: int, y: int, body: int) -> str | None:
    if land.free_place(x, y, body) != (x, y):
        return "blocked"
    return "on-road" if any(track.covers(x, y, body // 2) for track in land.tracks) else None


def cost(field: Arena, command: TurretCommand) -> int:
    figures = field.figures.turret
    if isinstance(command, Relocate):
        return figures.move_cost
    level = 0 if isinstance(command, Build) else field.state.turrets[command.turret].level
    return figures.levels[level].cost


def perform(field: Arena, command: TurretCommand, seat: int) -> None:
    state = field.state
    state.players[seat].gold -= cost(field, command)
    set_up = (state.tick + ticks(field.figures.turret.set_up_ms)) * SUBTICKS
    if isinstance(command, Build):
        state.turrets.append(Turret(seat, command.x * UNIT, command.y * UNIT, 1, set_up))
        field.events.append(TurretChanged(len(state.turrets) - 1, "built"))
        return
    turret = state.turrets[command.turret]
    if isinstance(command, Upgrade):
        turret.level += 1
        field.events.append(TurretChanged(command.turret, "upgraded"))
    else:
        turret.x, turret.y = command.x * UNIT, command.y * UNIT
        turret.next_shot_subtick = max(set_up, turret.next_shot_subtick)
        field.events.append(TurretChanged(command.turret, "moved"))


def jam(field: Arena, index: int, until: int) -> None:
    turret = field.state.turrets[index]
    turret.jammed_until = until
    turret.next_shot_subtick = max(until * SUBTICKS, turret.next_shot_subtick)
    field.events.append(TurretChanged(index, "jammed"))


def fire_turret(field: Arena, index: int, turret: Turret) -> None:
    state, x, y = field.state, turret.x, turret.y
    weapon = field.arms[turret.owner].turrets[turret.level - 1]
    near = zombies_within(state, x, y, weapon.range)
    target = foremost_in_sight(field.land, x, y, near) if near else None
    if target is None:
        turret.next_shot_subtick = state.tick * SUBTICKS + 2 * LOOK_AGAIN_SUBTICKS
        return
    due = turret.next_shot_subtick
    turret.next_shot_subtick = next_shot(due, state.tick, weapon.cadence_subticks)
    part = struck_part(target, x, y)
    field.events.append(ShotFired(turret.owner, index, target.x, target.y, part, target.id))
    hurt_zombie(field, target, part, weapon.damage, turret.owner)
