"""A stage's scene as its one source: baked for the rules, and edited by an artist."""

import re

from baluarte_rules import encode_recording, simulate
from tests.app.battles import two_tower_defeat
from tests.editor_plugin import edit
from tests.engine_log import assert_clean, play_headless, run_godot
from tests.toolchain.command import baluarte

GEOMETRY = "python/baluarte_rules/campaign/data/geometry/forest-1.toml"
SCENE = "scenes/campaign/stages/forest_1.tscn"


def test_no_baked_geometry_is_stale(game_project):
    result = baluarte("bake", "--check")
    assert result.returncode == 0 and "up to date" in result.stdout, result.stderr


def test_the_engine_plays_the_same_battle_as_simulate_and_a_bot_stores_nothing(
    engine, blank_project, baluarte_home
):
    result = play_headless(engine, blank_project, "ice-3", "--bot=expert")
    assert (result["outcome"], result["hash"]) == ("won", simulate("ice-3", "expert", 1).hash())
    assert list(baluarte_home.iterdir()) == []


def test_a_moved_marker_takes_effect_at_once_and_an_older_recording_still_plays(
    engine, project_copy, tmp_path
):
    recording, older = tmp_path / "before.baluarte", two_tower_defeat()
    recording.write_bytes(encode_recording(older))
    scene = project_copy / SCENE
    moved = re.sub(r'\[node name="Plot[12]".*\n.*\n\n', "", scene.read_text())
    scene.write_text(moved)

    idle = play_headless(engine, project_copy, "forest-1", "--bot=idle")
    assert idle["hash"] != simulate("forest-1", "idle", 1).hash()
    assert play_headless(engine, project_copy, f"--replay={recording}")["hash"] == older.hash
    stale = run_godot(engine, project_copy, "res://scenes/editor/bake.tscn", "--", "--check")
    assert stale.returncode == 1 and "forest-1: stale" in stale.stdout


def test_the_editor_warns_of_a_plot_on_the_road_and_bakes_on_save(engine, project_copy):
    body = """
        for file in Path(ProjectSettings.globalize_path("res://python")).glob("*/nodes/**/*.py"):
            ResourceLoader.load(ProjectSettings.localize_path(str(file)))
        assert root._get_configuration_warnings() == []
        on_road = root.get_node("Routes/Main").curve.sample_baked(900).snappedf(15)
        root.get_node("Plots/Plot1").position = on_road
        print("MOVED TO", [on_road.x / 15, on_road.y / 15])
        for _ in range(2000):
            if not root._get_configuration_warnings():
                yield
        assert root._get_configuration_warnings() == ["Plot1 is on the road."]
        EditorInterface.save_scene_as(root.scene_file_path, False)
    """
    log = edit(engine, project_copy, body, SCENE)
    assert_clean(log)
    assert re.search(r"MOVED TO (.*)", log)[1] in (project_copy / GEOMETRY).read_text()
    saved = (project_copy / SCENE).read_text()
    assert "stage.py" in saved and "Overlay" not in saved and "show_guides" not in saved


def test_a_stage_run_by_itself_plays(start_game):
    game = start_game(env={"PROBE_SCENE": "res://scenes/campaign/stages/desert_2.tscn"})
    game.click("Plot1")
    before = int(game.look()["Xp"].text.replace(",", ""))
    assert int(game.click("Ring/.../base")["Xp"].text.replace(",", "")) == before - 25
