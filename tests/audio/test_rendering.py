"""The notation, the loop's fold, and what `render-audio` says to bad input."""

import sys

import msgspec
import numpy as np
import pytest

from baluarte.cli import render_audio
from baluarte.cli.main import main
from baluarte.toolchain import audio
from baluarte.toolchain.audio import measures, mixdown, samples, score

KNOCK = '[knock]\nlufs = -25\nlayers = [{ kind = "strike", of = "wood", hz = 400, seconds = 0.1 }]'
SCORE = """
scale = "C D E F G A B"
step_seconds = 0.25
steps_per_bar = 4
steps_per_beat = 2
room_seconds = 1
parts.harp = { on = "harp" }
phrases.held = "1+2:4"
sections.only = { chords = "C | F G", dynamics = [0.8], backing.harp = "$held" }
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    for path, text in [("audio/recipes/door", KNOCK), ("music/scores/air", SCORE)]:
        (tmp_path / "assets" / path).parent.mkdir(parents=True)
        (tmp_path / f"assets/{path}.toml").write_text(text)
    (tmp_path / "project.godot").touch()
    monkeypatch.setattr(render_audio, "_CHECKOUT", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


def test_a_short_line_repeats_and_follows_the_chords():
    lines = score.written(msgspec.toml.decode(SCORE, type=score.Score))
    assert [(each.step, each.steps, each.keys) for each in lines] == [
        (0, 4, (48, 52)),
        (4, 2, (48, 53)),
        (6, 2, (50, 55)),
    ]


def test_what_rings_past_the_end_is_laid_over_the_start():
    assert mixdown.folded(np.arange(7.0), 3).tolist() == [0 + 3 + 6, 1 + 4, 2 + 5]


def test_the_seam_measure_tells_a_click_from_a_clean_loop():
    tone = np.sin(2 * np.pi * 100 * samples.times(1) + 1)
    assert measures.seam_jump(tone) < 1 < measures.seam_jump(tone[:-100])


def test_a_new_recipe_becomes_a_file_without_fluidsynth(project, capsys):
    assert main(["render-audio", "knock"]) == 0
    assert "knock" in capsys.readouterr().out
    made = samples.read(project / "assets/audio/knock.ogg")
    assert measures.loudest_moment_lufs(made) == pytest.approx(-25, abs=1)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("1+2:4", "1+2:3", "air: section only, part harp: bar 1 (1+2:3) is not 4 steps long"),
        ("1+2:4", "H4:4", "'H4' is not a note or a drum"),
        ("1+2:4", "C4:x", "cannot read 'C4:x'"),
        ("1+2:4", "r:4 | r:4 | r:4", "3 bars do not repeat into 2"),
        ("1+2:4", "-:4", "the score has no notes"),
        ("F G", "F Gdim", "'Gdim' is not a chord"),
        ("F G", "", "a bar has no chord"),
        ("$held", "$hold", "there is no phrase 'hold'"),
        ("backing.harp", "backing.lute", "not among the score's parts"),
        ('on = "harp"', 'on = "kazoo"', "'kazoo' is not 0 to 127"),
        ("room_seconds", "hall_seconds", "air.toml: Object contains unknown field"),
        ("scale =", "scale", "air.toml"),
    ],
)
def test_a_mistake_in_a_score_is_named_and_the_old_file_kept(
    project, capsys, right, wrong, message
):
    (project / "assets/music/scores/air.toml").write_text(SCORE.replace(right, wrong))
    (project / "assets/music/air.ogg").write_text("old")
    assert main(["render-audio", "air"]) == 1
    assert message in capsys.readouterr().err
    assert (project / "assets/music/air.ogg").read_text() == "old"


def test_an_unknown_name_lists_the_known_ones_and_renders_nothing(project, capsys):
    assert main(["render-audio", "knock", "knack"]) == 1
    assert "for knack. There are: knock, air." in capsys.readouterr().err
    assert not list(project.rglob("*.ogg"))


def test_two_recipes_may_not_share_a_name(project, capsys):
    (project / "assets/audio/recipes/gate.toml").write_text(KNOCK)
    assert main(["render-audio"]) == 1
    assert "gate.toml: another file has a recipe for knock" in capsys.readouterr().err


def test_missing_fluidsynth_says_what_to_install(project, capsys):
    assert main(["render-audio", "air"]) == 1
    assert "FluidSynth is missing. On Debian: `sudo apt install" in capsys.readouterr().err


def test_a_missing_sound_font_says_what_to_install(project, capsys, monkeypatch):
    (project / "fluidsynth").touch(0o755)
    monkeypatch.setenv("BALUARTE_SOUND_FONT", str(project / "absent.sf2"))
    assert main(["render-audio", "air"]) == 1
    assert "absent.sf2 is missing. On Debian" in capsys.readouterr().err


def test_a_missing_python_package_says_what_to_install(project, capsys, monkeypatch):
    monkeypatch.delattr(audio, "library", raising=False)
    monkeypatch.delitem(sys.modules, "baluarte.toolchain.audio.library", raising=False)
    monkeypatch.setitem(sys.modules, "msgspec", None)
    assert main(["render-audio"]) == 1
    assert "-e '.[audio]'" in capsys.readouterr().err
