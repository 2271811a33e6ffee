"""Makes the game ready to run: the one call that every engine command starts with."""

import importlib.util
import sys
from dataclasses import dataclass
from pathlib import Path

from baluarte.toolchain import bridge, cache, importer
from baluarte.toolchain.engine import Engine, find_or_fetch
from baluarte.toolchain.errors import ToolchainError

_CHECKOUT = Path(__file__).resolve().parents[3]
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
    if not (_CHECKOUT / "project.godot").is_file():
        raise ToolchainError(
            f"The Godot project is not in {_CHECKOUT}. This command needs a checkout of the game: "
            "start it there with `python3 run.py`."
        )
    game = Game(_CHECKOUT, find_or_fetch())
    bridge.install(game.project, game.engine)
    _place_font(game.project / _FONT)
    try:
        importer.import_if_changed(game.project, game.engine)
    except importer.ImportFailedError as error:
        if not tolerate_broken_assets:
            raise
        print(error, file=sys.stderr)
    return game


def _place_font(target: Path) -> None:
    if target.is_file():
        return
    package = importlib.util.find_spec("font_fredoka_one")
    if package is None or package.origin is None:
        raise ToolchainError("The display font is missing: `pip install font-fredoka-one`.")
    cache.write(target, (Path(package.origin).parent / "files" / target.name).read_bytes())
