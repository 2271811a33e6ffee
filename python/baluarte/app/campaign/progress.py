"""What a profile has opened in the campaign."""

from datetime import UTC, date, datetime
from itertools import pairwise

from baluarte.app.profile import Profile
from baluarte_rules.campaign import (
    CHALLENGES,
    DAILY,
    MAX_SUMMONS,
    STAGES,
    added_stage,
    summons_unlocked_by,
)


def is_open(profile: Profile, stage: str, difficulty: str = "normal") -> bool:
    if stage in CHALLENGES:
        return profile.has_won(STAGES[-1])
    if difficulty == "heroic":
        return profile.has_won(stage)
    before = stage_before(stage)
    return before is None or profile.has_won(before)


def stage_before(stage: str) -> str | None:
    """The one whose win opens it."""
    if added := added_stage(stage):
        return added.opens_after
    return next((before for before, after in pairwise(STAGES) if after == stage), None)


def won_stages(profile: Profile) -> list[str]:
    return [stage for stage in STAGES if profile.has_won(stage)]


def unlocked_summons(profile: Profile) -> tuple[str, ...]:
    return summons_unlocked_by(won_stages(profile))


def suggested_summons(profile: Profile) -> tuple[str, ...]:
    """The last choice, filled up with the newest that have been earned."""
    unlocked = unlocked_summons(profile)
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
