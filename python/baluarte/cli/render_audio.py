"""`baluarte render-audio`: makes the Ogg files from their recipes and scores."""

from pathlib import Path
from typing import Annotated

import typer

from baluarte.cli.errors import CommandError

_CHECKOUT = Path(__file__).resolve().parents[3]


def render_audio(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]...", help="Effects or pieces; all if none is named."),
    ] = None,
) -> None:
    """Render effects and music from their recipes and scores, and print their figures."""
    if not (_CHECKOUT / "project.godot").is_file():
        raise CommandError("This command needs a checkout of the game.")
    try:
        from baluarte.toolchain.audio import library
    except ModuleNotFoundError as error:
        raise CommandError(
            f"Rendering needs the Python package {error.name}. In {_CHECKOUT}, run "
            "`.venv/bin/python -m pip install -c constraints.txt -e '.[audio]'`."
        ) from error
    for figures in library.render(_CHECKOUT, names or []):
        print(figures, flush=True)
