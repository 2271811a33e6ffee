"""Has the editor do its part of an export: the pack of scenes and assets, and the program."""

from pathlib import Path

from baluarte.toolchain import bridge, importer, progress
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.game import Game
from baluarte.toolchain.lock import locked

# Tells the export plugin that the caller will add Python.
_FOR_BUILD = "--for-build"
_SHRINK = "--shrink"


def write(
    game: Game, preset: str, target: Path, *, quick: bool, template: Path | None = None
) -> None:
    """Export the pack with a preset of export_presets.cfg. Unless `quick`, pictures shrink.

    With a `template`, the target is the program, with the game's icon, and the pack lies beside it.
    """
    lock = game.project / bridge.FOLDER / "editor.lock"
    with locked(lock), progress.step("Packing the game") as report:
        if bridge.is_held_by_editor(game.project):
            raise ToolchainError("The editor is open. Close it, or use its Project > Export.")
        verb = "--export-release" if template else "--export-pack"
        options: list[str | Path] = [verb, preset, target, "--", _FOR_BUILD]
        options += [] if quick else [_SHRINK]
        options += [f"--template={template.absolute()}"] if template else []
        log = importer.run_editor(game.project, game.engine, report, *options, last_task="savepack")
    errors = importer.logged_errors(log)
    if errors or not target.with_suffix(".pck").is_file():
        raise ToolchainError(f"Godot could not pack the project.\n{errors}".strip())
