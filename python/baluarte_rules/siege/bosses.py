"""The boss walks to the tower, and stops now and then to signal a move and make it."""

from baluarte_rules.siege.arena import Arena
from baluarte_rules.siege.eggs import steer_towards, step_towards
from baluarte_rules.siege.events import BossChanged
from baluarte_rules.siege.harm import hurt_tower
from baluarte_rules.siege.signals import signal
from baluarte_rules.siege.state import Boss, Zombie
from baluarte_rules.siege.strikes import leave_patch, strike, stun
from baluarte_rules.siege.units import (
    HEALTH_SCALE,
    STEP_TICKS,
    TICKS_PER_SECOND,
    UNIT,
    length,
    ticks,
)
from baluarte_rules.siege.zombies import stride_of

LEAP_TICKS = 6 * STEP_TICKS
"""A charge or a pounce covers its ground in the last ticks of its warning."""
_ON_ROAD = 60 * UNIT
_LONGEST_SHORT_CUT = 160 * UNIT
_HURRY = 3
_SQUEEZED_BODY = 20 * UNIT
_TRAIL_TICKS = 2 * TICKS_PER_SECOND


def summon_boss(field: Arena) -> None:
    state, figures = field.state, field.figures.bosses[field.setup.boss]
    route = state.rng.below(len(field.land.tracks))
    track = field.land.tracks[route]
    health = field.difficulty.boss_health * len(state.players) * HEALTH_SCALE
    x, y = track.at(track.length)
    radius, stride = figures.radius * UNIT, stride_of(field, figures.speed)
    body = Zombie(field.new_id(), "boss", x, y, health, health, radius, stride, track.length, route)
    state.zombies[body.id] = body
    state.boss = Boss(body.id, state.tick + 2 * ticks(figures.rest_ms))
    field.events.append(BossChanged("arrived"))


def run_boss(field: Arena, boss: Boss, body: Zombie) -> None:
    now = field.state.tick
    body.dx = body.dy = 0
    if not boss.second_phase and 2 * body.health <= body.full_health:
        boss.second_phase = True
        field.events.append(BossChanged("second-phase"))
    if boss.move is not None:
        _carry_out(field, boss, body)
    elif now >= boss.acts_at:
        moves = field.figures.bosses[field.setup.boss].moves
        move = moves[boss.moves_made % len(moves)]
        boss.moves_made += 1
        if boss.second_phase:
            boss.repeats = {"charge": field.figures.moves[move].count - 1, "toll": 1}.get(move, 0)
        signal(field, boss, move)
    elif now >= boss.stunned_until:
        _advance(field, boss, body)


def interruption_damage(field: Arena) -> int:
    """What it takes to break a transfusion."""
    return field.figures.moves["transfusion"].damage * len(field.state.players) * HEALTH_SCALE


def _carry_out(field: Arena, boss: Boss, body: Zombie) -> None:
    state, move = field.state, boss.move
    to_go = boss.lands_at - state.tick
    if boss.leap is not None and to_go < (1 if move == "blink" else LEAP_TICKS):
        steps = max(0, to_go) // STEP_TICKS + 1
        dx, dy = (boss.leap[0] - body.x) // steps, (boss.leap[1] - body.y) // steps
        body.x, body.y = body.x + dx, body.y + dy
        if to_go > 0:
            body.dx, body.dy = dx, dy
    if move == "transfusion" and boss.health_at_warning - body.health >= interruption_damage(field):
        state.hazards = [hazard for hazard in state.hazards if hazard.move != move]
        stun(field, boss, field.figures.moves[move].lasts_ms)
        _rest(field, boss)
    elif move is not None and to_go <= 0:
        strike(field, boss, body, move)
        if boss.leap is not None:
            boss.leap = None
            _rejoin_road(field, body)
        if boss.repeats:
            boss.repeats -= 1
            signal(field, boss, move)
        else:
            _rest(field, boss)


def _rest(field: Arena, boss: Boss) -> None:
    figures = field.figures.bosses[field.setup.boss]
    rest = ticks(figures.second_rest_ms if boss.second_phase else figures.rest_ms)
    boss.move = None
    boss.acts_at = max(field.state.tick, boss.stunned_until) + rest


def _rejoin_road(field: Arena, body: Zombie) -> None:
    """It never gives up ground, so a boss lured towards the tower gets there a little sooner."""
    marks = field.land.tracks[body.route].marks
    ahead = [mark for mark in marks if body.left - _LONGEST_SHORT_CUT <= mark[0] <= body.left]
    body.left = min(ahead, key=lambda mark: length(mark[1] - body.x, mark[2] - body.y))[0]


def _advance(field: Arena, boss: Boss, body: Zombie) -> None:
    now, figures = field.state.tick, field.figures.bosses[field.setup.boss]
    x, y = field.land.tracks[body.route].at(body.left)
    if length(x - body.x, y - body.y) > _ON_ROAD:
        x, y = field.land.waypoint(body.x, body.y, x, y)
        steer_towards(field, body, x, y, _HURRY * body.stride, _SQUEEZED_BODY)
    elif body.left:
        body.left = max(0, body.left - body.stride)
        step_towards(field, body, x, y, body.stride * 5 // 4, _SQUEEZED_BODY)
    elif now >= body.attacks_at:
        body.attacks_at = now + ticks(figures.attack_ms)
        hurt_tower(field, figures.tower_damage, "boss")
    if boss.second_phase and "flasks" in figures.moves and now % _TRAIL_TICKS == 0:
        leave_patch(field, "flasks", body.x, body.y)
