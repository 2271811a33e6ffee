"""Starts the game from the checkout."""

from baluarte.app.launch import Launch
from baluarte.cli import runner
from baluarte.toolchain.game import prepare


def start(launch: Launch) -> None:
    """Set up whatever is missing, then play. A windowed game takes over this process."""
    # Set-up comes first, so that a machine with no screen is still made ready for other commands.
    runner.run(prepare().command, launch)
