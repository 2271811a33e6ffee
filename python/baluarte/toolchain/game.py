"""Makes the game ready to run: the one call that every engine command starts with."""

import importlib.util
import sys
from dataclasses import dataclass
from pathlib import Path

from baluarte.toolchain import bridge, cache, export_dialog, importer, project
from baluarte.toolchain.engine import Engine, find_or_fetch
from baluarte.toolchain.errors import ToolchainError

ICON = Path("assets/art/icon.svg")
_FONT = Path("assets/theme/fonts/FredokaOne-Regular.ttf")


@dataclass(frozen=True)
class Game:
    """The game's Godot project, and the engine that it is set up for."""

    project: Path
    engine: Engine

    @property
    def command(self) -> list[str]:
        """Runs the engine on the project; more engine arguments may follow."""
        return [str(self.engine.path), "--path", str(self.project)]


def prepare(*, tolerate_broken_assets: bool = False) -> Game:
    """Do whatever set-up is missing. With none missing this only compares file dates."""
    folder = project.locate()
    bridge.check_python(folder)
    game = Game(folder, find_or_fetch())
    bridge.install(game.project, game.engine)
    export_dialog.describe(game.project, game.engine)
    _place_font(game.project / _FONT)
    try:
        importer.import_if_changed(game.project, game.engine)
    except importer.ImportFailedError as error:
        if not tolerate_broken_assets:
            raise
        print(error, file=sys.stderr)
    return game


def font_files() -> Path:
    """The folder of the display font and its licence."""
    package = importlib.util.find_spec("font_fredoka_one")
    if package is None or package.origin is None:
        raise ToolchainError("The display font is missing: `pip install font-fredoka-one`.")
    return Path(package.origin).parent / "files"


def _place_font(target: Path) -> None:
    if not target.is_file():
        cache.write(target, (font_files() / target.name).read_bytes())
