"""What a profile has opened in the campaign."""

from datetime import UTC, date, datetime
from itertools import pairwise

from baluarte.app.profile import Profile
from baluarte_rules import Ruleset
from baluarte_rules.campaign import (
    CHALLENGES,
    DAILY,
    MAX_SUMMONS,
    STAGES,
    added_stage,
    summons_unlocked_by,
)


def is_open(
    profile: Profile, stage: str, difficulty: str = "normal", ruleset: Ruleset | None = None
) -> bool:
    if stage in CHALLENGES:
        return profile.has_won(STAGES[-1])
    if difficulty == "heroic":
        return profile.has_won(stage)
    before = stage_before(stage, ruleset)
    return before is None or profile.has_won(before)


def stage_before(stage: str, ruleset: Ruleset | None = None) -> str | None:
    """The one whose win opens it."""
    if added := added_stage(stage, ruleset):
        return added.opens_after
    return next((before for before, after in pairwise(STAGES) if after == stage), None)


def unlocked_summons(profile: Profile, ruleset: Ruleset | None = None) -> tuple[str, ...]:
    return summons_unlocked_by(filter(profile.has_won, profile.results), ruleset)


def suggested_summons(profile: Profile, ruleset: Ruleset | None = None) -> tuple[str, ...]:
    """The last choice, filled up with the newest that have been earned."""
    unlocked = unlocked_summons(profile, ruleset)
    wanted = dict.fromkeys([*profile.summons, *reversed(unlocked)])
    return tuple(summon for summon in wanted if summon in unlocked)[:MAX_SUMMONS]


def today() -> date:
    """In UTC, so that the whole world has one Daily battle at a time."""
    return datetime.now(UTC).date()


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def board_of(stage: str, seed: int, difficulty: str = "normal") -> str:
    """Where a best score is kept: by zone for Endless, and by date for the Daily battle."""
    board = f"{stage}-{seed}" if stage == DAILY else stage
    return board if difficulty == "normal" else f"{board}-{difficulty}"
