"""What the result screen says of stars: those just earned, and what the next one needs."""

from collections.abc import Iterator

from baluarte.app.campaign import progress
from baluarte.app.earnings import Earnings
from baluarte.app.match_stats import Phrase
from baluarte.app.profile import Profile
from baluarte_rules.campaign import CHALLENGES, PLAY_ORDER, TRIAL, CampaignSetup, shown_health


def star_remarks(earnings: Earnings, setup: CampaignSetup, before: Profile) -> Iterator[Phrase]:
    """`before` is the profile as it stood before the battle."""
    stage, after = setup.stage, earnings.applied_to(before)
    if not earnings.stars or stage in CHALLENGES:
        return
    total = progress.progress_of(after).stars
    if gained := total - progress.progress_of(before).stars:
        yield Phrase("result.stars_gained", {"gained": gained, "total": total})
    if (best := after.stars(stage)) < 3:
        percent = setup.two_star_percent if best == 1 else setup.three_star_percent
        health = -(-shown_health(setup.core_health) * percent // 100)
        yield Phrase("result.next_star", {"stars": best + 1, "health": health})
    elif stage in PLAY_ORDER and not after.stars(stage, "heroic"):
        yield Phrase("result.next_star_heroic")
    elif stage in PLAY_ORDER and not after.stars(stage, TRIAL):
        yield Phrase("result.next_star_trial")
