"""Runs a Windows build under Wine. With no template of Godot's, a small program stands in."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from baluarte.toolchain import cache, compiler, process
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export import windows, windows_python

_PLAY = ("wine", "cmd", "/c", "play.cmd")
# Runs inside the stand-in. A module loaded from anywhere else would hide a gap in the build.
_REPLAY = """\
import importlib, json, os, sys
from pathlib import Path
import baluarte_rules as rules

build = Path(sys.argv[1]).parent
for module in build.glob("runtime/python/DLLs/*.pyd"):
    importlib.import_module(module.stem)
for script in build.glob("runtime/scripts/baluarte/app/[!_]*.py"):
    importlib.import_module(f"baluarte.app.{script.stem}")
playback = rules.Replay(rules.decode_recording(Path(os.environ["PROOF_RECORDING"]).read_bytes()))
playback.run()
files = filter(None, (getattr(module, "__file__", None) for module in list(sys.modules.values())))
assert [file for file in files if not Path(file).is_relative_to(build)] == []
assert sys.platform == "win32"
print(json.dumps(playback.match.summary()), flush=True)
"""


def check_possible() -> None:
    """Raise unless this machine has Wine and a virtual screen."""
    if not all(map(shutil.which, ("wine", "xvfb-run", "xauth"))):
        raise ToolchainError(
            "The Windows proof needs Wine and Xvfb: `sudo apt install wine wine64 xvfb xauth`."
        )


def stand_in() -> Path:
    """The program that takes the template's place."""
    return compiler.for_windows(Path(__file__).with_name("stand_in.c"), "stand_in.exe")


def replay(build: Path, recording: Path) -> str:
    """All that is printed when the Python started by the entry library replays `recording`."""
    script = recording.with_name("replay.py")
    script.write_text(_REPLAY, encoding="utf-8")
    asked = {
        "PROOF_LIBRARY": windows_python.LIBRARY_NAME,
        "PROOF_SCRIPT": f"Z:{script}",
        "PROOF_RECORDING": f"Z:{recording}",
        "PYTHONHOME": "C:\\nowhere",
    }
    command: list[str | Path] = ["wine", build / windows.PROGRAM]
    return process.run(command, "replay under Wine", cwd=script.parent, env=_settings() | asked)


def launcher(build: Path, args: Sequence[str]) -> str:
    """All that play.cmd prints for these arguments."""
    return process.run([*_PLAY, *args], "run play.cmd under Wine", cwd=build, env=_settings())


def in_window(build: Path, args: Sequence[str]) -> str:
    """Likewise, on a virtual screen."""
    # Wine's desktop belongs to the screen that it started on, and lingers after its last program.
    process.run(["wineserver", "--wait"], "wait for Wine", env=_settings())
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24"]
    command = [*screen, *_PLAY, *args]
    return process.run(command, "open a window under Wine", cwd=build, env=_settings())


def _settings() -> dict[str, str]:
    return {
        "WINEPREFIX": str(cache.root() / "wine"),
        "WINEDEBUG": "-all",
        # No offers to download a browser or .NET, and no entries in the desktop's menu.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "LC_ALL": "C.UTF-8",
        "BALUARTE_HOME": "",
    }
