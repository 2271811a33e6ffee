"""What the info cards say about summons and enemies."""

import math

from baluarte.nodes.campaign import abilities, wording
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.info_card import Card, Stat
from baluarte_rules import campaign as rules
from baluarte_rules.campaign import HEALTH_SCALE, TICKS_PER_SECOND, shown_health

_MOST_ENEMIES = 8  # A longer card would not fit the screen.
_EFFECT_MAGIC = {"blown": "wind", "slowed": "wind", "frozen": "frost", "burning": "fire"}
_EFFECT_MAGIC |= {"paralysed": "lightning", "weakened": "lightning"}


def magic_effect(figures: rules.MagicFigures, magic: str) -> str:
    names = ("blown", "slowed", "frozen", "burning", "paralysed", "weakened")
    lengths = {name: getattr(figures, f"{name}_ticks") / TICKS_PER_SECOND for name in names}
    percents = {
        f"{name}_percent": getattr(figures, f"{name}_percent") for name in ("slowed", "burning")
    }
    return tr(f"magic.{magic}.effect", **lengths, **percents)


def summon_card(setup: rules.CampaignSetup, summon: str) -> Card:
    kind = setup.summons[summon]
    stats = []
    for enemy in setup.enemies[:_MOST_ENEMIES]:
        damage = rules.magic_damage(kind, enemy)
        shown = number(damage / HEALTH_SCALE) if damage else tr("magic.no_damage")
        stats.append(Stat(kind.magic, tr(f"enemy.{enemy.id}.name"), shown))
    stats.append(Stat("stay", tr("stat.stay"), wording.seconds(kind.stay_ticks)))
    stats.append(Stat("lock", tr("stat.lock"), wording.seconds(kind.lock_ticks)))
    return Card(tr(f"summon.{summon}.name"), magic_effect(setup.magic, kind.magic), tuple(stats))


def enemy_card(match: rules.CampaignMatch, enemy: rules.Enemy) -> Card:
    kind = match.setup.enemies[enemy.kind]
    full = match.full_health(enemy)
    attack = tr("card.per_second", amount=kind.attack_per_second / HEALTH_SCALE)
    speed = kind.speed_per_tick or match.setup.speed_per_tick
    stats = [
        Stat("health", tr("stat.health"), f"{shown_health(enemy.health)}/{shown_health(full)}"),
        Stat("attack", tr("stat.attack"), attack),
        Stat("speed", tr("stat.speed"), wording.speed(speed)),
    ]
    for magic in rules.MAGICS:
        stats.append(Stat(magic, tr(f"magic.{magic}.name"), _resistance(kind.resistance[magic])))
    for effect, left in match.effects_on(enemy).items():
        time = tr("common.seconds", seconds=math.ceil(left))
        stats.append(Stat(_effect_icon(effect), tr(f"effect.{effect}"), time))
    return Card(tr(f"enemy.{kind.id}.name"), abilities.of_enemy(kind), tuple(stats))


def _effect_icon(effect: str) -> str:
    return _EFFECT_MAGIC.get(effect, f"effect_{effect}")


def _resistance(resistance: int | None) -> str:
    if resistance is None:
        return tr("magic.no_damage")
    key = "card.resists" if resistance > 0 else "card.weak" if resistance else "card.unprotected"
    return tr(key, amount=abs(resistance) / HEALTH_SCALE)
