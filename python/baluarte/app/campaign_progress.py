"""What a profile has opened in the campaign."""

from baluarte.app.profile import Profile
from baluarte_rules.campaign import MAX_SUMMONS, STAGES, stage_after, summons_unlocked_by


def is_open(profile: Profile, stage: str, difficulty: str = "normal") -> bool:
    if difficulty == "heroic":
        return profile.has_won(stage)
    return stage == STAGES[0] or any(stage_after(won) == stage for won in won_stages(profile))


def won_stages(profile: Profile) -> list[str]:
    return [stage for stage in STAGES if profile.has_won(stage)]


def unlocked_summons(profile: Profile) -> tuple[str, ...]:
    return summons_unlocked_by(won_stages(profile))


def suggested_summons(profile: Profile) -> tuple[str, ...]:
    """The last choice, filled up with the newest that have been earned."""
    unlocked = unlocked_summons(profile)
    wanted = dict.fromkeys([*profile.summons, *reversed(unlocked)])
    return tuple(summon for summon in wanted if summon in unlocked)[:MAX_SUMMONS]
