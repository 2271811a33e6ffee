"""The campaign's bots.

They give ordinary commands, and never read the generator or the bag. They keep no memory between
ticks, so they carry on correctly after a rewind. They count in whole numbers, as the rules do.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from baluarte_rules.campaign.bots.expert import Expert
from baluarte_rules.campaign.bots.simple import Idle, Novice, Staller
from baluarte_rules.campaign.bots.spell_worth import best_summons
from baluarte_rules.campaign.catalog import added_stage, summons_unlocked_by
from baluarte_rules.campaign.challenges import ground_of
from baluarte_rules.campaign.ids import CHALLENGES, DAILY, STAGES
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset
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


def bot_summons(stage: str, bot: str = "expert", ruleset: Ruleset | None = None) -> tuple[str, ...]:
    """The summons that a bot takes into a stage, from those that the stages before it unlock.

    Only a staller takes its one summon anywhere, as a player who comes back to a stage could.
    It takes none into the Daily battle, which draws its own.
    """
    ruleset = ruleset or game_ruleset()
    require_known("stage", stage, (*ruleset.stages, *CHALLENGES))
    require_known("bot", bot, BOTS)
    if stage == DAILY:
        return ()
    unlocked = summons_unlocked_by(_won_before(stage, ruleset), ruleset)
    if bot in STALLERS:
        return (STALLERS[bot][0],)
    if bot in ("idle", "expert-no-summons"):
        return ()
    if bot == "novice":
        return unlocked[-MAX_SUMMONS:]
    return best_summons(ground_of(stage, ruleset=ruleset), unlocked, ruleset)


def _won_before(stage: str, ruleset: Ruleset) -> Sequence[str]:
    chain = [stage]
    while (added := added_stage(chain[-1], ruleset)) and added.opens_after not in chain:
        if added.opens_after is None:
            return chain[1:]
        chain.append(added.opens_after)
    earlier = STAGES[: STAGES.index(chain[-1])] if chain[-1] in STAGES else STAGES
    return [*earlier, *chain[1:]]
