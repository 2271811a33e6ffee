import pytest

from tests.scenes.blank_pictures import copy_project
from tests.scenes.driver import Game


@pytest.fixture
def start_game(engine, game_project, blank_project, display, tmp_path):
    """Starts the game with `play`'s arguments. A run still going at the end must close cleanly."""
    games = []

    def start(*arguments, project=None, draws=False, **options):
        folder = tmp_path / f"run{len(games)}"
        project = project or (game_project if draws else blank_project)
        games.append(Game(engine, project, display, folder, *arguments, draws=draws, **options))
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
    """A copy of the imported game, with blank pictures, that the test may edit or break."""
    return copy_project(game_project, tmp_path / "copy", engine, may_edit=True)
