"""`baluarte check`: finds the mistakes in data files."""

from pathlib import Path
from typing import Annotated

import typer

from baluarte.app import packs
from baluarte.app.mode_description import descriptions
from baluarte.cli.errors import CommandError
from baluarte.toolchain import project
from baluarte_rules import MAX_DATA_BYTES, Problem, check_content, check_file


def check(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Data files, folders of them, or packs.", show_default="all the game's data"
        ),
    ] = None,
    pack: Annotated[list[Path] | None, typer.Option(help="A pack: a folder or a zip.")] = None,
) -> None:
    """List every mistake in data files, with its file, key and cause."""
    problems = [] if files or pack else _own_problems()
    problems += [each for path in files or () if not _is_pack(path) for each in _problems(path)]
    _, broken = packs.load([*filter(_is_pack, files or ()), *(pack or ())])
    problems += [problem for mistakes in broken.values() for problem in mistakes]
    for problem in problems:
        print(problem, flush=True)
    if problems:
        raise CommandError(f"found {len(problems)} problem{'s' if len(problems) > 1 else ''}")
    print("No problems found.")


def _is_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or (path / "pack.toml").is_file()


def _own_problems() -> list[Problem]:
    problems = check_content()
    if project.is_checkout():
        for mode in descriptions().values():
            problems += mode.check_project(project.locate())
    return problems


def _problems(path: Path) -> list[Problem]:
    try:
        if path.is_dir():
            found = [each for each in sorted(path.rglob("*.[tT][oO][mM][lL]")) if each.is_file()]
            if not found:
                return [Problem(str(path), "", "holds no .toml files")]
            return [problem for each in found for problem in _problems(each)]
        with path.open("rb") as file:
            return check_file(str(path), file.read(MAX_DATA_BYTES + 1))
    except OSError as error:
        return [Problem(str(path), "", f"cannot be read: {error.strerror}")]
