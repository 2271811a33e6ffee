"""Fixtures for every test. Imports wait inside them, so that tests/rules needs no toolchain."""

import gc
import os
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

XVFB_START_SECONDS = 30
OBJECTS_BETWEEN_COLLECTIONS = 50_000
ENGINE_FIXTURES = {"engine", "game_project", "display"}

# Every property test tries the same examples each time, however slow the machine.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
# Spare threads of NumPy's would only spin, on cores that the other workers need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_configure(config):
    config.addinivalue_line("markers", "engine: needs Godot or a screen, so --quick leaves it out")
    config.addinivalue_line("markers", "linux: uses sh, signals or the like, so others skip it")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if ENGINE_FIXTURES.intersection(item.fixturenames):
            item.add_marker("engine")
        if sys.platform != "linux" and item.get_closest_marker("linux"):
            item.add_marker(pytest.mark.skip(reason="needs Linux"))
    # The slow files go first, so that the workers end together on the quick ones.
    slow = {item.path for item in items if item.get_closest_marker("engine")}
    items.sort(key=lambda item: item.path not in slow)


def pytest_collection():
    gc.disable()


def pytest_collection_finish():
    """What has been imported lasts to the end, so the collector need never go through it."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()


@pytest.fixture(autouse=True)
def no_engine_unless_marked(request, monkeypatch):
    """Fails a quick test that looks for Godot, even on a machine that has it."""
    if not request.node.get_closest_marker("engine"):
        monkeypatch.setenv("GODOT", "this test needs the game_project fixture or the engine marker")


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart from pytest's own folders, all of which it lists whenever it makes another."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def baluarte_home(homes, monkeypatch):
    """Keeps each test away from the player's stored data, and from other tests'."""
    home = Path(tempfile.mkdtemp(prefix="home", dir=homes))
    monkeypatch.setenv("BALUARTE_HOME", str(home))
    return home


@pytest.fixture
def run(capsys):
    """Runs `baluarte ARGS` in this process, and gives its status, output and errors."""
    from baluarte.cli.main import main

    def run(*args):
        status = main([str(arg) for arg in args])
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def engine():
    """The path of the Godot executable."""
    from baluarte.toolchain.engine import find_or_fetch

    return find_or_fetch().path


@pytest.fixture(scope="session")
def game_project():
    """The path of this checkout, with its bridge built and its assets imported."""
    from baluarte.toolchain.game import prepare

    return prepare().project


@pytest.fixture(scope="session")
def blank_project(engine, game_project, tmp_path_factory):
    """The same game with blank pictures, which loads sooner, for tests that look at no pixel."""
    from tests.scenes.blank_pictures import copy_project

    return copy_project(game_project, tmp_path_factory.mktemp("blank"), engine, may_edit=False)


@pytest.fixture(scope="session")
def display(tmp_path_factory):
    """The DISPLAY of a 1920x1080 virtual screen."""
    import select
    import shutil
    import subprocess

    if shutil.which("Xvfb") is None:
        pytest.fail("Xvfb is missing: `python3 run.py test` installs it, or says how to.")
    log = tmp_path_factory.mktemp("xvfb") / "log"
    # Xvfb picks a free number itself, and prints it once it is ready.
    options = ["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with (
        log.open("w") as errors,
        subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, stderr=errors) as server,
    ):
        try:
            ready, _, _ = select.select([server.stdout], [], [], XVFB_START_SECONDS)
            number = server.stdout.readline().decode().strip() if ready else ""
            if not number:
                pytest.fail(f"Xvfb did not start:\n{log.read_text()}")
            yield f":{number}"
        finally:
            server.terminate()
