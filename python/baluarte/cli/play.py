"""`baluarte play`: plays in the engine."""

from pathlib import Path
from typing import Annotated

import typer

from baluarte.app import launch
from baluarte.cli.start import start


def _option(name: str) -> object:
    placeholder, meaning = launch.OPTIONS[name]
    return typer.Option(f"--{name}", metavar=placeholder, help=meaning, show_default=False)


# Values stay text here: `launch.parse` judges them, as it does for an exported build.
def play(
    stage: Annotated[str | None, typer.Argument(help=launch.STAGE_HELP)] = None,
    bot: Annotated[str | None, _option("bot")] = None,
    seed: Annotated[str | None, _option("seed")] = None,
    speed: Annotated[str | None, _option("speed")] = None,
    difficulty: Annotated[str | None, _option("difficulty")] = None,
    players: Annotated[str | None, _option("players")] = None,
    lang: Annotated[str | None, _option("lang")] = None,
    size: Annotated[str | None, _option("size")] = None,
    headless: Annotated[bool, _option("headless")] = False,
    screenshot: Annotated[str | None, _option("screenshot")] = None,
    at: Annotated[str | None, _option("at")] = None,
    json: Annotated[bool, _option("json")] = False,
    replay: Annotated[str | None, _option("replay")] = None,
    pack: Annotated[list[str] | None, _option("pack")] = None,
    talent: Annotated[list[str] | None, _option("talent")] = None,
) -> None:
    """Play in the engine, or watch a bot play."""
    values = {
        "bot": bot,
        "seed": seed,
        "speed": speed,
        "difficulty": difficulty,
        "players": players,
        "lang": lang,
        "size": size,
        "screenshot": screenshot,
        "at": at,
        "replay": replay,
    }
    args = [] if stage is None else [stage]
    args += [f"--{name}={value}" for name, value in values.items() if value is not None]
    args += [f"--pack={path}" for path in pack or ()]
    args += [f"--talent={name}" for name in talent or ()]
    args += [f"--{name}" for name, given in (("headless", headless), ("json", json)) if given]
    start(launch.parse(args, Path.cwd()))


def watch(path: Path, json: bool) -> None:
    """Show a recording in the game."""
    start(launch.parse([f"--replay={path}", *(["--json"] if json else [])], Path.cwd()))
