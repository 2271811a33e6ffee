"""The talents that a person takes into a battle."""

from collections.abc import Iterable, Sequence

from baluarte.app.campaign.progress import progress_of
from baluarte.app.profile import Profile
from baluarte_rules import RulesError, Ruleset
from baluarte_rules.campaign import (
    CampaignSetup,
    Progress,
    restriction_of,
    talent_kinds,
    talent_refusal,
)
from baluarte_rules.campaign.progression import checked_loadout
from baluarte_rules.campaign.ruleset import game_ruleset


def trimmed(
    wanted: Iterable[str], progress: Progress, ruleset: Ruleset | None = None
) -> tuple[str, ...]:
    """As many as can be taken together, the earlier first."""
    waiting, taken = list(dict.fromkeys(wanted)), list[str]()
    while fit := [each for each in waiting if not talent_refusal(each, taken, progress, ruleset)]:
        taken.append(fit[0])
        waiting.remove(fit[0])
    return tuple(taken)


def talents_of(profile: Profile, ruleset: Ruleset | None = None) -> tuple[str, ...]:
    """Its chosen ones, less any that a pack's going or a change of price has put out of reach."""
    return trimmed(profile.talents, progress_of(profile, ruleset), ruleset)


def stars_left(profile: Profile, ruleset: Ruleset | None = None) -> int:
    spent = sum(talent_kinds(ruleset)[each].stars for each in talents_of(profile, ruleset))
    return progress_of(profile, ruleset).stars - spent


def within_reach(profile: Profile, ruleset: Ruleset | None = None) -> list[str]:
    """Those that could be added now."""
    taken, progress = talents_of(profile, ruleset), progress_of(profile, ruleset)
    others = (each for each in talent_kinds(ruleset) if each not in taken)
    return [each for each in others if not talent_refusal(each, taken, progress, ruleset)]


def opened(profile: Profile, ruleset: Ruleset | None = None) -> list[str]:
    won = (None, *progress_of(profile, ruleset).won)
    return [kind.id for kind in talent_kinds(ruleset).values() if kind.opens_after in won]


def unseen(profile: Profile, ruleset: Ruleset | None = None) -> list[str]:
    """Those that have opened since the player last looked."""
    return [each for each in opened(profile, ruleset) if f"talent-{each}" not in profile.lessons]


def with_seen(profile: Profile, talents: Iterable[str]) -> Profile:
    for talent in talents:
        profile = profile.with_lesson(f"talent-{talent}")
    return profile


def stretched(progress: Progress, talents: Iterable[str], ruleset: Ruleset | None) -> Progress:
    """With whatever more it takes to have those talents, for a battle that names its own."""
    kinds = [talent_kinds(ruleset)[each] for each in talents]
    won = dict.fromkeys([*progress.won, *(kind.opens_after for kind in kinds if kind.opens_after)])
    return Progress(tuple(won), max(progress.stars, sum(kind.stars for kind in kinds)))


def is_earned(setup: CampaignSetup, progress: Progress) -> bool:
    """Goes by the battle's own prices, so that retuning takes nothing from a saved one."""
    if setup.restriction and setup.restriction.talents is not None:
        return True
    are_open = all(talent.opens_after in (None, *progress.won) for talent in setup.talents)
    return are_open and sum(talent.stars for talent in setup.talents) <= progress.stars


def check_talents(
    talents: Sequence[str], stage: str, difficulty: str, ruleset: Ruleset | None
) -> None:
    """Raises `RulesError` for talents that no player could bring to that battle."""
    checked_loadout(talents, None, ruleset or game_ruleset())
    rule = restriction_of(stage, difficulty=difficulty, ruleset=ruleset)
    if rule and rule.talents is not None:
        raise RulesError("this battle sets its own talents, so it cannot go with --talent")
