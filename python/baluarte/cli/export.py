"""`baluarte export`: builds what players download."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from baluarte.toolchain.export import folder, linux
from baluarte.toolchain.game import prepare


class _System(StrEnum):
    LINUX = "linux"


def export(
    system: Annotated[_System, typer.Argument(help="The system to build for.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder to make; build/SYSTEM unless given."),
    ] = None,
) -> None:
    """Build a folder that plays the game with no Python, Godot or checkout."""
    if out is not None:
        folder.check_replaceable(out)
    game = prepare()
    launcher = linux.export(game, out or game.project / "build" / system)
    print(f"Exported. Start it with {launcher}")
