"""The shaders that draw crowds and effects agree with the Python and the scenes behind them."""

import json
import os
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from baluarte.app.settings import open_settings
from baluarte.toolchain.engine import private_settings
from baluarte_rules.campaign import MAGICS
from tests.engine_log import assert_clean

ENEMIES_SHADER = Path(__file__).parents[2] / "assets/shaders/crowd/enemy.gdshaderinc"
CROWD_SCRIPT = Path(__file__).parents[2] / "python/baluarte/nodes/campaign/crowd.py"


@pytest.fixture
def draw(engine, game_project, display):
    def draw(what, size, *arguments, project=game_project):
        options = ["--no-header", "--audio-driver", "Dummy", "--fixed-fps", "10"]
        options += ["--resolution", size, "--path", project]
        run = subprocess.run(
            [engine, *options, "--script", Path(__file__).with_name("drawing.gd"), *arguments],
            env={**os.environ, **private_settings(), "DISPLAY": display, "DRAWING": what},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=300,
        )
        assert_clean(run.stdout)
        return json.loads(run.stdout.partition("SEEN ")[2].splitlines()[0])

    return draw


def test_a_batch_looks_like_its_scene_and_an_unusual_scene_plays_itself(draw):
    seen = draw("batches", "64x64")
    assert [name for name, each in seen.items() if each["sprites"]] == ["edited"]
    assert sum(seen["halved"]["ink"]) / sum(seen["fire"]["ink"]) == pytest.approx(0.5, abs=0.1)
    for name, each in seen.items():
        assert sum(each["error"]) < sum(each["ink"]) / 15, name
        assert each["ink"][-1] == each["error"][-1] == 0, name


def test_a_tower_or_a_summon_looks_like_its_scene_and_an_unusual_one_plays_itself(draw):
    seen = draw("rigs", "64x64")
    assert [name for name, each in seen.items() if not each["meshes"]] == ["edited"]
    for name, each in seen.items():
        del each["error"][2]  # As an action ends, a player shows its last frame once more.
        assert max(each["error"]) < max(each["movement"]) / 6, name


def test_every_enemy_has_the_animations_that_its_atlas_needs(draw, blank_project):
    seen = draw("animations", "64x64", project=blank_project)
    assert len(seen) > 20
    assert [scene for scene, names in seen.items() if not {"walk", "attack"} <= set(names)] == []


def test_each_enemy_is_drawn_where_shots_and_clicks_look_for_it(draw, blank_project, tmp_path):
    battle = "ice-3", "--bot=idle", "--at=58", f"--screenshot={tmp_path}/unused.png"
    seen = draw("crowd", "960x540", "--", *battle, project=blank_project)
    assert {each["colour"] for each in seen} == {"ff00ff"}
    gaps = [each["from_core"] for each in seen]
    assert min(gaps) < 150 and max(gaps) > 400


def test_still_scenery_and_less_detail_cost_less_and_look_the_same(draw, tmp_path, baluarte_home):
    open_settings(baluarte_home).update(lambda old: replace(old, reduced_motion=True))
    battle = "forest-1", "--bot=idle", "--at=30", f"--screenshot={tmp_path}/unused.png"
    seen = draw("lighter", "480x270", "--", *battle)
    moving, still, _, moving_again = seen["objects"]
    assert still < moving / 2 and abs(moving_again - moving) < moving / 50
    assert seen["memory"][2] < seen["memory"][1] * 0.7
    assert max(seen["error"]) < 4, "of 255"


def test_a_packs_enemies_wear_their_sheets_or_stand_ins_and_burrow_as_mounds(draw, tmp_path):
    pack = shutil.copytree(Path(__file__).parents[2] / "docs/example-pack", tmp_path / "pack")
    rigs = ["biped", "heavy-biped", "shambler", "four-legged", "crawler"]
    entries = {rig: f'look = "{rig}"' for rig in rigs} | {
        "giant": 'look = "ice-heavy"\nheight = 220',
        "borrower": 'look = "ice-heavy"',
        "undrawn": 'look = "crawler"',
        "mole": "traits.burrower = { from_percent = 0, to_percent = 90 }",
    }
    for name in (*rigs, "giant"):
        (pack / f"art/enemies/{name.replace('-', '_')}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="288">'
            '<rect width="400" height="288" fill="#ff00ff"/></svg>'
        )
    with (pack / "enemies.toml").open("a") as file:
        for name, entry in entries.items():
            file.write(f'\n[enemies.{name}]\nweight = "medium"\nhealth = 9\nattack = 1\n{entry}\n')
    stage = pack / "stages/old-mill.toml"
    groups = ", ".join(f'{{ enemy = "{name}", count = 1, spacing = 1 }}' for name in entries)
    stage.write_text(
        stage.read_text().partition("[[waves]]")[0] + f"[[waves]]\ngroups = [{groups}]\n"
    )
    battle = "old-mill", f"--pack={pack}", "--bot=idle", "--at=26"
    seen = draw("looks", "480x270", "--", *battle, f"--screenshot={tmp_path}/unused.png")
    assert all(colour.endswith("ff") for _, colour in seen["kinds"][:-1])
    drawn = Counter(
        (height, colour == "ff00ffff")
        for height, colour in map(seen["kinds"].__getitem__, seen["drawn"])
    )
    on_rigs, giant, borrower, dummy, mound = (
        (74, True),
        (220, True),
        (102, False),
        (74, False),
        (36, False),
    )
    assert drawn == {on_rigs: 5, giant: 1, borrower: 1, dummy: 1, mound: 1}


def test_the_crowds_shader_knows_the_order_of_a_records_words_and_of_the_magics():
    constants = {
        name.lower(): int(value)
        for name, value in re.findall(r"const int (\w+) = (\d+);", ENEMIES_SHADER.read_text())
    }
    packed = re.findall(r"^ {16}enemy\.(\w+).*,$", CROWD_SCRIPT.read_text(), re.MULTILINE)
    words = *packed, "packed_at", "flags"
    assert [constants[word] for word in words] == list(range(constants["flags"] + 1))
    assert [constants[f"{magic}_mark"] for magic in MAGICS] == [0, 1, 2, 3]
