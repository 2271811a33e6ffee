"""The command line of an exported build, which takes `play`'s arguments."""

import sys
from collections.abc import Sequence
from pathlib import Path

from baluarte.app import launch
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
        # The engine looks for the bridge in its working folder first, where a checkout has one.
        runner.run(engine, wanted, engine_folder)
    except (CommandError, launch.LaunchError, OSError) as error:
        print(f"baluarte: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
