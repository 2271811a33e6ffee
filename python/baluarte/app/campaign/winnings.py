"""What a campaign battle earns beyond its stars: a laurel, a streak, and news of what opens."""

from collections.abc import Callable
from datetime import date, timedelta

from baluarte.app.campaign import progress
from baluarte.app.earnings import Earnings
from baluarte.app.match_stats import Phrase
from baluarte.app.profile import Profile
from baluarte_rules import Ruleset
from baluarte_rules.campaign import DAILY, PLAY_ORDER, TRIAL, CampaignSetup, talent_kinds


def with_winnings(
    earnings: Earnings,
    setup: CampaignSetup,
    profile: Profile,
    today: date,
    ruleset: Ruleset | None = None,
) -> Earnings:
    """`profile` is as it stood before the battle."""
    if not earnings.stars:
        return earnings
    # Yesterday's counts too, since a battle may run past midnight.
    recent = today, today - timedelta(days=1)
    days = {seed: day for day in recent for seed in progress.daily_seeds(day)}
    day = days.get(setup.seed) if setup.stage == DAILY else None
    earnings = earnings._replace(aided=bool(setup.talents), streak_day=day)
    news = _news(setup.stage, profile, earnings.applied_to(profile), ruleset)
    return earnings._replace(remarks=(*earnings.remarks, *news))


def _news(stage: str, before: Profile, after: Profile, ruleset: Ruleset | None) -> list[Phrase]:
    if after.streak != before.streak:
        return [Phrase("result.streak", {"days": after.streak.days})]
    opens_talents = any(kind.opens_after == stage for kind in talent_kinds(ruleset).values())
    tidings: dict[str, Callable[[Profile], bool]] = {
        "result.trial_star": lambda each: stage in PLAY_ORDER and each.stars(stage, TRIAL) > 0,
        # Nobody has talents to do without in the first battle.
        "result.laurel": lambda each: each.has_laurel(stage) or not before.has_won(PLAY_ORDER[0]),
        "result.talents_open": lambda each: opens_talents and each.has_won(stage),
        "result.challenges_open": lambda each: progress.is_open(each, DAILY, ruleset=ruleset),
    }
    return [Phrase(key) for key, holds in tidings.items() if holds(after) and not holds(before)]
