from pathlib import Path

import pytest
from msgspec.structs import replace

from baluarte.app.campaign.stage_adding import blocking_step, remaining_steps, stage_problems
from baluarte_rules import campaign
from baluarte_rules.campaign import PLAY_ORDER


@pytest.mark.parametrize(
    ("scene", "said"),
    [
        ("scenes/campaign/stages/Old Mill.tscn", "a name like old_mill.tscn"),
        ("scenes/campaign/stages/old-mill.tscn", "a name like old_mill.tscn"),
        ("scenes/old_mill.tscn", "Save the scene in scenes/campaign/stages/"),
        ("scenes/campaign/stages/daily.tscn", "already has a stage called daily"),
        ("scenes/campaign/stages/old_mill.tscn", "copy a file as old-mill.toml"),
    ],
)
def test_a_scene_that_cannot_be_run_is_told_why(tmp_path, scene, said):
    assert said in blocking_step(tmp_path, scene)


def test_the_steps_go_as_they_are_done(tmp_path):
    def write(path, text=""):
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_text(text)

    write("python/baluarte_rules/campaign/data/stages/old-mill.toml")
    assert blocking_step(tmp_path, "scenes/campaign/stages/old_mill.tscn") is None
    save, mark = remaining_steps(tmp_path, "old-mill")
    assert "Save the scene" in save and "Marker2D named old_mill" in mark
    write("python/baluarte_rules/campaign/data/geometry/old-mill.toml")
    write("scenes/menus/art/map_backdrop.tscn", '[node name="old_mill" type="Marker2D" parent="."]')
    assert remaining_steps(tmp_path, "old-mill") == []


def test_the_games_own_stages_have_no_step_left():
    project = Path(__file__).parents[3]
    for stage in PLAY_ORDER:
        scene = f"scenes/campaign/stages/{stage.replace('-', '_')}.tscn"
        assert (project / scene).is_file()
        assert (blocking_step(project, scene), remaining_steps(project, stage)) == (None, [])


def test_check_reports_what_the_editor_warns_of(tmp_path, monkeypatch):
    def causes():
        return [problem.cause for problem in stage_problems(tmp_path)]

    project = Path(__file__).parents[3]
    assert stage_problems(project) == []
    scene = tmp_path / "scenes/campaign/stages/forest_1.tscn"
    scene.parent.mkdir(parents=True)
    scene.write_text((project / scene.relative_to(tmp_path)).read_text())
    assert "Marker2D named forest_1" in causes()[-1]
    geometry = campaign.baked_geometry("forest-1")
    on_road = replace(geometry, plots=(geometry.routes[0].points[40], *geometry.plots[1:]))
    monkeypatch.setattr(campaign, "baked_geometry", lambda _: on_road)
    assert "Plot1 is on the road." in causes()
    scene.write_text(scene.read_text() + 'metadata/not_baked = "core is off the map"\n')
    assert causes() == ["core is off the map"]
