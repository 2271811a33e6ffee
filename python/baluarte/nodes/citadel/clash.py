"""One round, acted out: first the spells, then the charge and the volleys, then the fallen."""

import random
from functools import partial

from baluarte.nodes.audio import sound
from baluarte.nodes.citadel.army_view import ArmyView, Soldier
from baluarte.nodes.citadel.field import CitadelField
from baluarte.nodes.citadel.tick_animation import TickAnimation
from baluarte.nodes.citadel.tower import TowerSlot
from baluarte.nodes.common.text import number, tr
from baluarte_rules.citadel import Army, Round
from godot import Color, Vector2

ROUND_SECONDS = 2.5
IMPACT_AT = 1.15
HEIGHT_AT = 1.2
"""When most is going on."""

_CHARGE_AT = 0.55
_CHARGE_PIXELS = 88
_GROUND_GAINED = {"brace": -70, "sally": 60, "charge": -40, "regroup": 50}
"""How far an order or a tactic moves the place where the armies meet, towards the raiders."""
_SPELL_SECONDS = 1.75
_BELOW_THE_ORDERS = 390
_EMPOWERED = (1.16, 1.1, 0.92)


def act_round(
    animation: TickAnimation, field: CitadelField, terms: Round, before: tuple[Army, Army]
) -> None:
    guards, raiders = field.guards, field.raiders
    smothered = field.smothered_share(terms)
    for slot, amount in zip(field.slots, terms.towers, strict=True):
        if slot.tower and slot.tower.kind == "simple":
            _shoot(animation, slot, raiders, round(amount * (1 - smothered)))
        elif amount:
            _empower(animation, slot, guards)
    magic = field.slots_of("magic")
    if gift := sum(n for slot, n in zip(field.slots, terms.towers, strict=True) if slot in magic):
        text = tr("citadel.words.empowered", amount=number(gift))
        animation.say(0.4, 1.6, "gift", text, guards.home + Vector2(-40, -345))
    _smother(animation, field, terms.cancelled, smothered)
    gained = sum(_GROUND_GAINED.get(each or "", 0) for each in (terms.stance, terms.tactic))
    sides = (guards, raiders, terms.garrison_left), (raiders, guards, terms.raiders_left)
    for (troops, foes, left), army in zip(sides, before, strict=True):
        marks = foes.sprites("mage") if terms.stance == "focus" and troops is guards else []
        _attack(animation, troops, foes, gained, marks)
        _suffer(animation, troops, left, sum(army.values()) - sum(left.values()))
    _batter(animation, field, terms)
    if guards.sprites():
        animation.cue(IMPACT_AT, partial(sound.play, "citadel_clash"))
        middle = (guards.home + raiders.home) / 2 + Vector2(gained, 0)
        for y in (20, -110, 140)[: 1 + len(guards.sprites()) // 10]:
            place = middle + Vector2(-y * guards.slant, y - 20)
            animation.cue(IMPACT_AT + random.uniform(-0.1, 0.1), partial(_spark, field, place))


def _shoot(animation: TickAnimation, slot: TowerSlot, raiders: ArmyView, damage: int) -> None:
    if damage and slot.tower:
        animation.cue(0.6, slot.attack)
        animation.cue(0.75, partial(sound.play, "citadel_bolt"))
        for bolt in range(1 + slot.tower.level // 2):
            animation.shoot(
                0.75 + bolt * 0.11, 0.45, "bolt", (slot.muzzle, raiders.somewhere()), 50
            )


def _empower(animation: TickAnimation, slot: TowerSlot, guards: ArmyView) -> None:
    animation.cue(0, slot.attack)
    animation.cue(0, partial(sound.play, "citadel_bless"))
    for ray in range(3):
        path = slot.muzzle, guards.somewhere()
        animation.beam(ray * 0.06, _SPELL_SECONDS, "gift", path)
        for mote in range(4):
            animation.shoot(0.2 + mote * 0.26 + ray * 0.08, 0.5, "mote", path, _arc_of(path))
    animation.move(0.35, 0.25, guards, "modulate", Color(*_EMPOWERED))
    animation.move(_SPELL_SECONDS, 0.3, guards, "modulate", Color.WHITE)


def _smother(animation: TickAnimation, field: CitadelField, cancelled: int, share: float) -> None:
    mages, towers = field.raiders.sprites("mage"), field.slots_of("simple")
    animation.cue(0, partial(field.raiders.play, "attack", "mage"))
    for slot in towers:
        animation.sweep(0.3, 0.35, partial(_thicken, slot, share))
    if not (cancelled and mages):
        return
    animation.cue(0.1, partial(sound.play, "citadel_smother"))
    for slot in towers:
        for ray, mage in enumerate(random.sample(mages, min(2, len(mages)))):
            path = mage.node.global_position + Vector2(-20, -70), slot.muzzle + Vector2(0, 30 * ray)
            animation.beam(ray * 0.06, _SPELL_SECONDS, "hex", path)
            for orb in range(3):
                animation.shoot(0.15 + orb * 0.35 + ray * 0.15, 0.6, "hex", path, _arc_of(path))
    text = tr("citadel.words.smothered", amount=number(cancelled))
    top = towers[0].muzzle
    animation.say(0.5, 1.5, "hex", text, Vector2(top.x + 250, max(top.y + 40, _BELOW_THE_ORDERS)))


def _thicken(slot: TowerSlot, share: float, progress: float) -> None:
    slot.smother(share * (0.5 + progress / 2))


def _attack(
    animation: TickAnimation, troops: ArmyView, foes: ArmyView, gained: int, marks: list[Soldier]
) -> None:
    """Archers aim at the `marks`, if there are any."""
    if troops.leader:
        animation.cue(_CHARGE_AT, partial(troops.leader.play, "attack"))
    animation.cue(_CHARGE_AT, partial(troops.play_chargers, "walk"))
    animation.move(
        _CHARGE_AT,
        0.4,
        troops.chargers,
        "position:x",
        float(_CHARGE_PIXELS * troops.facing + gained),
    )
    animation.cue(IMPACT_AT - 0.25, partial(troops.play_chargers, "attack"))
    animation.move(1.9, 0.5, troops.chargers, "position:x", 0.0)
    archers = troops.sprites("archer")
    if archers and foes.sprites():
        animation.cue(0.4, partial(troops.play, "attack", "archer"))
        animation.cue(0.65, partial(sound.play, "citadel_volley"))
        for archer in archers[:12]:
            mark = random.choice(marks).node.global_position + Vector2(0, -36) if marks else None
            path = archer.node.global_position + Vector2(0, -45), mark or foes.somewhere()
            animation.shoot(
                random.uniform(0.65, 1.05), 0.6, "arrow", path, random.uniform(130, 200)
            )


def _batter(animation: TickAnimation, field: CitadelField, terms: Round) -> None:
    if not terms.wall_lost:
        return
    for stone in range(6 if terms.tactic == "batter" else 2):
        at, mark = 0.3 + stone * 0.06, field.wall.somewhere()
        animation.shoot(at, 0.8, "boulder", (field.raiders.somewhere(), mark), 220)
        animation.cue(at + 0.8, partial(field.effects.play, "dust_puff", mark, 1.2))
    animation.cue(IMPACT_AT - 0.05, partial(sound.play, "citadel_batter"))
    text = tr("citadel.words.wall", amount=terms.wall_lost)
    animation.say(IMPACT_AT, 1.3, "loss", text, field.place_of("Gate") + Vector2(20, -170))


def _suffer(animation: TickAnimation, troops: ArmyView, left: Army, fallen: int) -> None:
    if fallen:
        animation.cue(IMPACT_AT + 0.1, partial(troops.thin_to, left, seen=True))
        animation.cue(IMPACT_AT + 0.3, partial(troops.play, "hit"))
        place = troops.home + Vector2(-troops.facing * 50 + 40, -265)
        animation.say(IMPACT_AT, 1.3, "loss", number(-fallen), place)


def _spark(field: CitadelField, place: Vector2) -> None:
    field.effects.show_scene("citadel/effects/clash", place, 1)


def _arc_of(path: tuple[Vector2, Vector2]) -> float:
    """As high as a beam along the same path."""
    return path[0].distance_to(path[1]) * 0.16
