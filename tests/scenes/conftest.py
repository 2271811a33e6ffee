import pytest

from tests.scenes.driver import Game


@pytest.fixture
def start_game(engine, game_project, display, tmp_path):
    """Starts the game with `play`'s arguments. A run still going at the end must close cleanly."""
    games = []

    def start(*arguments, **options):
        folder = tmp_path / f"run{len(games)}"
        games.append(Game(engine, game_project, display, folder, *arguments, **options))
        return games[-1]

    yield start
    try:
        for game in games:
            if game.process.poll() is None:
                game.close()
    finally:
        for game in games:
            game.kill()
