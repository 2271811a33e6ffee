"""Towers choose targets and fire; shots land."""

from collections.abc import Sequence
from operator import attrgetter

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.damage import hit, inflict
from baluarte_rules.campaign.events import ShotFired, ShotLanded
from baluarte_rules.campaign.hooks import Blow
from baluarte_rules.campaign.ids import Targeting
from baluarte_rules.campaign.state import Enemy, Shot, Source
from baluarte_rules.campaign.stats import Form
from baluarte_rules.campaign.units import Point, squared_distance
from baluarte_rules.campaign.walking import distance_after

_health = attrgetter("health")


def fire_towers(field: Battlefield) -> None:
    state = field.state
    for plot, tower in enumerate(state.towers):
        # The reload stands still during construction, so cancelling restores it as it was.
        if tower is None or tower.form is None or tower.construction:
            continue
        if tower.reload_ticks:
            tower.reload_ticks -= 1
        if tower.reload_ticks or not state.enemies:
            continue
        form = field.setup.forms[tower.form]
        site = field.setup.geometry.plots[plot]
        target = _target(field, site, form.range, tower.targeting)
        if target:
            tower.reload_ticks = form.cadence_ticks
            _fire(field, plot, form, target)
            if form.attack:
                for other in _further_targets(field, site, form, tower.targeting, target):
                    _fire(field, plot, form, other)


def land_shots(field: Battlefield) -> None:
    state = field.state
    landing = [shot for shot in state.shots if shot.lands_tick <= state.tick]
    if landing:
        state.shots = [shot for shot in state.shots if shot.lands_tick > state.tick]
    for shot in landing:
        form = field.setup.forms[shot.source.id]
        target = state.enemies.get(shot.target)
        at = field.place_of(target) if target else shot.aim
        field.events.append(ShotLanded(shot.id, shot.source.site, form.id, at, form.splash_radius))
        if form.splash_radius:
            struck = [(enemy, 100) for enemy in field.crowd.around(at, form.splash_radius)]
        else:
            struck = [(target, 100)] if target else []
        for attack in field.tables.attacks[form.id]:
            struck = attack.victims(field, struck)
        blow: Blow = "splash" if form.splash_radius else "shot"
        statuses = field.tables.inflicts[form.id]
        for enemy, percent in struck:
            hit(field, enemy, shot.source, form.damage * percent // 100, blow)
            for status in statuses:
                inflict(field, enemy, shot.source, status)


def _further_targets(
    field: Battlefield, site: Point, form: Form, targeting: Targeting, first: Enemy
) -> list[Enemy]:
    count = 1
    for attack in field.tables.attacks[form.id]:
        count = attack.target_count(count)
    targets = [first]
    while len(targets) < count and (other := _target(field, site, form.range, targeting, targets)):
        targets.append(other)
    return targets[1:]


def _target(
    field: Battlefield, site: Point, reach: int, targeting: Targeting, taken: Sequence[Enemy] = ()
) -> Enemy | None:
    """Each stretch puts one enemy forward; ties go to the one with the least way left to walk."""
    best = None
    best_rank = (0, 0, 0)
    for _, file in field.crowd.stretches(site, reach):
        if taken and not (file := [enemy for enemy in file if enemy not in taken]):
            continue
        merit = 0
        match targeting:
            case "first":
                enemy = file[-1]
            case "last":
                enemy = file[0]
                merit = enemy.distance - field.tracks[enemy.route].length
            case "strongest":
                enemy = max(reversed(file), key=_health)
                merit = -enemy.health
            case "weakest":
                enemy = min(reversed(file), key=_health)
                merit = enemy.health
            case "nearest":
                enemy = min(reversed(file), key=lambda e: squared_distance(field.place_of(e), site))
                merit = squared_distance(field.place_of(enemy), site)
        rank = (merit, field.tracks[enemy.route].length - enemy.distance, enemy.id)
        if best is None or rank < best_rank:
            best, best_rank = enemy, rank
    return best


def _fire(field: Battlefield, plot: int, form: Form, target: Enemy) -> None:
    now = field.state.tick
    aim = field.tracks[target.route].points[distance_after(field, target, form.flight_ticks)]
    source = Source("tower", form.id, plot)
    shot = Shot(field.new_id(), source, target.id, aim, now, now + form.flight_ticks)
    field.state.shots.append(shot)
    field.events.append(ShotFired(shot.id, plot, form.id, target.id, aim, form.flight_ticks))
