"""Enemies walk their routes, and attack the core from the end of them."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.events import CoreDamaged, EnemyArrived
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.units import TICKS_PER_SECOND


def walk_and_attack(field: Battlefield) -> None:
    state = field.state
    now = state.tick
    speed = field.setup.speed_per_tick
    slow_speed = _slow_speed(field)
    ends = [track.length for track in field.tracks]
    attackers = []
    for enemy in state.enemies.values():
        if now < enemy.frozen_until or now < enemy.paralysed_until:
            enemy.stride = 0
            continue
        if now >= enemy.slowed_until:
            stride = speed
        elif now >= enemy.blown_until:
            stride = slow_speed
        else:
            stride = -min(speed, enemy.distance)
        left = ends[enemy.route] - enemy.distance
        if stride >= left:
            stride = left
            if left:
                field.events.append(EnemyArrived(enemy.id, enemy.kind, enemy.route))
            else:
                attackers.append(enemy)
        enemy.distance += stride
        enemy.stride = stride
    if attackers:
        _attack_core(field, attackers)


def distance_after(field: Battlefield, enemy: Enemy, ticks: int) -> int:
    """Where an enemy will be along its route, if no new spell hits it."""
    now = field.state.tick
    then = now + ticks
    moves = min(then, max(now, enemy.frozen_until, enemy.paralysed_until))
    turns = min(then, max(moves, enemy.blown_until))
    recovers = min(then, max(turns, enemy.slowed_until))
    speed = field.setup.speed_per_tick
    distance = max(0, enemy.distance - (turns - moves) * speed)
    distance += (recovers - turns) * _slow_speed(field) + (then - recovers) * speed
    return min(distance, field.tracks[enemy.route].length)


def _slow_speed(field: Battlefield) -> int:
    return field.setup.speed_per_tick * (100 - field.setup.magic.slowed_percent) // 100


def _attack_core(field: Battlefield, attackers: list[Enemy]) -> None:
    state = field.state
    percent_per_second = 0
    for enemy in attackers:
        kind = field.setup.enemies[enemy.kind]
        weakened = kind.weakened_percent if state.tick < enemy.weakened_until else 0
        percent_per_second += kind.attack_per_second * (100 - weakened)
    damage = min(state.core_health, percent_per_second // (100 * TICKS_PER_SECOND))
    state.core_health -= damage
    field.events.append(CoreDamaged(damage, state.core_health, len(attackers)))
