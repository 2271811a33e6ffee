import json

import pytest

from tests.toolchain import fakes
from tests.toolchain.command import baluarte, png_size


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("paly", "No such command 'paly'"),
        ("play forst-1", "did you mean 'forest-1'?"),
        ("play --sped 2", "--speed"),
        ("play forest-1 --seed", "requires an argument"),
        ("play forest-1 --speed 3", "--speed must be one of"),
        ("bake --force", "No such option"),
        ("export amiga", "linux"),
        ("export linux --out .", "is not an earlier export"),
        ("setup", "Set GODOT to"),
    ],
)
def test_bad_input_gets_one_message_before_any_set_up(run, tmp_path, monkeypatch, words, message):
    (tmp_path / "notes").touch()
    monkeypatch.chdir(tmp_path)
    status, out, error = run(*words.split())
    assert status != 0
    assert out == ""
    assert error.startswith("baluarte: ")
    assert message in error
    assert len(error.splitlines()) <= 2


def test_help_lists_every_command(run):
    _, listed, _ = run("--help")
    for name in (
        "play",
        "simulate",
        "replay",
        "balance",
        "check",
        "bake",
        "edit",
        "export",
        "godot",
    ):
        assert f" {name}  " in listed


def test_godot_gets_its_arguments_untouched_and_gives_its_status(tmp_path):
    code = '[ "$1" = --version ] && echo 4.6.stable.official || { printf "<%s>" "$@"; exit 5; }'
    engine = fakes.program(tmp_path / "godot", code)
    args = ["--path", "a b", "--help", "--", "x"]
    result = baluarte("godot", *args, GODOT=str(engine), XDG_CACHE_HOME=str(tmp_path))
    assert (result.returncode, result.stdout) == (5, "<--path><a b><--help><--><x>")


def test_godot_runs_on_this_project_from_any_folder(game_project, tmp_path):
    script = tmp_path / "where.gd"
    script.write_text(
        'extends SceneTree\nfunc _init():\n\tprint(ProjectSettings.globalize_path("res://"))\n\tquit()\n'
    )
    result = baluarte("godot", "--headless", "--no-header", "--script", script, cwd=tmp_path)
    assert result.stdout == f"{game_project}/\n"


@pytest.mark.parametrize("args", [[], ["play", "forest-1"], ["edit"]])
def test_a_window_with_no_display_gets_one_message_and_no_set_up_work(game_project, args):
    result = baluarte(*args)
    assert result.returncode == 1
    assert result.stderr.startswith("baluarte: There is no display")
    assert len(result.stderr.splitlines()) == 1


def test_a_screenshot_lands_in_the_users_folder_at_the_size_asked_for(game_project, tmp_path):
    options = "--screenshot", "título 1.png", "--size", "640x360", "--at", "0"
    result = baluarte("play", *options, cwd=tmp_path)
    assert (tmp_path / "título 1.png").stat().st_size > 100_000, "it shows only the curtain"
    assert result.returncode == 0, result.stderr
    assert png_size(tmp_path / "título 1.png") == (640, 360)


def test_a_headless_match_prints_the_line_that_simulate_gives(game_project, run):
    match = ["forest-1", "--bot", "idle"]
    played = baluarte("play", *match, "--headless", "--speed", "8")
    assert (played.returncode, played.stdout, played.stderr) == run("simulate", *match)
    assert "hash" in played.stdout


def test_bench_times_a_battle_under_fire_beside_the_baseline(game_project):
    result = baluarte("bench", "--enemies", "50", "--rounds", "1", "--json")
    assert result.returncode == 0, result.stderr
    figures = json.loads(result.stdout)
    assert figures["enemies"] == 50
    assert figures["shots"] > 100
    assert figures["ratio"] == pytest.approx(figures["frame_ms"] / figures["baseline_ms"], rel=0.05)
