"""`baluarte edit`: opens the Godot editor."""

from baluarte.cli import runner
from baluarte.cli.errors import CommandError
from baluarte.toolchain.game import prepare


def edit() -> None:
    """Open the Godot editor on the project."""
    # The editor is where a broken asset gets mended, so one must not keep it shut.
    game = prepare(tolerate_broken_assets=True)
    if not runner.has_display():
        raise CommandError("There is no display to open the editor on (DISPLAY is not set).")
    runner.become([*game.command, "--editor", *runner.audio_options()])
