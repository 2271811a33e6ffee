"""Whole Endless and Daily battles, played by bots."""

from datetime import date, timedelta

from msgspec.structs import replace

from baluarte_rules import advance, mode_of, simulate
from baluarte_rules.campaign import CampaignMatch, restriction_of, stage_setup

DATES = [int(f"{date(2027, 1, 1) + timedelta(days):%Y%m%d}") for days in range(30)]


def test_the_expert_outlasts_the_novice():
    novice, mode = simulate("desert-endless", "novice"), mode_of("desert-endless")
    match, bot = mode.start_for_bot("desert-endless", "expert", 1), mode.bot("expert", 1)
    while match.score <= novice.score + 5:
        advance(match, bot)
        assert match.outcome is None
    assert novice.score > 0


def test_the_expert_falls_to_late_waves_however_rich():
    mode = mode_of("desert-endless")
    setup = mode.start_for_bot("desert-endless", "expert", 1).setup
    match, bot = CampaignMatch(replace(setup, start_xp=100_000)), mode.bot("expert", 1)
    while match.state.waves_started < 4:
        advance(match, bot)
    assert all(match.state.towers) and match.state.core_health == setup.core_health
    match.state.waves_started = 60
    while match.outcome is None:
        advance(match, bot)
        assert match.score < 70
    assert match.outcome == "lost"


def test_a_daily_win_scores_kills_core_and_clock_and_a_loss_only_kills():
    won, lost = simulate("daily", "expert", DATES[0]), simulate("daily", "idle", DATES[0])
    assert (won.outcome, lost.outcome, lost.score) == ("won", "lost", 0)
    core_percent = 100 * won.state.core_health // won.setup.core_health
    assert won.score == 10 * won.state.kills + 20 * core_percent + 10 * int(won.seconds_left)


def test_the_novice_begins_a_battle_that_limits_its_towers():
    seed = next(seed for seed in range(100) if restriction_of("daily", seed).most_towers)
    match = CampaignMatch(replace(stage_setup("daily", seed), start_xp=5000))
    bot = mode_of("daily").bot("novice", seed)
    for _ in range(1200):
        advance(match, bot)
    assert match.state.waves_started
