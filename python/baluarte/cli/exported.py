"""The command line of an exported build, which takes `play`'s arguments."""

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from baluarte.app import files, launch
from baluarte.cli import exported_menu, runner
from baluarte.cli.errors import CommandError

_ADD_TO_MENU = "--add-to-menu"


def main(engine: Sequence[str], engine_folder: Path, args: Sequence[str]) -> int:
    """Play `args` with the command `engine`, and return the exit status."""
    if "--help" in args or "-h" in args:
        print(launch.usage())
        if sys.platform == "linux":
            print(f"  {_ADD_TO_MENU:<20}Add the game to this desktop's menu, and quit.")
        return 0
    try:
        if sys.platform == "linux" and list(args) == [_ADD_TO_MENU]:
            print(f"Wrote {exported_menu.add(engine_folder.parent)}")
            return 0
        wanted = launch.parse(args, Path.cwd())
        if sys.platform == "linux" and not (wanted.headless or wanted.screenshot):
            _copy_errors_to(files.home() / "last-run.log")
        # The engine looks for the bridge in its working folder first, where a checkout has one.
        runner.run(engine, wanted, engine_folder)
    except (CommandError, launch.LaunchError, OSError) as error:
        print(f"baluarte: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _copy_errors_to(log: Path) -> None:
    """Keeps what a desktop would not show, such as why the graphics driver was refused.

    Godot's own log would serve, but it crashes the engine where it cannot be written.
    """
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_bytes(b"")
        reading, writing = os.pipe()
        subprocess.Popen(["tee", "-i", log], stdin=reading, stdout=sys.stderr)
        os.dup2(writing, sys.stderr.fileno())
