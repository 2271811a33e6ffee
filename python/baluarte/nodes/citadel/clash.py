"""One round, acted out: first the spells, then the charge and the volleys, then the fallen."""

import random
from functools import partial

from baluarte.nodes.audio import sound
from baluarte.nodes.citadel import wording
from baluarte.nodes.citadel.army_view import ArmyView
from baluarte.nodes.citadel.field import CitadelField
from baluarte.nodes.citadel.tick_animation import TickAnimation
from baluarte.nodes.citadel.tower import TowerSlot
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.common.text import tr
from baluarte_rules.citadel import Army, Round
from godot import Color, Node2D, Vector2

ROUND_SECONDS = 2.5
IMPACT_AT = 1.15
HEIGHT_AT = 1.2
"""When most is going on."""

_CHARGE_AT = 0.55
_CHARGE_PIXELS = 88
_SPELL_SECONDS = 1.75
_EMPOWERED = (1.16, 1.1, 0.92)


def act_round(
    beat: TickAnimation, field: CitadelField, terms: Round, before: tuple[Army, Army]
) -> None:
    guards, raiders = field.guards, field.raiders
    smothered = field.smothered_share(terms)
    for slot, amount in zip(field.slots, terms.towers, strict=True):
        if slot.tower and slot.tower.kind == "simple":
            _shoot(beat, slot, raiders, round(amount * (1 - smothered)))
        elif amount:
            _empower(beat, slot, guards)
    magic = field.slots_of("magic")
    if gift := sum(n for slot, n in zip(field.slots, terms.towers, strict=True) if slot in magic):
        text = tr("citadel.words.empowered", amount=wording.amount(gift))
        beat.say(0.4, 1.6, "gift", text, guards.home + Vector2(-40, -345))
    _smother(beat, field, terms.cancelled, smothered)
    sides = (guards, raiders, terms.garrison_left), (raiders, guards, terms.raiders_left)
    for (host, foes, left), army in zip(sides, before, strict=True):
        _attack(beat, host, foes)
        _suffer(beat, host, left, sum(army.values()) - sum(left.values()))
    if guards.figures():
        beat.cue(IMPACT_AT, partial(sound.play, "citadel_clash"))
        middle = (guards.home + raiders.home) / 2
        for y in (20, -110, 140)[: 1 + len(guards.figures()) // 10]:
            place = middle + Vector2(-y * guards.slant, y - 20)
            beat.cue(IMPACT_AT + random.uniform(-0.1, 0.1), partial(_spark, field, place))


def _shoot(beat: TickAnimation, slot: TowerSlot, raiders: ArmyView, damage: int) -> None:
    if damage and slot.tower:
        beat.cue(0.6, slot.attack)
        beat.cue(0.75, partial(sound.play, "citadel_bolt"))
        for bolt in range(1 + slot.tower.level // 2):
            beat.shoot(0.75 + bolt * 0.11, 0.45, "bolt", (slot.muzzle, raiders.somewhere()), 50)


def _empower(beat: TickAnimation, slot: TowerSlot, guards: ArmyView) -> None:
    beat.cue(0, slot.attack)
    beat.cue(0, partial(sound.play, "citadel_bless"))
    for ray in range(3):
        path = slot.muzzle, guards.somewhere()
        beat.beam(ray * 0.06, _SPELL_SECONDS, "gift", path)
        for mote in range(4):
            beat.shoot(0.2 + mote * 0.26 + ray * 0.08, 0.5, "mote", path, _arc_of(path))
    beat.move(0.35, 0.25, guards, "modulate", Color(*_EMPOWERED))
    beat.move(_SPELL_SECONDS, 0.3, guards, "modulate", Color.WHITE)


def _smother(beat: TickAnimation, field: CitadelField, cancelled: int, share: float) -> None:
    mages, towers = field.raiders.figures("mage"), field.slots_of("simple")
    beat.cue(0, partial(field.raiders.play, "attack", "mage"))
    for slot in towers:
        beat.sweep(0.3, 0.35, partial(_thicken, slot, share))
    if not (cancelled and mages):
        return
    beat.cue(0.1, partial(sound.play, "citadel_smother"))
    for slot in towers:
        for ray, mage in enumerate(random.sample(mages, min(2, len(mages)))):
            path = mage.node.global_position + Vector2(-20, -70), slot.muzzle + Vector2(0, 30 * ray)
            beat.beam(ray * 0.06, _SPELL_SECONDS, "hex", path)
            for orb in range(3):
                beat.shoot(0.15 + orb * 0.35 + ray * 0.15, 0.6, "hex", path, _arc_of(path))
    text = tr("citadel.words.smothered", amount=wording.amount(cancelled))
    top = towers[0].muzzle
    beat.say(0.5, 1.5, "hex", text, Vector2(top.x + 250, max(top.y + 40, 230)))


def _thicken(slot: TowerSlot, share: float, progress: float) -> None:
    slot.smother(share * (0.5 + progress / 2))


def _attack(beat: TickAnimation, host: ArmyView, foes: ArmyView) -> None:
    beat.cue(_CHARGE_AT, partial(host.play_chargers, "walk"))
    beat.move(_CHARGE_AT, 0.4, host.chargers, "position:x", float(_CHARGE_PIXELS * host.facing))
    beat.cue(IMPACT_AT - 0.25, partial(host.play_chargers, "attack"))
    beat.move(1.9, 0.5, host.chargers, "position:x", 0.0)
    archers = host.figures("archer")
    if archers and foes.figures():
        beat.cue(0.4, partial(host.play, "attack", "archer"))
        beat.cue(0.65, partial(sound.play, "citadel_volley"))
        for archer in archers[:12]:
            path = archer.node.global_position + Vector2(0, -45), foes.somewhere()
            beat.shoot(random.uniform(0.65, 1.05), 0.6, "arrow", path, random.uniform(130, 200))


def _suffer(beat: TickAnimation, host: ArmyView, left: Army, fallen: int) -> None:
    if fallen:
        beat.cue(IMPACT_AT + 0.1, partial(host.thin_to, left, seen=True))
        beat.cue(IMPACT_AT + 0.3, partial(host.play, "hit"))
        place = host.home + Vector2(-host.facing * 50 + 40, -265)
        beat.say(IMPACT_AT, 1.3, "loss", wording.amount(-fallen), place)


def _spark(field: CitadelField, place: Vector2) -> None:
    spark = spawn("citadel/effects/clash", Node2D)
    spark.position = place
    field.effects.keep_until_finished(spark)


def _arc_of(path: tuple[Vector2, Vector2]) -> float:
    """As high as a beam along the same path."""
    return path[0].distance_to(path[1]) * 0.16
