"""Scenes, resources and settings are committed as the editor saves them."""

from pathlib import Path

import pytest

from baluarte.toolchain import saved_form
from baluarte.toolchain.engine import find_or_fetch
from baluarte.toolchain.game import Game

ROOT = Path(__file__).parents[2]
# One for each script that runs in the editor. `baluarte resave --all --check` tries them all.
SAMPLES = (
    "project.godot",
    "scenes/campaign/enemies/forest_light.tscn",
    "scenes/campaign/magic/fire.tscn",
    "scenes/campaign/stages/forest_1.tscn",
    "scenes/hud/timeline_bar.tscn",
    "scenes/siege/stages/siege_yard.tscn",
)
BY_HAND = """[gd_scene format=3]
[ext_resource type="Texture2D" path="res://assets/art/icon.svg" id="icon"]
[node name="Badge" type="Sprite2D"]
texture = ExtResource("icon")
"""


def test_every_scene_and_resource_has_its_ids():
    assert saved_form.lacking_ids(ROOT) == [], "run `python3 run.py resave`"


def test_every_script_shader_and_asset_has_the_file_that_holds_its_uid():
    endings = {".py": ".uid", ".gdshader": ".uid", ".svg": ".import", ".ogg": ".import"}
    folders = [ROOT / name for name in ("python/baluarte/nodes", "assets", "scenes")]
    files = [path for folder in folders for path in folder.rglob("*") if path.suffix in endings]
    assert len(files) > 1000
    lacking = [path for path in files if not Path(f"{path}{endings[path.suffix]}").is_file()]
    assert lacking == [], "run `python3 run.py setup`, and commit what it writes"


@pytest.mark.parametrize(
    "damage", [(' uid="uid://a"', ""), (' uid="uid://b"', ""), ("//b", "//c"), (" unique_id=1", "")]
)
def test_a_missing_or_wrong_id_is_found_without_the_engine(tmp_path, damage):
    (tmp_path / "scenes").mkdir()
    (tmp_path / "a.py.uid").write_text("uid://b\n")
    scene = tmp_path / "scenes/a.tscn"
    scene.write_text(
        '[gd_scene format=3 uid="uid://a"]\n'
        '[ext_resource type="Script" uid="uid://b" path="res://a.py" id="1"]\n'
        '[node name="A" type="Node" unique_id=1]\n'
    )
    assert saved_form.lacking_ids(tmp_path) == []
    scene.write_text(scene.read_text().replace(*damage))
    assert saved_form.lacking_ids(tmp_path) == [scene]


def test_the_editor_changes_a_scene_written_by_hand_and_no_untouched_one(project_copy):
    badge = project_copy / "scenes/badge.tscn"
    badge.write_text(BY_HAND)
    files = [badge, *(project_copy / name for name in SAMPLES)]
    assert saved_form.resave(Game(project_copy, find_or_fetch()), files) == [badge]
    assert badge not in saved_form.lacking_ids(project_copy)
