"""What a profile has opened in the campaign."""

from datetime import UTC, date, datetime
from itertools import pairwise

from baluarte.app.profile import Profile
from baluarte_rules import Ruleset, campaign
from baluarte_rules.campaign import DAILY, MAX_SUMMONS, PLAY_ORDER, STAGES, TRIAL, Progress

EXTRA_STARS = ("heroic", TRIAL)
"""The difficulties whose win is worth one more star."""
STARS_A_STAGE = 3 + len(EXTRA_STARS)

_AFTER_DATES = 10**8
_DAILY_DRAWS = 5


def stars_of(profile: Profile, stage: str) -> int:
    return profile.stars(stage) + sum(profile.stars(stage, level) > 0 for level in EXTRA_STARS)


def progress_of(profile: Profile, ruleset: Ruleset | None = None) -> Progress:
    """Added stages may open things, but give no stars to spend."""
    won = filter(profile.has_won, (*PLAY_ORDER, *campaign.added_stages(ruleset)))
    return Progress(tuple(won), sum(stars_of(profile, stage) for stage in PLAY_ORDER))


def is_open(
    profile: Profile, stage: str, difficulty: str = "normal", ruleset: Ruleset | None = None
) -> bool:
    if difficulty in EXTRA_STARS and stage not in campaign.CHALLENGES:
        return profile.has_won(stage)
    return campaign.is_open(stage, list(filter(profile.has_won, profile.results)), ruleset)


def next_stage(profile: Profile) -> str | None:
    """The first in `PLAY_ORDER` that is open and still to win."""
    waiting = (each for each in PLAY_ORDER if not profile.has_won(each))
    return next((each for each in waiting if is_open(profile, each)), None)


def stage_before(stage: str, ruleset: Ruleset | None = None) -> str | None:
    """The one whose win it needs. A boss needs some of its branches too."""
    if stage in campaign.CHALLENGES:
        return next(each for each in PLAY_ORDER if campaign.is_open(stage, [each], ruleset))
    if stage in STAGES:
        return next((before for before, after in pairwise(STAGES) if after == stage), None)
    return campaign.stage_file(stage, ruleset).opens_after


def unlocked_summons(profile: Profile, ruleset: Ruleset | None = None) -> tuple[str, ...]:
    return campaign.summons_unlocked_by(filter(profile.has_won, profile.results), ruleset)


def suggested_summons(
    profile: Profile, ruleset: Ruleset | None = None, rule: campaign.Restriction | None = None
) -> tuple[str, ...]:
    """The last choice, and those earned since. Others stand in for any that is barred."""
    unlocked, kinds = unlocked_summons(profile, ruleset), campaign.summon_kinds(ruleset)
    news = [summon for summon in reversed(unlocked) if summon not in profile.left_out]
    party = [each for each in dict.fromkeys([*profile.summons, *news]) if each in unlocked]
    party = party[:MAX_SUMMONS]
    wanted = dict.fromkeys([*party, *reversed(unlocked)])
    allowed = [each for each in wanted if not (rule and rule.bars_summon(each, kinds[each].magic))]
    return tuple(allowed[: len(party)])


def today() -> date:
    """In UTC, so that the whole world has one Daily battle at a time."""
    return datetime.now(UTC).date()


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily_seeds(day: date) -> list[int]:
    """The date, and then those that stand in for it if its battle is not proved winnable."""
    return [daily_seed(day) + n * _AFTER_DATES for n in range(_DAILY_DRAWS)]


def board_of(stage: str, seed: int, difficulty: str = "normal") -> str:
    """Where a best score is kept: by zone for Endless, and by date for the Daily battle."""
    board = f"{stage}-{seed}" if stage == DAILY else stage
    return board if difficulty == "normal" else f"{board}-{difficulty}"
