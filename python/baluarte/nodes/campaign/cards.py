"""What the info card says about a summon."""

from baluarte.nodes.campaign import wording
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.info_card import Card, Stat
from baluarte_rules import campaign as rules
from baluarte_rules.campaign import HEALTH_SCALE, TICKS_PER_SECOND

_MOST_ENEMIES = 8  # A longer card would not fit the screen.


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
