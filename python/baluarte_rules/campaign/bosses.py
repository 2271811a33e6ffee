"""A boss goes through its phases, and signals and makes its moves whether it is held or not."""

from baluarte_rules.campaign import guarding
from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.events import (
    CoreDamaged,
    MoveEnded,
    MoveSignalled,
    PhaseBegan,
    SummonLeft,
)
from baluarte_rules.campaign.geometry import segment_length
from baluarte_rules.campaign.state import BossState, Enemy
from baluarte_rules.campaign.tables import chosen
from baluarte_rules.campaign.traits import Boss
from baluarte_rules.campaign.traits.boss import Move
from baluarte_rules.campaign.units import TICKS_PER_SECOND, Point, squared_distance

_FIRST_MOVE_TICKS = 4 * TICKS_PER_SECOND
_NEW_PHASE_TICKS = TICKS_PER_SECOND  # so that even a phase under heavy fire shows its move
_OVERTIME_TICKS = 100 * TICKS_PER_SECOND  # in which a boss that outlives the clock drains the core
_GAP = 150  # between the enemies that it calls


def run_bosses(field: Battlefield) -> None:
    state, kinds = field.state, field.tables.bosses
    living = [enemy for enemy in state.enemies.values() if enemy.kind in kinds]
    state.bosses = {
        enemy.id: state.bosses.get(enemy.id) or BossState(state.tick + _FIRST_MOVE_TICKS)
        for enemy in living
    }
    for enemy in living:
        _act(field, enemy, kinds[enemy.kind], state.bosses[enemy.id])
    if living and state.clock_ends_tick is not None and state.tick > state.clock_ends_tick:
        damage = min(state.core_health, -(-field.setup.core_health // _OVERTIME_TICKS))
        state.core_health -= damage
        field.events.append(CoreDamaged(damage, state.core_health, 0))


def _act(field: Battlefield, enemy: Enemy, boss: Boss, mind: BossState) -> None:
    now, move = field.state.tick, boss.phases[mind.phase]
    phase = boss.phase_of(enemy.health, field.full_health(enemy))
    if mind.aim and (phase > mind.phase or mind.health_at_signal - enemy.health >= move.stagger):
        _end_move(field, enemy, move, mind, is_staggered=True)
    if phase > mind.phase:
        mind.phase, mind.moves_made, mind.next_tick = phase, 0, now + _NEW_PHASE_TICKS
        field.events.append(PhaseBegan(enemy.id, phase))
    elif now < mind.next_tick or mind.moves_made >= move.times:
        return
    elif aim := mind.aim:
        _end_move(field, enemy, move, mind, is_staggered=False)
        _land(field, enemy, boss, mind, aim)
    else:
        mind.aim, mind.health_at_signal = _aim(field, enemy, move), enemy.health
        mind.next_tick = now + move.warning_ticks
        field.events.append(MoveSignalled(enemy.id, move.name, mind.aim, move.warning_ticks))


def _end_move(
    field: Battlefield, enemy: Enemy, move: Move, mind: BossState, is_staggered: bool
) -> None:
    field.events.append(MoveEnded(enemy.id, move.name, mind.aim or (0, 0), is_staggered))
    mind.aim, mind.next_tick = None, field.state.tick + move.rest_ticks
    mind.moves_made += 1


def _aim(field: Battlefield, enemy: Enemy, move: Move) -> Point:
    here, geometry, state = field.place_of(enemy), field.setup.geometry, field.state
    if move.silence_ticks and any(state.towers):
        # Worth, less an XP for each quarter unit of distance: the tower that it fears most.
        worth = {
            site: tower.invested_xp - segment_length(site, here) // 25
            for site, tower in zip(geometry.plots, state.towers, strict=True)
            if tower
        }
        return max(worth, key=worth.__getitem__)
    if move.banishes and geometry.circles:
        taken = [site for site, each in zip(geometry.circles, state.casters, strict=True) if each]
        return min(taken or geometry.circles, key=lambda site: squared_distance(site, here))
    return here


def _land(field: Battlefield, enemy: Enemy, boss: Boss, mind: BossState, aim: Point) -> None:
    state, move, here = field.state, boss.phases[mind.phase], field.place_of(enemy)
    if move.silence_ticks:
        field.silence_towers(aim, move.radius, move.silence_ticks)
    for plot, tower in enumerate(state.towers if move.fells_guards else ()):
        squad = tower.squad if tower else None
        if squad and squared_distance(squad.place_at(state.tick), here) <= move.radius**2:
            for number in [n for n, guard in enumerate(squad.guards) if guard.health]:
                guarding.fell(field, plot, number)
    for status in chosen(move.inflicts):
        for other in field.all_around(here, move.radius):
            status.inflict(field, other)
    if move.heal_percent and state.tick >= enemy.burning_until:
        full = field.full_health(enemy)
        room = boss.phase_health(mind.phase, full) - enemy.health
        field.heal(enemy, max(0, min(room, full * move.heal_percent // 100 // len(boss.phases))))
    for circle, caster in enumerate(state.casters if move.banishes else ()):
        if caster and field.setup.geometry.circles[circle] == aim:
            state.casters[circle] = None
            field.events.append(SummonLeft(circle, caster.summon))
    for place in range(move.count) if move.calls else ():
        field.spawn_from(enemy, move.calls or "", behind=(1 + place) * _GAP)
