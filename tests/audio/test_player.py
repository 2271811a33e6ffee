"""The `Sound` autoload in the real engine, with the tree paused throughout."""

import json
import shutil
from pathlib import Path

import pytest

from baluarte.toolchain import bridge, importer
from baluarte.toolchain.engine import find_or_fetch
from tests.engine_log import NO_TEXT, assert_clean, run_godot

CHECKOUT = Path(__file__).parents[2]
SETTINGS = """config_version=5
[application]
run/main_scene="res://in_game.tscn"
[autoload]
Sound="*res://scenes/sound.tscn"
"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://python/in_game.py" id="1"]
[node name="InGame" type="Node"]
script = ExtResource("1")
"""
FAST = ("--fixed-fps", "20")


@pytest.fixture(scope="module")
def watch(tmp_path_factory, engine):
    """Runs a scenario of in_game.py in a project that holds only the game's sound."""
    project = tmp_path_factory.mktemp("sound")
    for folder in ("assets/audio", "assets/music", "python/baluarte"):
        shutil.copytree(CHECKOUT / folder, project / folder)
    for file in (*CHECKOUT.glob("scenes/**/sound*.tscn"), CHECKOUT / "default_bus_layout.tres"):
        copy = project / file.relative_to(CHECKOUT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    shutil.copy(Path(__file__).with_name("in_game.py"), project / "python")
    (project / "project.godot").write_text(SETTINGS + NO_TEXT)
    (project / "in_game.tscn").write_text(SCENE)
    bridge.install(project, engine)
    importer.import_if_changed(project, find_or_fetch())

    def watch(scenario, options=FAST):
        log = run_godot(engine, project, *options, "--", scenario, timeout=60).stdout
        assert_clean(log)
        return json.loads(next(line for line in log.splitlines() if line.startswith("{")))

    return watch


def test_effects_are_varied_limited_and_need_only_their_file(watch):
    seen = watch("effects")
    assert "assets/audio/kazoo.ogg is missing" in seen.pop("unknown")
    assert seen == {
        "started_of_forty": 1,
        "pitch_scale": pytest.approx(2 ** (1.5 / 12)),
        "bus_without_a_player": "Effects",
        "is_heard": True,
        "master_effect": "AudioEffectHardLimiter",
    }


def test_music_loads_when_asked_loops_and_cross_fades(watch):
    seen = watch("music")
    assert "assets/music/polka.ogg is missing" in seen.pop("unknown")
    expected = [
        "fades_in",
        "is_heard",
        "carries_on",
        "loops",
        "overlaps",
        "unloads",
        "falls_silent",
    ]
    assert seen == {"loaded_unasked": False} | dict.fromkeys(expected, True)


def test_any_button_clicks_and_ticks_unless_it_should_not(watch):
    assert watch("buttons") == {
        "connections": 1,
        "focus": True,
        "press": True,
        "hover": True,
        "hidden_focus": False,
        "silent_press": False,
        "disabled_hover": False,
    }


@pytest.mark.parametrize("options", [(), FAST, ("--audio-driver", "Dummy", *FAST)])
def test_quitting_while_everything_sounds_leaks_nothing(watch, options):
    assert watch("din", options) == {}


def test_the_game_loads_sound_before_anything_that_uses_it():
    autoloads = (CHECKOUT / "project.godot").read_text().partition("[autoload]")[2].split()
    assert [each.partition("=")[0] for each in autoloads[:3]] == ["StartCheck", "Sound", "Game"]
