"""Guards stand at their rally point, and each holds one enemy and fights it."""

from baluarte_rules.campaign.attacks import Guards
from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.commands import Rally
from baluarte_rules.campaign.damage import hit, inflict
from baluarte_rules.campaign.events import GuardFell, GuardStruck, RallyMoved
from baluarte_rules.campaign.geometry import segment_length
from baluarte_rules.campaign.state import Enemy, Guard, Source, Squad, Tower
from baluarte_rules.campaign.stats import EnemyKind
from baluarte_rules.campaign.statuses import Blocked
from baluarte_rules.campaign.tables import Armament
from baluarte_rules.campaign.units import (
    HEALTH_SCALE,
    TICKS_PER_SECOND,
    Point,
    on_map,
    squared_distance,
)

REACH = 400
"""How near to the rally point an enemy must come to be stopped."""
_MARCH_PER_TICK = 40
_HOLD = Blocked(2)
_BLOWS_PER_SECOND = {"light": 8, "medium": 15, "heavy": 32}  # what an enemy does to a guard
_BOSS_BLOWS = 4  # times a heavy's
_MENDING_TICKS = 10 * TICKS_PER_SECOND  # for an idle guard's whole health


def refusal(field: Battlefield, command: Rally) -> str | None:
    if not 0 <= command.plot < len(field.state.towers):
        return "no-such-plot"
    tower = field.state.towers[command.plot]
    if tower is None or tower.form is None or tower.squad is None:
        return "no-guards"
    reach = field.armament_of(command.plot, tower).form.range
    in_range = squared_distance(field.setup.geometry.plots[command.plot], command.point) <= reach**2
    return None if in_range and on_map(command.point) else "out-of-range"


def perform(field: Battlefield, command: Rally) -> None:
    tower = field.state.towers[command.plot]
    assert tower and tower.squad
    _march(field, tower.squad, tower.squad.place_at(field.state.tick), command.point)
    field.events.append(RallyMoved(command.plot, command.point))


def run_guards(field: Battlefield) -> None:
    guard_forms = field.tables.guard_forms
    for plot, tower in enumerate(field.state.towers):
        if tower is None or tower.form is None:
            continue
        if tower.form not in guard_forms:
            tower.squad = None
            continue
        armament = field.armament_of(plot, tower)
        assert armament.guards
        squad = _mustered(field, plot, tower, armament.guards, armament.form.range)
        is_on_duty = field.state.tick >= squad.arrives_tick and not field.is_silent(tower, armament)
        # Looking round costs most, so it is done a few times a second.
        looks = is_on_duty and not field.state.tick % 2 and field.all_around(squad.rally, REACH)
        for number, guard in enumerate(squad.guards):
            may_fight = guard.health and is_on_duty and (looks or guard.foe)
            if may_fight and (foe := _foe(field, squad, guard, looks or [])):
                _fight(field, Source("tower", tower.form, plot), number, guard, foe, armament)
            else:
                _rest(field, guard, armament.guards)


def fell(field: Battlefield, plot: int, number: int) -> None:
    tower = field.state.towers[plot]
    assert tower and tower.squad
    guard, guards = tower.squad.guards[number], field.armament_of(plot, tower).guards
    guard.health = guard.foe = 0
    guard.ready_tick = field.state.tick + (guards.return_ticks if guards else 0)
    field.events.append(GuardFell(plot, number))


def blows_per_second(kind: EnemyKind) -> int:
    """The health that it takes from a guard that it fights."""
    times = _BOSS_BLOWS if kind.traits and kind.traits.boss else 1
    return _BLOWS_PER_SECOND[kind.weight] * times * HEALTH_SCALE


def _mustered(field: Battlefield, plot: int, tower: Tower, guards: Guards, reach: int) -> Squad:
    if tower.squad is None:
        site = field.setup.geometry.plots[plot]
        road = [point for track in field.tracks for point in track.points[::50] if on_map(point)]
        nearest = min(road, key=lambda point: squared_distance(point, site), default=site)
        tower.squad = Squad(site, site, 0, 0, [])
        if squared_distance(nearest, site) <= reach**2:
            _march(field, tower.squad, site, nearest)
    del tower.squad.guards[guards.count :]
    while len(tower.squad.guards) < guards.count:
        tower.squad.guards.append(Guard(guards.health))
    return tower.squad


def _march(field: Battlefield, squad: Squad, start: Point, rally: Point) -> None:
    squad.start, squad.rally, squad.left_tick = start, rally, field.state.tick
    squad.arrives_tick = field.state.tick + segment_length(start, rally) // _MARCH_PER_TICK


def _rest(field: Battlefield, guard: Guard, guards: Guards) -> None:
    guard.foe = 0
    if guard.health == guards.health:
        return
    if guard.health:
        guard.health = min(guards.health, guard.health + guards.health // _MENDING_TICKS)
    elif field.state.tick >= guard.ready_tick:
        guard.health = guards.health


def _foe(field: Battlefield, squad: Squad, guard: Guard, seen: list[Enemy]) -> Enemy | None:
    """Its present one, or else the furthest on that nobody holds, or else one to help with."""
    now, enemies = field.state.tick, field.state.enemies
    foe = enemies.get(guard.foe)
    if foe and now < foe.blown_until:
        foe = None
    if not seen or (foe and [each.foe for each in squad.guards].count(foe.id) == 1):
        return foe
    near = [each for each in seen if each.health and now >= each.blown_until]
    free = [each for each in near if now >= each.blocked_until]
    if foe and not free:
        return foe
    ends = field.tables.route_lengths
    return min(free or near, key=lambda e: (ends[e.route] - e.distance, e.id), default=None)


def _fight(
    field: Battlefield, source: Source, number: int, guard: Guard, foe: Enemy, armament: Armament
) -> None:
    now, kind = field.state.tick, field.kind_of(foe)
    guard.foe = foe.id
    _HOLD.inflict(field, foe)
    if now >= guard.ready_tick:
        guard.ready_tick = now + armament.form.cadence_ticks
        field.events.append(GuardStruck(source.site, number, foe.id))
        hit(field, foe, source, armament.form.damage, "shot")
        for status in armament.inflicts:
            inflict(field, foe, source, status)
    if foe.health and now >= max(foe.frozen_until, foe.paralysed_until):
        guard.health = max(0, guard.health - blows_per_second(kind) // TICKS_PER_SECOND)
        if not guard.health:
            fell(field, source.site, number)
