"""Spells burst, and their magic takes effect."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.damage import hit
from baluarte_rules.campaign.events import SpellBurst
from baluarte_rules.campaign.reactions import enchant
from baluarte_rules.campaign.state import Spell
from baluarte_rules.campaign.stats import magic_damage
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
        if not enemy.health:  # A reaction may have killed it.
            continue
        real = magic_damage(kind, field.setup.enemies[enemy.kind])
        damage = real or 0
        resisted = max(0, kind.damage - damage)
        hit(field, enemy, spell.source, damage, "spell", kind.magic, resisted, immune=real is None)
        enchant(field, enemy, spell.source, kind.magic, getattr(field.tables.spells, kind.magic))
