"""What a bot may take into a stage, and what a practised player would choose of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from baluarte_rules.campaign import catalog
from baluarte_rules.campaign.bots.columns import traits_of
from baluarte_rules.campaign.challenges import ground_of
from baluarte_rules.campaign.match import CampaignMatch, start
from baluarte_rules.campaign.progression import progress_before, talent_refusal
from baluarte_rules.campaign.restricting import reachable
from baluarte_rules.campaign.ruleset import Ruleset
from baluarte_rules.campaign.stages import restriction_of
from baluarte_rules.campaign.stats import MAX_SUMMONS, EnemyKind, SummonKind, magic_damage
from baluarte_rules.campaign.talents import Talent
from baluarte_rules.campaign.units import HEALTH_SCALE

# The extra damage that towers get in, roughly, on an enemy under each effect.
_EFFECT_WORTH = {"wind": 100, "frost": 60, "fire": 45, "lightning": 40}
_ANSWERS = {
    "wind": ("swift", "herald"),
    "frost": ("burrower", "saboteur", "mender"),
    "fire": ("regrowing", "splitter"),
    "lightning": ("warden", "mender"),
}
_ANSWER_WORTH = 60
_USUAL_PACK = 14


class Loadout(NamedTuple):
    summons: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()


def summon_worth(summon: SummonKind, enemies: Sequence[EnemyKind]) -> int:
    """The health that it takes or lets towers take, for each tick that it locks summoning."""
    per_enemy = 0
    for enemy in enemies:
        traits = traits_of(enemy)
        answered = sum(getattr(traits, name) is not None for name in _ANSWERS[summon.magic])
        per_enemy += min(enemy.health, magic_damage(summon, enemy) or 0)
        per_enemy += (_EFFECT_WORTH[summon.magic] + answered * _ANSWER_WORTH) * HEALTH_SCALE
        if summon.magic == "fire":
            phases = len(traits.boss.phases) if traits.boss else 1
            per_enemy += enemy.health * enemy.fire_kill_percent // (100 * phases)
    caught = min(summon.burst_limit, _USUAL_PACK)
    return per_enemy * caught * summon.stay_ticks // max(1, summon.lock_ticks)


class Choices:
    """Those of a player who has come as far as a stage, less any that are `barred` by id."""

    def __init__(self, stage: str, difficulty: str, ruleset: Ruleset, barred: str = "") -> None:
        self.stage, self._difficulty, self._ruleset = stage, difficulty, ruleset
        self._progress = progress_before(stage, ruleset)
        self._rule = rule = restriction_of(stage, 1, difficulty, ruleset)
        self._kinds = catalog.summon_kinds(ruleset)
        self._talents = catalog.talent_kinds(ruleset)
        self._barred = {barred, *(rule.barred if rule else ())}
        owned = catalog.summons_unlocked_by(self._progress.won, ruleset)
        self.summons = [id_ for id_ in owned if self.allows(id_) and id_ != barred]

    def allows(self, summon: str) -> bool:
        return not (self._rule and self._rule.bars_summon(summon, self._kinds[summon].magic))

    def start(self, loadout: Loadout, seed: int) -> CampaignMatch:
        summons, talents = loadout
        return start(
            self.stage,
            seed,
            self._difficulty,
            summons,
            None,
            self._ruleset,
            talents,
            self._progress,
        )

    def best_summons(self) -> tuple[str, ...]:
        ground = ground_of(self.stage, ruleset=self._ruleset)
        enemies = catalog.enemy_kinds(ground, self._ruleset)
        ranked = sorted(self.summons, key=lambda id_: -summon_worth(self._kinds[id_], enemies))
        return tuple(ranked[:MAX_SUMMONS])

    def summons_of_weight(self, weight: str) -> tuple[str, ...]:
        """Made up with the lightest of the others, if there are too few."""
        kinds = [self._kinds[id_] for id_ in self.summons]
        kinds.sort(key=lambda kind: (kind.weight != weight, kind.lock_ticks))
        return tuple(kind.id for kind in kinds[:MAX_SUMMONS])

    def useful_talents(self, summons: Iterable[str]) -> list[str]:
        """Those that could do anything beside these summons, in a sensible order of buying."""
        kinds = [self._kinds[id_] for id_ in summons]
        ranks = {id_: self._rank(each, kinds) for id_, each in self._talents.items()}
        useful = [id_ for id_, rank in ranks.items() if rank and id_ not in self._barred]
        return sorted(useful, key=ranks.__getitem__)

    def affordable(self, wishes: Iterable[str]) -> tuple[str, ...]:
        """As many as are open and the stars pay for, taken in order."""
        taken: list[str] = []
        for id_ in dict.fromkeys(wishes):
            if talent_refusal(id_, taken, self._progress, self._ruleset) is None:
                taken.append(id_)
        return tuple(taken)

    def practised(self, summons: tuple[str, ...]) -> Loadout:
        return Loadout(summons, self.affordable(self.useful_talents(summons)))

    def _rank(self, talent: Talent, summons: list[SummonKind]) -> int:
        """From 1, for a tower line; 0 if it would do nothing."""
        every = catalog.forms(self._ruleset, self._talents)
        forms = reachable({id_: form for id_, form in every.items() if id_ not in self._barred})
        if talent.reaction:
            return 2 * ({kind.magic for kind in summons} >= set(talent.reaction.magics))
        if talent.presence:
            is_brought = any(kind.id == talent.presence.summon for kind in summons)
            return 3 * (is_brought and "presences" not in self._barred)
        if talent.ability:
            return 4 * (talent.ability.form in forms)
        if talent.bounty_percent:
            return 5
        return int(any(form.talent == talent.id for form in forms.values()))
