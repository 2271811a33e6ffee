"""`baluarte export`: builds what players download."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from baluarte.cli.errors import CommandError
from baluarte.toolchain import project
from baluarte.toolchain.export import folder, linux, windows, windows_python
from baluarte.toolchain.export import template as templates
from baluarte.toolchain.game import prepare


class _System(StrEnum):
    LINUX = "linux"
    WINDOWS = "windows"


def export(
    system: Annotated[_System, typer.Argument(help="The system to build for.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder to make; build/SYSTEM unless given."),
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Make no archive, and shrink no pictures.")
    ] = False,
    template: Annotated[
        Path | None,
        typer.Option(metavar="EXE", help="Godot's Windows export template; fetched unless given."),
    ] = None,
    python: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="An installed Windows Python; fetched unless given."),
    ] = None,
) -> None:
    """Build a folder and an archive that play the game with no Python, Godot or checkout."""
    if system is _System.LINUX and (template or python):
        raise CommandError("--template and --python are for `export windows`")
    if system is _System.LINUX and sys.platform != "linux":
        raise CommandError("A Linux build has to be made on Linux: it bundles this Python.")
    if template is not None:
        windows.check_template(template)
    if python is not None:
        windows_python.check(python)
    top = project.locate()
    out = (out or (top if project.is_checkout() else Path()) / "build" / system).resolve()
    if out.is_relative_to(top / "python"):
        raise CommandError(f"{out} is among the scripts. Name another folder with --out.")
    folder.check_replaceable(out)
    game = prepare()
    if system is _System.LINUX:
        program, compressed = linux.PROGRAM, linux.ARCHIVE
        engine = templates.find_or_fetch(game.engine)
        with folder.replacing(out, compressed, compress=not quick) as build:
            linux.assemble(game, build, engine, quick=quick)
    else:
        program, compressed = windows.PROGRAM, windows.ARCHIVE
        template = template or templates.for_windows(game.engine)
        with folder.replacing(out, compressed, compress=not quick) as build:
            windows.assemble(game, build, template, python, quick=quick)
    print(f"Exported. Start it with {out / program}")
    if not quick:
        print(f"For players: {out / compressed} ({(out / compressed).stat().st_size / 1e6:.0f} MB)")
