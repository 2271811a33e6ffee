"""The campaign's bots.

They give ordinary commands, and never read the generator or the bag. They keep no memory between
ticks, so they carry on correctly after a rewind. They count in whole numbers, as the rules do.
"""

from collections.abc import Callable, Mapping
from functools import partial

from baluarte_rules.campaign.bots.expert import Expert
from baluarte_rules.campaign.bots.simple import Idle, Novice, Staller
from baluarte_rules.campaign.bots.spell_worth import best_summons
from baluarte_rules.campaign.catalog import summon_kinds, summons_unlocked_by
from baluarte_rules.campaign.challenges import ground_of
from baluarte_rules.campaign.ids import CHALLENGES, DAILY
from baluarte_rules.campaign.progression import progress_before
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset
from baluarte_rules.campaign.stages import restriction_of
from baluarte_rules.campaign.stats import MAX_SUMMONS
from baluarte_rules.kernel.errors import require_known
from baluarte_rules.kernel.match import Bot

STALLERS = {
    f"staller-{summon}{suffix}": (summon, calls_early)
    for summon in ("ice-light", "forest-light", "ice-heavy")
    for suffix, calls_early in (("", False), ("-early", True))
}

BOTS: Mapping[str, Callable[[int, int], Bot]] = {
    "idle": Idle,
    "novice": Novice,
    "expert": Expert,
    "expert-no-summons": partial(Expert, uses_summons=False),
    "expert-only-a": partial(Expert, shuns="b"),
    "expert-only-b": partial(Expert, shuns="a"),
    **{name: partial(Staller, calls_early=early) for name, (_, early) in STALLERS.items()},
}


def bot_summons(
    stage: str, bot: str = "expert", ruleset: Ruleset | None = None, difficulty: str = "normal"
) -> tuple[str, ...]:
    """The summons that a bot takes into a stage, from those that the stages before it unlock.

    Only a staller takes its one summon anywhere, as a player who comes back to a stage could.
    It takes none into the Daily battle, which draws its own.
    """
    ruleset = ruleset or game_ruleset()
    require_known("stage", stage, (*ruleset.stages, *CHALLENGES))
    require_known("bot", bot, BOTS)
    if stage == DAILY:
        return ()
    rule, kinds = restriction_of(stage, 1, difficulty, ruleset), summon_kinds(ruleset)
    won = progress_before(stage, ruleset).won
    owned = [STALLERS[bot][0]] if bot in STALLERS else summons_unlocked_by(won, ruleset)
    unlocked = tuple(id_ for id_ in owned if not (rule and rule.bars_summon(id_, kinds[id_].magic)))
    if bot in STALLERS:
        return unlocked
    if bot in ("idle", "expert-no-summons"):
        return ()
    if bot == "novice":
        return unlocked[-MAX_SUMMONS:]
    return best_summons(ground_of(stage, ruleset=ruleset), unlocked, ruleset)
