"""What a player sees when something is wrong."""

import shutil

from msgspec.structs import replace

from baluarte.app.library import Library, read_recording
from baluarte.app.profile import open_profile
from baluarte.app.settings import Settings, open_settings
from baluarte_rules import encode_recording, record
from tests.app.battles import OTHER_MODES, any_session, play
from tests.engine_log import run_godot
from tests.scenes.campaign_player import Mouse, buy, profile_before


def test_a_python_error_is_logged_and_shown_and_the_game_goes_on(
    start_game, project_copy, baluarte_home
):
    script = project_copy / "python/baluarte/nodes/campaign/plot.py"
    script.write_text(script.read_text().replace("self._sign.visible =", "self._sing.visible ="))
    game = start_game("forest-1", project=project_copy)
    game.expects_errors = True
    game.click("Plot1")
    game.click("Ring/.../base")
    assert "Something went wrong" in game.wait_for("Dialog/.../to_title").text
    assert "Traceback" in game.log and "res://python/baluarte/nodes/campaign/plot.py:" in game.log
    assert "_sing" in (baluarte_home / "last-error.log").read_text()
    game.click("Dialog/.../to_title")
    assert "Resume" in game.wait_for_scene("title"), "the battle was saved"
    game.kill()


def test_a_wrong_data_file_gets_one_message_and_a_failing_status(engine, project_copy):
    towers = project_copy / "python/baluarte_rules/campaign/data/towers.toml"
    towers.write_text(towers.read_text().replace("damage =", "damge =", 1))
    result = run_godot(engine, project_copy, "--", "forest-1", "--bot=idle", "--headless")
    assert result.returncode == 2 and "Traceback" not in result.stdout
    assert "towers.toml" in result.stdout and "damge" in result.stdout


def test_damaged_files_never_block_the_menu_or_lose_progress(start_game, baluarte_home):
    profile_before(baluarte_home, "forest-3")
    (baluarte_home / "profile.json").write_text('{"format": "balu')
    save = baluarte_home / "saves" / "1_forest-3.baluarte"
    save.parent.mkdir()
    save.write_bytes(b"\x1f\x8b broken")
    game = start_game()
    assert "its backup was used" in game.wait_for("Dialog/.../ok").text
    game.click("Dialog/.../ok")
    assert "has been left as it is" in game.click("Resume").text
    game.click("Dialog/.../ok")
    game.click("Campaign")
    assert game.wait_for_scene("stage_map")["TotalStars"].text.startswith("4 /")
    assert save.read_bytes() == b"\x1f\x8b broken"
    assert open_profile(baluarte_home).value.has_won("forest-2")


def test_a_save_of_any_mode_that_strays_leads_back_to_the_menu(start_game, baluarte_home):
    """These pass the first look, so the battle's scene is already open when they fail."""
    open_settings(baluarte_home).update(lambda _: Settings(reduced_motion=True))
    profile_before(baluarte_home, "forest-3")
    open_profile(baluarte_home).update(lambda profile: profile.with_achievements(["first-watch"]))
    (baluarte_home / "saves").mkdir()
    before = {path: path.read_bytes() for path in baluarte_home.glob("*.json")}
    game = start_game()
    for stage in ("daily", *OTHER_MODES):
        recording = record(play(any_session(stage), 4).match)
        save = Library(baluarte_home).new_save(stage)
        before[save] = encode_recording(replace(recording, orders=recording.orders[:-1]))
        save.write_bytes(before[save])
        game.click("Recordings")
        game.click("Row1/.../Resume")
        screen = game.wait_until(lambda s: "Dialog/.../ok" in s and "Campaign" in s and not s.busy)
        assert "does not play as it was recorded" in screen.text
        game.click("Dialog/.../ok")
    game.close()
    assert {path: path.read_bytes() for path in baluarte_home.rglob("[!.]*.*")} == before


def test_a_save_that_fails_on_leaving_or_quitting_is_told_and_tried_again(start_game, tmp_path):
    home = tmp_path / "José Ñ" / "遊戲"
    library = Library(home)
    game = start_game("forest-1", "--speed=0.5", env={"BALUARTE_HOME": str(home)})

    def break_the_folder_with_time_unsaved():
        buy(Mouse(game), "Plot1", "base")
        game.wait_until(lambda _: library.saves())
        game.press("m")
        shutil.rmtree(library.saves_folder)
        library.saves_folder.write_text("a file in the way")

    break_the_folder_with_time_unsaved()
    game.click("Restart")
    game.click("Dialog/.../yes")
    text = game.wait_for("Dialog/.../ok").text
    assert "Saving failed" in text and "José Ñ/遊戲" in text
    library.saves_folder.unlink()
    game.click("Dialog/.../ok")

    break_the_folder_with_time_unsaved()
    game.ask_to_close()
    assert "Saving failed" in game.wait_for("Dialog/.../ok").text
    library.saves_folder.unlink()
    game.close()
    assert len(read_recording(library.saves()[0]).orders) == 1
