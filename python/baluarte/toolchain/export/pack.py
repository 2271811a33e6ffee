"""The pack: the project's scenes and imported assets in one file."""

import shutil
from pathlib import Path

from baluarte.toolchain import bridge, importer, progress
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.game import Game
from baluarte.toolchain.lock import locked

# Tells the export plugin that Python will be added to this pack.
_FOR_BUILD = "--for-build"
_SHRINK = "--shrink"


def write(game: Game, preset: str, target: Path, *, quick: bool) -> None:
    """Export the pack with a preset of export_presets.cfg. Unless `quick`, pictures shrink."""
    lock = game.project / bridge.FOLDER / "editor.lock"
    with locked(lock), progress.step("Packing the game") as report:
        # The editor would reuse a converted scene even after one that it instantiates has changed.
        shutil.rmtree(game.project / ".godot/exported", ignore_errors=True)
        options: list[str | Path] = ["--export-pack", preset, target, "--", _FOR_BUILD]
        options += [] if quick else [_SHRINK]
        log = importer.run_editor(game.project, game.engine, report, *options)
    errors = importer.logged_errors(log)
    if errors or not target.is_file():
        raise ToolchainError(f"Godot could not pack the project.\n{errors}".strip())
