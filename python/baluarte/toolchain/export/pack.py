"""The pack: the project's scenes and imported assets in one file."""

from pathlib import Path

from baluarte.toolchain import bridge, importer, progress
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.game import Game
from baluarte.toolchain.lock import locked


def write(game: Game, preset: str, target: Path) -> None:
    """Export the pack with a preset of export_presets.cfg."""
    lock = game.project / bridge.FOLDER / "editor.lock"
    with locked(lock), progress.step("Packing the game") as report:
        log = importer.run_editor(
            game.project, game.engine, report, "--export-pack", preset, target
        )
    errors = importer.logged_errors(log)
    if errors or not target.is_file():
        raise ToolchainError(f"Godot could not pack the project.\n{errors}".strip())
