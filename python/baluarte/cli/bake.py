"""`baluarte bake`: copies each stage's geometry from its scene to the rules."""

import sys
from typing import Annotated

import typer

from baluarte.cli.errors import CommandError
from baluarte.toolchain import importer, process
from baluarte.toolchain.game import prepare

_SCENE = "scenes/editor/bake.tscn"
# The scene quits in its first frames; the limit ends a run whose script could not start.
_FRAME_LIMIT = "600"


def bake(
    check: Annotated[
        bool, typer.Option("--check", help="Change nothing, and fail if a copy is stale.")
    ] = False,
) -> None:
    """Rewrite the rules' copy of each stage's geometry from its scene."""
    game = prepare()
    options = ["--headless", "--no-header", "--fixed-fps", "60", "--quit-after", _FRAME_LIMIT]
    command = [*game.command, *options, f"res://{_SCENE}", "--", *(["--check"] if check else [])]
    result = process.attempt(command)
    errors = importer.logged_errors(result.stdout)
    print(result.stdout, end="", file=sys.stderr if errors or result.returncode else sys.stdout)
    if result.returncode != 0:
        raise typer.Exit(max(result.returncode, 1))
    if errors:
        raise CommandError("Baking failed; its error is above.")
