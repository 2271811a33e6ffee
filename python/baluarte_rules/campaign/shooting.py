"""Towers choose targets and fire; shots land."""

from collections.abc import Sequence
from operator import attrgetter

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.damage import hit, inflict
from baluarte_rules.campaign.events import ShotFired, ShotLanded
from baluarte_rules.campaign.hooks import Blow
from baluarte_rules.campaign.ids import Targeting
from baluarte_rules.campaign.reactions import enchant
from baluarte_rules.campaign.state import Enemy, Shot, Source
from baluarte_rules.campaign.tables import Armament
from baluarte_rules.campaign.units import Point, squared_distance
from baluarte_rules.campaign.walking import distance_after

_health = attrgetter("health")


def fire_towers(field: Battlefield) -> None:
    state, tables = field.state, field.tables
    watched = tables.watched
    occupied = tables.road_bits.occupied_by(state.enemies.values())
    for plot, tower in enumerate(state.towers):
        # The reload stands still during construction, so cancelling restores it as it was.
        if tower is None or tower.form is None or tower.construction:
            continue
        if reload_ticks := tower.reload_ticks:
            tower.reload_ticks = reload_ticks - 1
        if reload_ticks > 1 or not (occupied and occupied & watched[plot][tower.form]):
            continue
        armament = field.armament_of(plot, tower)
        if tower.silenced_until and field.is_silent(tower, armament):
            continue
        site, form = field.setup.geometry.plots[plot], armament.form
        target = _target(field, site, form.range, tower.targeting)
        if target:
            tower.reload_ticks = form.cadence_ticks
            _fire(field, plot, armament, target)
            if armament.attacks:
                for other in _further_targets(field, site, armament, tower.targeting, target):
                    _fire(field, plot, armament, other)


def land_shots(field: Battlefield) -> None:
    state = field.state
    if not state.shots:
        return
    landing = [shot for shot in state.shots if shot.lands_tick <= state.tick]
    if landing:
        state.shots = [shot for shot in state.shots if shot.lands_tick > state.tick]
    for shot in landing:
        _land(field, shot, field.tables.armament(shot.source.id, shot.upgrades))


def _land(field: Battlefield, shot: Shot, armament: Armament) -> None:
    form, target = armament.form, field.state.enemies.get(shot.target)
    at = field.place_of(target) if target else shot.aim
    field.events.append(ShotLanded(shot.id, shot.source.site, form.id, at, form.splash_radius))
    if form.splash_radius:
        struck = [(enemy, 100) for enemy in field.crowd.around(at, form.splash_radius)]
    else:
        struck = [(target, 100)] if target else []
    for attack in armament.attacks:
        struck = attack.victims(field, struck)
    blow: Blow = "splash" if form.splash_radius else "shot"
    damage, lesser = form.damage, None
    if shot.magic and armament.conduit:
        damage = damage * armament.conduit.damage_percent // 100
        lesser = getattr(armament.conduit.lesser, shot.magic)
    for enemy, percent in struck:
        if enemy.health:  # A reaction may have killed it.
            hit(field, enemy, shot.source, damage * percent // 100, blow)
            for status in armament.inflicts:
                inflict(field, enemy, shot.source, status)
            if lesser and shot.magic:
                enchant(field, enemy, shot.source, shot.magic, lesser)


def _further_targets(
    field: Battlefield, site: Point, armament: Armament, targeting: Targeting, first: Enemy
) -> list[Enemy]:
    count, form = 1, armament.form
    for attack in armament.attacks:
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
            case "support":
                supporters = [each for each in file if each.kind in field.tables.supporters]
                enemy, merit = (supporters or file)[-1], -bool(supporters)
            case "nearest":
                enemy = min(reversed(file), key=lambda e: squared_distance(field.place_of(e), site))
                merit = squared_distance(field.place_of(enemy), site)
        rank = (merit, field.tracks[enemy.route].length - enemy.distance, enemy.id)
        if best is None or rank < best_rank:
            best, best_rank = enemy, rank
    return best


def _fire(field: Battlefield, plot: int, armament: Armament, target: Enemy) -> None:
    now, form = field.state.tick, armament.form
    aim = field.tracks[target.route].points[distance_after(field, target, form.flight_ticks)]
    source = Source("tower", form.id, plot)
    magic = field.magic_near(plot) if armament.conduit else None
    lands = now + form.flight_ticks
    shot = Shot(field.new_id(), source, target.id, aim, now, lands, armament.upgrades, magic)
    field.state.shots.append(shot)
    field.events.append(ShotFired(shot.id, plot, form.id, target.id, aim, form.flight_ticks))
