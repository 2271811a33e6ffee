"""What the tests need to draw the game and click on it with no real screen."""

import ctypes.util
import os
import shutil
import sys

from baluarte.toolchain import apt, process
from baluarte.toolchain.errors import ToolchainError

_PROGRAMS = {"Xvfb": "xvfb", "xauth": "xauth", "xdotool": "xdotool"}
_LIBRARIES = {"GL": "libgl1", "GLX_mesa": "libglx-mesa0"}


def ensure() -> None:
    """Install Xvfb, xdotool and Mesa as root on Debian; elsewhere, say which are missing."""
    missing = [package for name, package in _PROGRAMS.items() if not shutil.which(name)]
    missing += [
        package for name, package in _LIBRARIES.items() if not ctypes.util.find_library(name)
    ]
    if not missing:
        return
    names = " ".join(missing)
    if not (apt.is_debian() and os.geteuid() == 0):
        raise ToolchainError(
            "The engine tests need Xvfb, xdotool and Mesa. On Debian or Ubuntu, supply what is "
            f"missing with `sudo apt install {names}`. The rules' tests need none of them: "
            "`python3 run.py test --quick`."
        )
    print(f"Installing {names}...", file=sys.stderr, flush=True)
    process.attempt(["apt-get", "-qq", "update"])
    process.run(
        ["apt-get", "-qq", "install", "--yes", "--no-install-recommends", *missing],
        f"install {names}",
        env={"DEBIAN_FRONTEND": "noninteractive"},
    )
