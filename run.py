#!/usr/bin/env python3
"""Start here: `python3 run.py` sets the game up and opens it.

python3 run.py ARGS          runs `baluarte ARGS` (try --help)
python3 run.py test [ARGS]   runs every test, passing ARGS to pytest
python3 run.py test --quick  runs those that need no engine

On Windows, type `py` for `python3`.
"""

import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent
OLDEST_PYTHON = (3, 11)


def main(args: "list[str]") -> int:
    """Make the environment if it is missing, then hand over to the command."""
    if sys.version_info < OLDEST_PYTHON:
        return fail("Python 3.11 or later is needed; this is " + sys.version.split()[0] + ".")
    sys.path.insert(0, str(CHECKOUT / "python"))
    from baluarte.toolchain import environment
    from baluarte.toolchain.errors import ToolchainError

    try:
        if args[:1] == ["test"]:
            return test(environment.ensure(CHECKOUT, "test"), args[1:])
        return become(baluarte(environment.ensure(CHECKOUT)) + args)
    except (ToolchainError, OSError) as error:
        return fail(str(error))
    except KeyboardInterrupt:
        return fail("Interrupted. Run again to resume.", 130)


def test(python: Path, args: "list[str]") -> int:
    """Hand over to pytest. Unless `--quick`, set up the game and a virtual screen first."""
    from baluarte.toolchain import virtual_screen

    is_quick = "--quick" in args
    args = [arg for arg in args if arg != "--quick"]
    if not is_quick:
        virtual_screen.ensure()
        status = subprocess.call([*baluarte(python), "setup"])
        if status != 0:
            return status
    if not (args and Path.cwd().is_relative_to(CHECKOUT)):
        os.chdir(CHECKOUT)
    # One worker more than two cores fills the waits. Files go out in tests/conftest.py's order.
    workers = f"--numprocesses={2 if is_quick else 3}"
    args = args or [workers, "--dist=loadfile", "--no-loadscope-reorder"]
    if is_quick:
        args = ["-m", "not engine", *args]
    # As the game does, whatever the system's encoding. The variable is for the workers.
    os.environ["PYTHONUTF8"] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Each worker would compile every test anew.
    return become([str(python), "-E", "-P", "-X", "utf8", "-m", "pytest", *args])


def baluarte(python: Path) -> "list[str]":
    """The `baluarte` command, deaf to a stray PYTHONPATH and to modules in the user's folder."""
    return [str(python), "-I", "-X", "utf8", "-m", "baluarte"]


def become(command: "list[str]") -> int:
    """Replace this process with `command`, where the system can."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.call(command)


def fail(message: str, status: int = 1) -> int:
    """Show one message, and return the status to exit with."""
    print("baluarte: " + message, file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
