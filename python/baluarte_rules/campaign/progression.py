"""What a player's wins open: stages, stars and talents."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from baluarte_rules.campaign.catalog import stage_file, talent_kinds
from baluarte_rules.campaign.ids import CHALLENGES, PLAY_ORDER, STAGES
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset
from baluarte_rules.campaign.talents import Talent
from baluarte_rules.kernel.errors import RulesError, require_known

STARS_IN_A_STAGE = 5
"""Three for a win, one for Heroic and one for its trial."""
_OPENS_CHALLENGES = "forest-3"


class Progress(Struct, frozen=True):
    """The stages that a player has `won`, and the `stars` that they have to spend."""

    won: tuple[str, ...] = ()
    stars: int = 0


def is_open(stage: str, won: Collection[str], ruleset: Ruleset | None = None) -> bool:
    """Whether a player who has won those stages can play this one."""
    if stage in CHALLENGES:
        return _OPENS_CHALLENGES in won
    if stage in STAGES:
        return stage == STAGES[0] or STAGES[STAGES.index(stage) - 1] in won
    entry = stage_file(stage, ruleset)
    has_branches = sum(each in won for each in entry.branches) >= entry.branches_needed
    return has_branches and (entry.opens_after is None or entry.opens_after in won)


def progress_before(stage: str, ruleset: Ruleset | None = None) -> Progress:
    """That of a player who has followed `PLAY_ORDER` up to a stage, with three stars on each."""
    ruleset = ruleset or game_ruleset()
    require_known("stage", stage, (*ruleset.stages, *CHALLENGES))
    chain = [stage]
    while chain[-1] not in (*PLAY_ORDER, *CHALLENGES):
        before = stage_file(chain[-1], ruleset).opens_after
        if before is None or before in chain:
            return Progress(tuple(chain[1:]), 3 * len(chain[1:]))
        chain.append(before)
    earlier = PLAY_ORDER[: PLAY_ORDER.index(chain[-1])] if stage not in CHALLENGES else PLAY_ORDER
    won = (*earlier, *reversed(chain[1:]))
    return Progress(won, 3 * len(won))


def talent_refusal(
    talent: str, taken: Collection[str], progress: Progress, ruleset: Ruleset | None = None
) -> str | None:
    """Why it cannot join those `taken`: `unknown`, `locked`, `needs-another` or `over-budget`."""
    known = talent_kinds(ruleset)
    if talent not in known:
        return "unknown"
    if known[talent].opens_after not in (None, *progress.won):
        return "locked"
    if known[talent].needs not in (None, *taken):
        return "needs-another"
    spent = sum(known[each].stars for each in {talent, *taken} if each in known)
    return "over-budget" if spent > progress.stars else None


def checked_loadout(
    chosen: Iterable[str], progress: Progress | None, ruleset: Ruleset
) -> tuple[Talent, ...]:
    """With no `progress`, it is held to that of a player who has won everything."""
    ids, known = list(chosen), talent_kinds(ruleset)
    progress = progress or Progress(ruleset.stages, STARS_IN_A_STAGE * len(PLAY_ORDER))
    for name in ids:
        require_known("talent", name, known)
    for name in ids:
        if ids.count(name) > 1:
            raise RulesError(f"the talent {name} is taken twice")
        match talent_refusal(name, ids, progress, ruleset):
            case "locked":
                raise RulesError(
                    f"the talent {name} is locked until {known[name].opens_after} is won"
                )
            case "needs-another":
                raise RulesError(f"the talent {name} is locked without {known[name].needs}")
            case "over-budget":
                cost = sum(known[each].stars for each in ids)
                raise RulesError(f"the talents are over budget: {cost} stars of {progress.stars}")
    return tuple(talent for talent in known.values() if talent.id in ids)
