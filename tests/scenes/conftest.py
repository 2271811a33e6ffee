import shutil

import pytest

from baluarte.toolchain import bridge
from tests.scenes.driver import Game


@pytest.fixture
def start_game(engine, game_project, display, tmp_path):
    """Starts the game with `play`'s arguments. A run still going at the end must close cleanly."""
    games = []

    def start(*arguments, project=game_project, **options):
        folder = tmp_path / f"run{len(games)}"
        games.append(Game(engine, project, display, folder, *arguments, **options))
        return games[-1]

    yield start
    try:
        for game in games:
            if game.process.poll() is None:
                game.close()
    finally:
        for game in games:
            game.kill()


@pytest.fixture
def project_copy(engine, game_project, tmp_path):
    """A copy of the imported game that the test may edit or break."""
    copy = tmp_path / "copy"
    left_by_exports = shutil.ignore_patterns("exported", "shrunk")
    for folder in ("assets", "python", "scenes", ".godot"):
        shutil.copytree(game_project / folder, copy / folder, ignore=left_by_exports)
    for file in ("project.godot", "default_bus_layout.tres"):
        shutil.copy2(game_project / file, copy / file)
    bridge.install(copy, engine)
    return copy
