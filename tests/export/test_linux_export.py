"""One real export, moved to an awkward path and run with nothing of the checkout's."""

import configparser
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from baluarte.toolchain import cache
from baluarte_rules import simulate
from tests.app.battles import OTHER_MODES
from tests.toolchain import fakes
from tests.toolchain.command import baluarte, png_size

MATCH = ["forest-1", "--bot", "expert", "--seed", "1", "--json"]


@pytest.fixture(scope="module")
def build(game_project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    result = baluarte("export", "linux", "--quick", "--out", "hecho aquí", cwd=folder)
    assert result.returncode == 0, result.stderr
    (folder / "José Ñ").mkdir()
    yield (folder / "hecho aquí").rename(folder / "José Ñ/遊戲")
    shutil.rmtree(folder)


@pytest.fixture
def start(build, tmp_path):
    """Runs the build through a link, with no Python on PATH, no locale and stray variables."""
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in ("dirname", "getconf", "mktemp", "readlink", "tail", "tee"):
        (tools / name).symlink_to(shutil.which(name))
    (tools / "baluarte").symlink_to(build / "baluarte")
    fakes.program(tools / "zenity", f'printf "%s\\n" "$@" >{tmp_path}/dialog')
    bare = {"PATH": tools, "HOME": tmp_path, "TMPDIR": tmp_path}
    bare |= {"PYTHONHOME": "/nowhere", "PYTHONPATH": "/nowhere"}

    def start(*args, cwd=tmp_path, **env):
        command = [tools / "baluarte", *args]
        return subprocess.run(
            command, cwd=cwd, env=bare | env, capture_output=True, text=True, timeout=300
        )

    return start


def test_the_build_wins_with_simulates_hash_on_its_own_python(start, build, game_project, tmp_path):
    # Started in the checkout, whose own bridge the engine would find first.
    trace = {"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": tmp_path / "loaded"}
    played = start(*MATCH, "--headless", "--speed", "8", cwd=game_project, **trace)
    assert (played.returncode, played.stderr) == (0, "")
    result = json.loads(played.stdout)
    assert result["outcome"] == "won"
    assert result["hash"] == json.loads(baluarte("simulate", *MATCH).stdout)["hash"]

    log = "".join(path.read_text() for path in tmp_path.glob("loaded.*"))
    loaded = {
        (build / "runtime" / path).resolve() for path in re.findall(r"calling init: (.+)", log)
    }
    assert build / "runtime/libgodot_python.so" in loaded
    outside = [path for path in loaded if not path.is_relative_to(build)]
    assert [path for path in outside if "python" in str(path)] == []
    assert [path for path in outside if path.is_relative_to(cache.root())] == []


def test_the_build_looks_for_python_files_only_inside_itself(build):
    lines = (build / "runtime/runtime.cfg").read_text().splitlines()
    paths = [Path(line.partition("=")[2]) for line in lines]
    assert len(paths) >= 4
    assert all(
        (build / "runtime" / path).resolve(strict=True).is_relative_to(build) for path in paths
    )
    assert [path for path in build.rglob("*") if path.is_symlink()] == []


def test_the_build_draws_a_battle_and_saves_it_in_the_users_folder(start, display, tmp_path):
    args = ["forest-1", "--bot", "expert", "--screenshot", "shot.png", "--size", "640x360"]
    result = start(*args, DISPLAY=display)
    assert result.returncode == 0, result.stderr
    assert "ERROR" not in result.stderr
    assert png_size(tmp_path / "shot.png") == (640, 360)


@pytest.mark.parametrize("stage", OTHER_MODES)
def test_the_build_has_all_that_each_other_mode_needs(start, stage):
    """Every symbol is bound at the start, so one that trimming the libraries lost would show."""
    played = start(stage, "--bot", "idle", "--headless", "--speed", "8", "--json", LD_BIND_NOW="1")
    assert (played.returncode, played.stderr) == (0, "")
    assert json.loads(played.stdout)["hash"] == simulate(stage, "idle").hash()


def test_the_build_answers_bad_input_and_help_as_play_does(start):
    result = start("forst-1")
    assert (result.returncode, result.stderr) == (1, baluarte("play", "forst-1").stderr)
    assert "--screenshot FILE" in start("--help").stdout


def take_log(dialog):
    log = Path(dialog.split()[-1])
    text = log.read_text()
    log.unlink()
    return text


@pytest.mark.parametrize(
    ("lost", "language", "words"),
    [
        ("python", "es_AR", ["no puede arrancar", "python3: No such file"]),
        ("packages/msgspec", "C", ["cannot start", "No module named 'msgspec'"]),
        ("runtime.cfg", "C", ["cannot start", "the configuration is missing"]),
        ("libgodot_python.so", "es_AR", ["no puede arrancar", "biblioteca que carga Python"]),
        ("scripts/baluarte/nodes/shell/game.py", "C", ["cannot start", "nodes.shell.game"]),
    ],
)
def test_a_build_with_a_part_missing_says_why_in_a_dialog_and_a_log(
    start, build, display, tmp_path, lost, language, words
):
    part = build / "runtime" / lost
    hidden = part.rename(tmp_path / "hidden")
    try:
        assert start(DISPLAY=display, LANG=language).returncode != 0
    finally:
        hidden.rename(part)
    shown = (tmp_path / "dialog").read_text()
    assert [word for word in words if word not in shown] == []
    assert words[-1] in take_log(shown)


def test_a_machine_without_opengl_3_3_gets_a_dialog_and_a_log(start, display, tmp_path):
    old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLES_VERSION_OVERRIDE": "2.0"}
    assert start(DISPLAY=display, BALUARTE_HOME=tmp_path, **old).returncode != 0
    assert "OpenGL" in (tmp_path / "dialog").read_text()
    assert "OpenGL" in (tmp_path / "last-run.log").read_text()


def test_a_data_folder_that_cannot_be_written_gets_a_dialog_and_a_log(start, display, tmp_path):
    (tmp_path / "file").touch()
    fakes.program(tmp_path / "bin/zenity", f'echo "$@" >{tmp_path}/dialog; kill $PPID')
    start(DISPLAY=display, HOME=tmp_path / "file")
    shown = (tmp_path / "dialog").read_text()
    assert "nothing that you play will be saved" in shown
    assert "Not a directory" in take_log(shown)


def test_the_build_carries_the_licence_of_each_part(build):
    words = {
        "Baluarte": "MIT License",
        "Fredoka One": "SIL OPEN FONT LICENSE",
        "Godot": "FreeType",
        "Instruments": "Frank Wen",
        "Python": "PYTHON SOFTWARE FOUNDATION",
        "cffi": "Permission is hereby granted",
        "msgspec": "Redistribution and use",
        "platformdirs": "Permission is hereby granted",
    }
    for name, word in words.items():
        assert word in (build / f"licences/{name}.txt").read_text()
    if (build / "runtime/glibc").is_dir():
        assert "GNU C Library" in (build / "licences/libraries/libc6.txt").read_text()


def test_the_build_adds_itself_to_the_menu_with_its_own_path(start, build, tmp_path):
    assert start("--add-to-menu").returncode == 0
    entry = configparser.ConfigParser()
    entry.read(tmp_path / ".local/share/applications/baluarte.desktop")
    assert entry["Desktop Entry"]["Exec"] == f'sh "{build}/baluarte"'
    assert "<svg" in Path(entry["Desktop Entry"]["Icon"]).read_text()
