"""`baluarte godot`: runs the engine with the user's own arguments."""

from itertools import takewhile
from typing import Annotated

import typer

from baluarte.cli import runner
from baluarte.toolchain.engine import find_or_fetch
from baluarte.toolchain.game import prepare


def godot(args: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    """Run Godot with these arguments, on this project unless --path names another."""
    args = args or []
    if "--path" in takewhile(lambda arg: arg not in ("--", "++"), args):
        runner.become([str(find_or_fetch().path), *args])
    runner.become([*prepare(tolerate_broken_assets=True).command, *args])
