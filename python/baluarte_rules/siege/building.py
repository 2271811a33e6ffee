"""Turrets are bought, moved and upgraded. They go up and mend faster with a player beside them."""

from baluarte_rules.siege.arena import Arena, is_near_portal
from baluarte_rules.siege.commands import Build, Relocate, Upgrade
from baluarte_rules.siege.events import TurretChanged
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.state import Turret
from baluarte_rules.siege.units import HEALTH_SCALE, STEP_TICKS, SUBTICKS, UNIT, length, ticks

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
        return "top-level" if cost(field, command) is None else None
    x, y, body = command.x * UNIT, command.y * UNIT, figures.radius * UNIT
    if reason := ground_refusal(field.land, x, y, body):
        return reason
    if any(t is not moved and length(t.x - x, t.y - y) < 2 * body for t in turrets):
        return "blocked"
    return "near-portal" if is_near_portal(field.setup, x, y) else None


def ground_refusal(land: Land, x: int, y: int, body: int) -> str | None:
    if land.free_place(x, y, body) != (x, y):
        return "blocked"
    return "on-road" if any(track.covers(x, y, body // 2) for track in land.tracks) else None


def cost(field: Arena, command: TurretCommand) -> int | None:
    """None if there is no such thing to buy."""
    figures = field.figures
    if isinstance(command, Relocate):
        return figures.turret.move_cost
    if isinstance(command, Build):
        if command.kind == "barricade":
            return figures.barricade.cost if figures.barricade else None
        return figures.levels_of(command.kind)[0].cost
    if command.turret >= len(field.state.turrets):
        return None
    turret = field.state.turrets[command.turret]
    levels = figures.levels_of(turret.kind)
    return levels[turret.level].cost if turret.level < len(levels) else None


def perform(field: Arena, command: TurretCommand, seat: int) -> None:
    turrets = field.state.turrets
    if isinstance(command, Build):
        turret = Turret(seat, command.x * UNIT, command.y * UNIT, 1, 0)
        if command.kind == "mortar" or command.kind == "frost":
            turret.later_kind = command.kind
        turrets.append(turret)
        _set_up(field, turret)
        field.events.append(TurretChanged(len(turrets) - 1, "built"))
        return
    turret = turrets[command.turret]
    if isinstance(command, Upgrade):
        turret.level += 1
        field.events.append(TurretChanged(command.turret, "upgraded"))
    else:
        turret.x, turret.y = command.x * UNIT, command.y * UNIT
        _set_up(field, turret)
        field.events.append(TurretChanged(command.turret, "moved"))


def work_done(field: Arena, x: int, y: int) -> int:
    """The ticks of work that a step does at that point."""
    return STEP_TICKS * (field.figures.turret.helped_speed if field.is_attended(x, y) else 1)


def work_on_turrets(field: Arena) -> None:
    figures = field.figures.turret
    for index, turret in enumerate(field.state.turrets):
        if turret.work_left:
            turret.work_left = max(0, turret.work_left - work_done(field, turret.x, turret.y))
            if not turret.work_left:
                finish(field, index)
        elif turret.damage and field.is_attended(turret.x, turret.y):
            # Mending all of it takes as long as putting it up.
            work = figures.health * HEALTH_SCALE * STEP_TICKS * figures.helped_speed
            turret.damage = max(0, turret.damage - work // max(1, ticks(figures.set_up_ms)))


def finish(field: Arena, index: int) -> None:
    turret = field.state.turrets[index]
    turret.work_left, turret.is_wrecked = 0, False
    field.events.append(TurretChanged(index, "finished"))


def hurt_turret(field: Arena, index: int, damage: int) -> None:
    """A wrecked turret keeps its level, and has to go up again."""
    turret = field.state.turrets[index]
    if turret.work_left:
        return
    turret.damage += damage
    if turret.damage >= field.figures.turret.health * HEALTH_SCALE:
        turret.damage, turret.is_wrecked = 0, True
        _set_up(field, turret)
        field.events.append(TurretChanged(index, "wrecked"))


def _set_up(field: Arena, turret: Turret) -> None:
    work = ticks(field.figures.turret.set_up_ms)
    if field.is_first_rules:
        ready = (field.state.tick + work) * SUBTICKS
        turret.next_shot_subtick = max(ready, turret.next_shot_subtick)
    else:
        turret.work_left = work
