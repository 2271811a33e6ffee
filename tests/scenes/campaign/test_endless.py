"""Endless and the Daily battle, played with real input."""

from msgspec.structs import replace

from baluarte.app.library import Library
from baluarte.app.profile import Profile, open_profile
from baluarte.app.settings import Settings, open_settings
from baluarte_rules import advance, encode_recording, mode_of, record
from baluarte_rules.campaign import STAGES, CampaignMatch, stage_setup


def save_near_defeat(home, stage, seed):
    """A weakly defended battle, saved just as the enemies reach its core."""
    setup = stage_setup(stage, seed)
    match = CampaignMatch(replace(setup, start_xp=150, core_health=setup.core_health // 10))
    bot = mode_of(stage).bot("novice", seed)
    while match.outcome is None:
        if match.state.core_health == match.setup.core_health:
            moment = match.snapshot()
        advance(match, bot)
    match.restore(moment)
    path = Library(home).new_save(stage)
    path.parent.mkdir()
    path.write_bytes(encode_recording(record(match)))


def test_a_continued_daily_sets_its_own_days_best_and_endless_opens_from_the_map(
    start_game, baluarte_home
):
    profile = Profile().with_score("desert-endless", 23)
    for stage in STAGES:
        profile = profile.with_win(stage, "normal", 2, ribbon=stage == "ice-1")
    open_profile(baluarte_home).update(lambda _: profile)
    open_settings(baluarte_home).update(lambda _: Settings(reduced_motion=True))
    save_near_defeat(baluarte_home, "daily", 20240229)

    game = start_game(size="640x360")
    game.press("Return")
    game.wait_until(lambda s: "Paused" in s and not s.busy)
    game.press("e", "e", "e", "space")
    result = game.wait_until(lambda s: "Result/.../Title" in s, every=0.5)
    points = open_profile(baluarte_home).value.scores["daily-20240229"]
    assert f"Score: {points}. A new best!" in result.text

    game.click("Result/.../Continue")
    game.wait_for_scene("stage_map")
    game.press("Return")
    page = game.wait_until(lambda s: "ChallengePage/.../Start" in s)
    assert "No best yet" in page.text, "today is another day"
    assert "has been played to a win" in page.text
    game.press("Escape", "Left", "Return")
    assert "Best: 23" in game.click("desert_endless")["desert_endless"].text
    game.click("Start")
    screen = game.wait_for_scene("desert_endless")
    assert screen["Scoring/Score"].text == "0" and "Clock" not in screen
    assert "102% health" in game.press("w")["Countdown"].text
