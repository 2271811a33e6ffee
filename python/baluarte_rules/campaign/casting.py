"""Summons aim and cast."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.events import SpellCast
from baluarte_rules.campaign.state import Enemy, Source, Spell
from baluarte_rules.campaign.stats import SummonKind
from baluarte_rules.campaign.units import Point
from baluarte_rules.campaign.walking import distance_after


def cast_spells(field: Battlefield) -> None:
    state = field.state
    magic = field.setup.magic
    for circle, caster in enumerate(state.casters):
        if caster is None or state.tick < caster.ready_tick or not state.enemies:
            continue
        kind = field.setup.summons[caster.summon]
        if caster.pin is None:
            aim = _most_threatening_pack(field, field.setup.geometry.circles[circle], kind)
        else:
            aim = caster.pin if field.crowd.around(caster.pin, kind.burst_radius) else None
        if aim is None:
            continue
        caster.ready_tick = state.tick + magic.cadence_ticks
        source = Source("summon", kind.id, circle)
        spell = Spell(field.new_id(), source, aim, state.tick, state.tick + magic.flight_ticks)
        state.spells.append(spell)
        field.events.append(
            SpellCast(spell.id, circle, kind.id, kind.magic, aim, magic.flight_ticks)
        )


def _most_threatening_pack(field: Battlefield, site: Point, kind: SummonKind) -> Point | None:
    """Where the middle of the worst run of enemies that one burst can hit will be."""
    pack = None
    worst = 0
    for span, file in field.crowd.stretches(site, field.setup.magic.range):
        threats = _threats(field, file)
        tail = total = 0
        for head, leader in enumerate(file):
            total += threats[head]
            while (
                head - tail >= kind.burst_limit
                or leader.distance - file[tail].distance > 2 * kind.burst_radius
            ):
                total -= threats[tail]
                tail += 1
            if total > worst:
                worst, pack = total, (span, file[tail], leader)
    if pack is None:
        return None
    (nearest, furthest), last, leader = pack
    flight = field.setup.magic.flight_ticks
    middle = (distance_after(field, last, flight) + distance_after(field, leader, flight)) // 2
    return field.tracks[leader.route].points[min(max(middle, nearest), furthest)]


def _threats(field: Battlefield, file: list[Enemy]) -> list[int]:
    """Each one's attack, counted ten times as much at the core as at its spawn point."""
    length = field.tracks[file[0].route].length
    attacks = [max(1, kind.attack_per_second) for kind in field.setup.enemies]
    return [
        attacks[enemy.kind] * (100**2 + 9 * (100 * enemy.distance // length) ** 2) for enemy in file
    ]
