"""A stage that an artist adds, with no Python."""

import shutil

from baluarte.app.profile import Profile, open_profile
from tests.engine_log import assert_clean, run_godot

FIRST_LINES = 'name = "The Old Mill"\nenemies_of = "desert-1"\nopens_after = "forest-1"\n'
MARKER = '\n[node name="old_mill" type="Marker2D" parent="."]\nposition = Vector2(620, 760)\n'


def test_an_added_stage_is_baked_reached_from_the_map_and_continued(
    engine, project_copy, start_game, baluarte_home
):
    scenes = project_copy / "scenes/campaign/stages"
    waves = project_copy / "python/baluarte_rules/campaign/data/stages"
    shutil.copy(scenes / "forest_2.tscn", scenes / "old_mill.tscn")
    (waves / "old-mill.toml").write_text(FIRST_LINES + (waves / "forest-2.toml").read_text())
    with (project_copy / "scenes/menus/art/map_backdrop.tscn").open("a") as backdrop:
        backdrop.write(MARKER)
    baked = run_godot(engine, project_copy, "res://scenes/editor/bake.tscn")
    assert_clean(baked.stdout)
    assert baked.returncode == 0 and "old-mill: rewritten" in baked.stdout

    open_profile(baluarte_home).update(lambda _: Profile().with_win("forest-1", "normal", 2))
    game = start_game(project=project_copy)
    game.click("Campaign")
    assert game.wait_for_scene("stage_map")["TotalStars"].text == "2 / 105"
    game.click("old_mill")
    assert game.wait_for("Start")["Title"].text == "The Old Mill"
    game.click("Start")
    game.wait_for_scene("old_mill")
    game.click("Plot1")
    xp = game.click("Ring/.../base")["Xp"].text
    game.close()

    game = start_game(project=project_copy)
    game.click("Resume")
    game.wait_for_scene("old_mill")
    assert game.wait_for("Xp")["Xp"].text == xp
