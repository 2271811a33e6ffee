"""What a player sees when something is wrong."""

from baluarte.app.profile import open_profile
from tests.engine_log import run_godot
from tests.scenes.campaign_player import profile_before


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
