"""`baluarte screenshots`: the pictures in the README and the docs."""

import os
import tempfile
from typing import Annotated

import typer

from baluarte.app import launch
from baluarte.app.mode_description import descriptions
from baluarte.cli import runner
from baluarte.cli.errors import CommandError
from baluarte.toolchain.game import prepare

_PICTURES = {"title": "--at 2"} | {
    name: args for mode in descriptions().values() for name, args in mode.screenshots.items()
}


def screenshots(
    names: Annotated[
        list[str] | None, typer.Argument(help=f"Any of {', '.join(_PICTURES)}; all unless given.")
    ] = None,
) -> None:
    """Take the README's pictures again, into docs/images/."""
    for name in names or ():
        if name not in _PICTURES:
            raise CommandError(f"unknown picture {name!r}; choose from {', '.join(_PICTURES)}")
    game = prepare()
    folder = game.project / "docs" / "images"
    folder.mkdir(exist_ok=True)
    # An empty home, so that nobody's own settings or saves show.
    with tempfile.TemporaryDirectory() as home:
        os.environ["BALUARTE_HOME"] = home
        for name in names or _PICTURES:
            options = ["--lang=en", "--size=1600x900", f"--screenshot={name}.jpg"]
            runner.run(game.command, launch.parse([*_PICTURES[name].split(), *options], folder))
            print(folder / f"{name}.jpg")
