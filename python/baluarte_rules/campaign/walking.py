"""Enemies walk their routes, and attack the core from the end of them."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.events import CoreDamaged, EnemyArrived
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.units import TICKS_PER_SECOND


def walk_and_attack(field: Battlefield) -> None:
    now = field.state.tick
    speeds, ends = field.tables.even_speeds, field.tables.route_lengths
    attackers = []
    for enemy in field.state.enemies.values():
        stride = speeds[enemy.kind]
        # Most of a crowd has nothing on it, and a call for each would double a tick's cost.
        if (
            not stride
            or now < enemy.slowed_until
            or now < enemy.frozen_until
            or now < enemy.paralysed_until
            or now < enemy.hindered_until
        ):
            speed = speed_at(field, enemy, now)
            if speed is None:
                enemy.stride = 0
                continue
            stride = max(speed, -enemy.distance)
        left = ends[enemy.route] - enemy.distance
        if stride >= left:
            stride = left
            if left:
                field.events.append(EnemyArrived(enemy.id, enemy.kind, enemy.route))
            else:
                attackers.append(enemy)
        enemy.distance += stride
        if enemy.stride != stride:  # Reading a struct's field is quicker than setting it.
            enemy.stride = stride
    if attackers:
        _attack_core(field, attackers)


def speed_at(field: Battlefield, enemy: Enemy, tick: int) -> int | None:
    """How far it would go in that tick, or None if it is held."""
    # Those of one kind that are hindered alike walk alike, so the hooks are asked only once.
    case = (
        enemy.kind,
        enemy.tarred_percent if tick < enemy.tarred_until else None,
        tick < enemy.hastened_until,
        tick < enemy.blocked_until,
        tick < enemy.blown_until,
        tick < enemy.slowed_until,
        tick < enemy.frozen_until,
        tick < enemy.paralysed_until,
    )
    known = field.tables.known_speeds
    try:
        return known[case]
    except KeyError:
        return known.setdefault(case, _speed_from_hooks(field, enemy, tick))


def _speed_from_hooks(field: Battlefield, enemy: Enemy, tick: int) -> int | None:
    speed = field.tables.speeds[enemy.kind]
    for behaviour in field.behaviours_of(enemy, tick):
        if behaviour.holds(field, enemy, tick):
            return None
        speed = behaviour.speed(field, enemy, tick, speed)
    return speed


def distance_after(field: Battlefield, enemy: Enemy, ticks: int) -> int:
    """Where an enemy will be along its route, if nothing new befalls it."""
    tick, distance = field.state.tick, enemy.distance
    end, then = field.tables.route_lengths[enemy.route], tick + ticks
    # Its speed can change only as a timer runs out.
    changes = [each for each in field.tables.timers_of(enemy) if tick < each < then]
    for change in (*sorted(changes), then):
        distance += (change - tick) * (speed_at(field, enemy, tick) or 0)
        tick, distance = change, min(max(distance, 0), end)
    return distance


def _attack_core(field: Battlefield, attackers: list[Enemy]) -> None:
    state = field.state
    percent_per_second = 0
    for enemy in attackers:
        percent = 100
        if state.tick < enemy.weakened_until or enemy.kind in field.tables.uneven_attackers:
            for behaviour in field.behaviours_of(enemy, state.tick):
                percent = behaviour.attack_percent(field, enemy, percent)
        percent_per_second += field.setup.enemies[enemy.kind].attack_per_second * percent
    damage = min(state.core_health, percent_per_second // (100 * TICKS_PER_SECOND))
    state.core_health -= damage
    field.events.append(CoreDamaged(damage, state.core_health, len(attackers)))
