"""`baluarte export`: builds what players download."""

import shutil
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from baluarte.cli.errors import CommandError
from baluarte.toolchain import project
from baluarte.toolchain import template as templates
from baluarte.toolchain.engine import find_or_fetch
from baluarte.toolchain.export import folder, linux, windows, windows_python
from baluarte.toolchain.game import Game, prepare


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
    finish: Annotated[Path | None, typer.Option(hidden=True)] = None,
) -> None:
    """Build a folder and an archive that play the game with no Python, Godot or checkout."""
    if finish is not None:
        _finish(system, finish.parent.resolve() / finish.name, template)
        return
    if system is _System.LINUX and (template or python):
        raise CommandError("--template and --python are for `export windows`")
    if system is _System.LINUX and sys.platform != "linux":
        raise CommandError("A Linux build has to be made on Linux: it bundles this Python.")
    if template is not None:
        windows.check_template(template)
    if python is not None:
        windows_python.check(python)
    top = project.locate() if project.is_checkout() else Path()
    out = (out or top / "build" / system).resolve()
    _check_outside_scripts(out)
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


def _finish(system: _System, program: Path, template: Path | None) -> None:
    """For the editor's Export dialog: make a build of the program and pack that it has written."""
    out, packed = program.parent, program.with_suffix(".pck")
    written = (program, packed)
    try:
        _check_outside_scripts(out)
        # No set-up is needed, and on Windows none could run beside the open editor.
        game = Game(project.locate(), find_or_fetch())
        stale_archive = linux.ARCHIVE if system is _System.LINUX else windows.ARCHIVE
        with folder.replacing(out, stale_archive, compress=False, ours=written) as build:
            if system is _System.WINDOWS:
                windows.bundle(game, build, program.name, windows_python.fetch())
            else:
                linux.bundle(game, build, templates.Template.at(template or program), packed)
                if program.name != linux.PROGRAM:
                    shutil.copy(build / linux.PROGRAM, build / program.name)
    except BaseException:
        # By themselves they would pass for a build, and not start.
        for path in written:
            path.unlink(missing_ok=True)
        raise
    print(f"Exported. Start it with {program}")


def _check_outside_scripts(out: Path) -> None:
    if out.is_relative_to(project.locate() / "python"):
        raise CommandError(f"{out} is among the scripts. Export to another folder.")
