"""Talents, a trial and a saved battle, from the map and back, with real input."""

from baluarte.app.library import Library, read_recording
from baluarte.app.profile import Profile, open_profile
from baluarte.app.settings import Settings, open_settings
from baluarte_rules.campaign import PLAY_ORDER, TRIAL, restriction_of, summon_kinds, talent_kinds


def test_talents_are_chosen_and_kept_through_a_trial_its_save_and_its_restart(
    start_game, baluarte_home
):
    profile = Profile(talents=("gone", "guards"))
    for stage in PLAY_ORDER[:12]:
        profile = profile.with_win(stage, "normal", 1)
    open_profile(baluarte_home).update(lambda _: profile)
    open_settings(baluarte_home).update(lambda _: Settings(reduced_motion=True, hints=False))
    stage, summon = next(
        (stage, summon)
        for stage in PLAY_ORDER[:12]
        for summon, kind in list(summon_kinds().items())[:6]
        if restriction_of(stage, difficulty=TRIAL).bars_summon(summon, kind.magic)
    )
    scene, summon = stage.replace("-", "_"), summon.replace("-", "_")

    game = start_game()
    game.click("Campaign")
    assert "stars are free: gone." in game.wait_for("ok").text
    game.click("ok")
    assert "2 more of these" in game.click("Pins/.../ice_boss")["NoteText"].text

    game.click(f"Pins/.../{scene}")
    screen = game.click("Change")
    assert screen["guards"].pressed and "shatter" not in screen
    assert screen["deep_tar/.../Obstacle"].text.startswith("Take ")
    game.click("tar")
    left = 12 - sum(talent_kinds()[each].stars for each in ("guards", "tar"))
    assert game.look()["Budget/Value"].text == f"{left} of 12 free"
    game.click("Done")
    screen = game.click("Difficulties/trial")
    assert screen[f"{summon}/.../Earn"].text == "Barred in this trial"
    assert not game.click(summon)[summon].pressed
    game.click("Start")
    game.wait_for_scene(scene)
    game.wait_for("Plot1")
    game.press("w")
    assert game.press("m")["Rule"].text.startswith("Trial: No ")
    game.click("Leave")
    game.click("yes")

    game.wait_for_scene("stage_map")
    game.click("Talents")
    game.click("PutBack")
    game.click("Done")
    assert open_profile(baluarte_home).value.talents == ()
    assert game.click(f"Pins/.../{scene}").focused.name == "Resume"
    first = Library(baluarte_home).saves()[0]
    game.press("Return")
    game.wait_until(lambda screen: "Paused" in screen and not screen.busy)
    game.press("m")
    game.click("Restart")
    game.click("yes")
    game.wait_until(lambda screen: "Plot1" in screen and "Paused" not in screen and not screen.busy)
    game.press("w")
    game.close()
    (second,) = Library(baluarte_home).saves()
    setup = read_recording(second).setup
    assert second != first and setup.difficulty == TRIAL
    assert [talent.id for talent in setup.talents] == ["guards", "tar"]
