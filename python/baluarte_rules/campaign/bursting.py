"""Spells burst, and their magic takes effect."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.catalog import magic_damage
from baluarte_rules.campaign.damage import hit, kill
from baluarte_rules.campaign.events import SpellBurst
from baluarte_rules.campaign.state import Enemy, Source, Spell
from baluarte_rules.campaign.stats import SummonKind
from baluarte_rules.campaign.units import squared_distance


def burst_spells(field: Battlefield) -> None:
    state = field.state
    for spell in [spell for spell in state.spells if spell.lands_tick <= state.tick]:
        state.spells.remove(spell)
        _burst(field, spell)


def _burst(field: Battlefield, spell: Spell) -> None:
    kind = field.setup.summons[spell.source.id]
    field.events.append(SpellBurst(spell.id, kind.id, kind.magic, spell.aim, kind.burst_radius))
    caught = field.crowd.around(spell.aim, kind.burst_radius)
    caught.sort(key=lambda enemy: (squared_distance(field.place_of(enemy), spell.aim), enemy.id))
    for enemy in caught[: kind.burst_limit]:
        real = magic_damage(kind, field.setup.enemies[enemy.kind])
        damage = real or 0
        resisted = max(0, kind.damage - damage)
        hit(field, enemy, spell.source, damage, kind.magic, resisted, immune=real is None)
        if enemy.health:
            _afflict(field, enemy, kind, spell.source)


def _afflict(field: Battlefield, enemy: Enemy, kind: SummonKind, source: Source) -> None:
    now = field.state.tick
    magic = field.setup.magic
    match kind.magic:
        case "wind":
            enemy.blown_until = now + magic.blown_ticks
            enemy.slowed_until = enemy.blown_until + magic.slowed_ticks
        case "frost":
            enemy.frozen_until = now + magic.frozen_ticks
        case "lightning":
            enemy.paralysed_until = now + magic.paralysed_ticks
            enemy.weakened_until = now + magic.weakened_ticks
        case "fire":
            enemy.burning_until = now + magic.burning_ticks
            if field.state.rng.chance(field.setup.enemies[enemy.kind].fire_kill_percent):
                kill(field, enemy, source, "fire")
