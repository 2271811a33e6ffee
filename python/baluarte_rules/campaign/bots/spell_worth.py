"""How much good a summon does against a stage's enemies."""

from collections.abc import Sequence

from baluarte_rules.campaign.catalog import enemy_kinds, summon_kinds
from baluarte_rules.campaign.ruleset import Ruleset
from baluarte_rules.campaign.stats import MAX_SUMMONS, EnemyKind, SummonKind, magic_damage
from baluarte_rules.campaign.units import HEALTH_SCALE

# The extra damage that towers get in, roughly, on an enemy under each effect.
_EFFECT_WORTH = {"wind": 110, "frost": 60, "fire": 45, "lightning": 35}
_USUAL_PACK = 14


def summon_worth(summon: SummonKind, enemies: Sequence[EnemyKind]) -> int:
    """The health that it takes or lets towers take, for each tick that it locks summoning."""
    per_enemy = 0
    for enemy in enemies:
        per_enemy += min(enemy.health, magic_damage(summon, enemy) or 0)
        per_enemy += _EFFECT_WORTH[summon.magic] * HEALTH_SCALE
        if summon.magic == "fire":
            per_enemy += enemy.health * enemy.fire_kill_percent // 100
    caught = min(summon.burst_limit, _USUAL_PACK)
    return per_enemy * caught * summon.stay_ticks // max(1, summon.lock_ticks)


def best_summons(stage: str, unlocked: Sequence[str], ruleset: Ruleset) -> tuple[str, ...]:
    kinds, enemies = summon_kinds(ruleset), enemy_kinds(stage, ruleset)
    ranked = sorted(unlocked, key=lambda name: -summon_worth(kinds[name], enemies))
    return tuple(ranked[:MAX_SUMMONS])
