import shutil
import subprocess

import pytest

from baluarte.toolchain import bridge, compiler, importer
from baluarte.toolchain.engine import identify
from baluarte.toolchain.errors import ToolchainError
from tests.toolchain import tiny_project


def set_up(project, engine):
    bridge.install(project, identify(engine))
    importer.import_if_changed(project, identify(engine))


def play(project, engine):
    """What the project prints, with stray Python variables set and no locale."""
    command = [engine, "--headless", "--no-header", "--quit-after", "10", "--path", project]
    env = {"HOME": str(project.parent), "PYTHONHOME": "/nowhere", "PYTHONPATH": "/nowhere"}
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory, engine):
    project = tiny_project.write(tmp_path_factory.mktemp("project") / "José Ñ/遊戲")
    set_up(project, engine)
    return project


@pytest.fixture
def moved(project, tmp_path):
    return shutil.copytree(project, tmp_path / "moved")


def test_one_set_up_lets_the_engine_run_python_with_no_environment(project, engine):
    assert play(project, engine) == "width 8\n"


def test_a_second_set_up_runs_no_program_and_writes_no_file(project, engine, monkeypatch, capsys):
    (project / "screenshot.png").touch()
    (project / "python/greeter.py").touch()
    before = {path: path.stat().st_mtime_ns for path in project.rglob("*")}
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: pytest.fail(f"ran {command}"))
    set_up(project, engine)
    assert {path: path.stat().st_mtime_ns for path in project.rglob("*")} == before
    assert capsys.readouterr() == ("", "")
    (project / "screenshot.png").unlink()


@pytest.mark.parametrize(
    "lost",
    [
        "python.gdextension",
        ".godot/extension_list.cfg",
        ".bridge/runtime.cfg",
        f".bridge/{bridge.LIBRARY_NAME}",
    ],
)
def test_a_lost_part_of_the_bridge_is_put_back(moved, engine, lost):
    bridge.install(moved, identify(engine))
    content = (moved / lost).read_bytes()
    (moved / lost).unlink()
    bridge.install(moved, identify(engine))
    assert (moved / lost).read_bytes() == content


def test_a_broken_picture_fails_every_set_up_until_it_is_redrawn(moved, engine):
    (moved / "assets/dot.svg").write_text("<svg")
    for _ in range(2):
        with pytest.raises(importer.ImportFailedError, match=r"assets/dot\.svg"):
            set_up(moved, engine)
    (moved / "assets/dot.svg").write_text(tiny_project.picture(16))
    set_up(moved, engine)
    assert play(moved, engine) == "width 16\n"


def test_a_compiler_error_is_shown(tmp_path, empty_cache):
    (tmp_path / "bad.c").write_text("#error out of tune\n")
    with pytest.raises(ToolchainError, match=r"(?s)Could not compile bad\.c.*out of tune"):
        compiler.shared_library(tmp_path / "bad.c", "bad.so")


def test_logged_errors_come_once_each_and_keep_a_long_tracebacks_cause():
    frames = '  File "a.py", line 1\n' * 500
    traceback = f"SCRIPT ERROR: Traceback (most recent call last):\n{frames}KeyError: 'cause'\n"
    log = (
        f"WARNING: mild\n   at: a\nERROR: bad\n   at: b\nchatter\nERROR: bad\n   at: b\n{traceback}"
    )
    lines = importer.logged_errors(log).splitlines()
    assert lines[:3] == ["  ERROR: bad", "     at: b", f"  {traceback.splitlines()[0]}"]
    assert lines[-1] == "  KeyError: 'cause'"
    assert len(lines) < 20
