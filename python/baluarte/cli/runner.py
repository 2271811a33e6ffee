"""Runs the engine for a launch, from a checkout or an exported build."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NoReturn

from baluarte.app.files import START_FOLDER_VARIABLE
from baluarte.app.launch import Launch
from baluarte.cli.errors import CommandError

# One frame for each of the project's physics steps, and no waiting for the clock between them.
_FIXED_FPS = "20"
_SMALLEST_VIRTUAL_SCREEN = (1920, 1080)
# After these the engine runs on, and with nobody there to close it would do so for ever.
_FATAL = re.compile(
    r"SCRIPT ERROR|Traceback \(most recent|ERROR: (Can't open|Error loading extension"
    r"|Failed loading|GDExtension initialization)"
)
_GRACE_SECONDS = 3.0


def run(engine: Sequence[str], launch: Launch, folder: Path | None = None) -> None:
    """Play `launch` with the command `engine`, in `folder`; raise CommandError if it fails."""
    command = [*_screen(launch), *engine, *engine_options(launch), "--", *launch.to_args()]
    if not (launch.headless or launch.screenshot or launch.json):
        become(command, folder)
    shot_before = _modified_ns(launch.screenshot)
    watcher = _Watcher(command, folder, json_only=launch.json)
    status = watcher.wait(unattended=launch.headless or launch.screenshot is not None)
    if status > 0 and watcher.saw_message:
        sys.exit(status)
    if watcher.failed.is_set():
        raise CommandError("The game failed; its error is above.")
    if status != 0:
        cause = f"signal {-status}" if status < 0 else f"status {status}"
        raise CommandError(f"The game ended with {cause}.")
    if launch.screenshot:
        if _modified_ns(launch.screenshot) in (None, shot_before):
            raise CommandError(f"The game closed without saving {launch.screenshot}.")
    elif launch.json and not watcher.saw_result:
        raise CommandError("The game closed before the match ended, so there is no result.")


def engine_options(launch: Launch) -> list[str]:
    """The engine's own arguments for a launch."""
    options = ["--no-header"]
    if launch.headless:
        options.append("--headless")
    else:
        options += audio_options(silent=launch.screenshot is not None)
        if launch.size:
            options += ["--windowed", "--resolution", "{}x{}".format(*launch.size)]
    if launch.headless or launch.screenshot:
        options += ["--fixed-fps", _FIXED_FPS]
    if launch.screenshot:
        options.append("--disable-vsync")
    return options


def audio_options(*, silent: bool = False) -> list[str]:
    """Picks the Dummy driver where the real ones would only fill the log with errors."""
    return ["--audio-driver", "Dummy"] if silent or not _has_sound() else []


def has_display() -> bool:
    """Whether a window has somewhere to open."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def become(command: Sequence[str], folder: Path | None = None) -> NoReturn:
    """Turn this process into `command`, which then gets its signals and gives its status."""
    environment = _environment()
    sys.stdout.flush()
    if sys.platform == "win32":
        sys.exit(subprocess.call(command, cwd=folder, env=environment))
    os.chdir(folder or ".")
    os.execvpe(command[0], list(command), environment)


def _environment() -> dict[str, str]:
    return {**os.environ, START_FOLDER_VARIABLE: str(Path.cwd())}


def _screen(launch: Launch) -> list[str]:
    if launch.headless or has_display():
        return []
    problem = "There is no display to open a window on (DISPLAY is not set)."
    if launch.screenshot is None:
        raise CommandError(
            f"{problem} Start the game from a desktop, or have a bot play without one: "
            "`play forest-1 --bot expert --headless --json`."
        )
    if not (shutil.which("xvfb-run") and shutil.which("xauth")):
        raise CommandError(f"{problem} For screenshots: `sudo apt install xvfb xauth libgl1`.")
    width, height = map(max, launch.size or (0, 0), _SMALLEST_VIRTUAL_SCREEN)
    return ["xvfb-run", "--auto-servernum", f"--server-args=-screen 0 {width}x{height}x24"]


def _has_sound() -> bool:
    if sys.platform != "linux" or os.environ.get("PULSE_SERVER"):
        return True
    session = os.environ.get("XDG_RUNTIME_DIR")
    if session and any(Path(session, name).exists() for name in ("pulse/native", "pipewire-0")):
        return True
    return any(Path("/dev/snd").glob("pcm*p"))


def _modified_ns(path: Path | None) -> int | None:
    return path.stat().st_mtime_ns if path and path.exists() else None


class _Watcher:
    """Passes on a running game's output, noting its result, messages and fatal errors."""

    def __init__(self, command: Sequence[str], folder: Path | None, *, json_only: bool) -> None:
        self.failed = threading.Event()
        self.saw_result = False
        self.saw_message = False
        self._json_only = json_only
        # Its own group, so that a virtual screen ends along with the game.
        self._game = subprocess.Popen(
            command,
            cwd=folder,
            env=_environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )

    def wait(self, *, unattended: bool) -> int:
        """The game's exit status. An unattended game is ended soon after a fatal error."""
        relays = [
            threading.Thread(target=self._relay, args=streams, daemon=True)
            for streams in ((self._game.stdout, sys.stdout), (self._game.stderr, sys.stderr))
        ]
        endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
        handlers = {n: signal.signal(n, lambda number, _: sys.exit(128 + number)) for n in endings}
        try:
            for relay in relays:
                relay.start()
            while not self._has_ended(0.25):
                if unattended and self.failed.is_set():
                    self._has_ended(_GRACE_SECONDS)
                    break
        finally:
            self._stop()
            for number, handler in handlers.items():
                signal.signal(number, handler)
        for relay in relays:
            relay.join(_GRACE_SECONDS)
        return self._game.returncode

    def _has_ended(self, within_seconds: float) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._game.wait(within_seconds)
        return self._game.returncode is not None

    def _stop(self) -> None:
        if self._game.poll() is None and sys.platform != "win32":
            os.killpg(self._game.pid, signal.SIGTERM)
            self._has_ended(_GRACE_SECONDS)
        self._game.kill()
        self._game.wait()

    def _relay(self, source: IO[bytes], usual: IO[str]) -> None:
        with source:
            for raw in source:
                # Printing puts the system's own line ending back.
                line = raw.decode(errors="replace").replace("\r\n", "\n")
                is_result = _is_result(line)
                if is_result:
                    self.saw_result = True
                if line.startswith("baluarte: "):
                    self.saw_message = True
                if _FATAL.match(line):
                    self.failed.set()
                target = sys.stdout if is_result else sys.stderr if self._json_only else usual
                # Keep reading even if nobody listens, or the game blocks on a full pipe.
                with suppress(OSError):
                    print(line, end="", file=target, flush=True)


def _is_result(line: str) -> bool:
    try:
        return line.startswith("{") and "hash" in json.loads(line)
    except ValueError:
        return False
