"""Finds a Godot that can run the game, fetching one if the machine has none."""

import contextlib
import os
import re
import shutil
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from baluarte.toolchain import apt, cache, debian, process
from baluarte.toolchain.errors import ToolchainError

_OLDEST_MINOR = 6
_WANTED = f"Godot 4.{_OLDEST_MINOR} or a later 4.x"
_NAMES_ON_PATH = ("godot", "godot4")
_OFFICIAL_ENTRY = "godot/official"
_OFFICIAL_EDITORS = ("Godot*_linux.*", "Godot*_console.exe", "Godot.app/Contents/MacOS/Godot")
_VERSION = re.compile(r"^(\d+)\.(\d+)(?:\.\d+)?\.[a-z]\S*", re.MULTILINE)
_ANSWER_SECONDS = 60
_SETTINGS_FOLDERS = {
    "linux": {"XDG_CONFIG_HOME": "config", "XDG_DATA_HOME": "data", "XDG_CACHE_HOME": "cache"},
    "win32": {"APPDATA": "data", "LOCALAPPDATA": "cache"},
    "darwin": {"HOME": "home"},
}


@dataclass(frozen=True)
class Engine:
    """A Godot editor binary, and what its `--version` prints."""

    path: Path
    version: str

    @property
    def release(self) -> str:
        """The version as official downloads spell it, such as `4.6.3-stable`."""
        return re.sub(r"^([\d.]+)\.([a-z]\w*).*", r"\1-\2", self.version)


def find_or_fetch() -> Engine:
    """The first of: `$GODOT`, a recent Godot on PATH, the cached one, a newly fetched one."""
    if chosen := os.environ.get("GODOT"):
        try:
            return identify(Path(shutil.which(chosen) or chosen).expanduser())
        except ToolchainError as error:
            raise ToolchainError(f"{error}\nSet GODOT to {_WANTED}, or unset it.") from error
    for path in _on_path():
        try:
            return identify(path)
        except ToolchainError:
            continue
    if cached := debian.cached() or _cached_official():
        try:
            return identify(cached)
        except ToolchainError as error:
            raise ToolchainError(
                f"{error}\nDelete {cache.root() / 'godot'} to have Godot fetched again."
            ) from error
    try:
        return identify(debian.fetch() if apt.is_debian() else _fetch_official())
    except ToolchainError as error:
        raise ToolchainError(
            f"{error}\nTo supply Godot yourself, put {_WANTED} on PATH or set GODOT to it."
        ) from error


def identify(path: Path) -> Engine:
    """The engine at `path`, if it is one that the game runs on."""
    if not path.is_file():
        raise ToolchainError(f"There is no program at {path}.")
    path = path.absolute()
    # Remembered, because asking takes longer than all the other checks of a start together.
    note = cache.root() / "versions" / cache.digest(cache.file_stamp(path))
    answer = cache.read_text(note)
    if answer is None:
        answer = process.attempt([path, "--version"], timeout_seconds=_ANSWER_SECONDS).stdout
    found = _VERSION.search(answer)
    if found is None:
        raise ToolchainError(f"{path} does not answer as Godot.\n{process.tail(answer)}".strip())
    with contextlib.suppress(OSError):
        cache.write(note, found[0])
    if int(found[1]) != 4 or int(found[2]) < _OLDEST_MINOR:
        raise ToolchainError(f"{path} is Godot {found[0]}.")
    return Engine(path, found[0])


def private_settings() -> dict[str, str]:
    """Environment for set-up's own runs of the editor, which rewrites its settings on exit."""
    home = cache.root() / "editor"
    folders = _SETTINGS_FOLDERS.get(sys.platform, _SETTINGS_FOLDERS["linux"])
    return {variable: str(home / name) for variable, name in folders.items()}


def architecture() -> str:
    """The processor that this Python was built for, which may be emulated, as Godot spells it."""
    machine = sysconfig.get_platform().rpartition("-")[2]
    return {"amd64": "x86_64", "aarch64": "arm64"}.get(machine, machine)


def _on_path() -> list[Path]:
    found = (shutil.which(name, path=at) for at in os.get_exec_path() for name in _NAMES_ON_PATH)
    return [Path(path) for path in found if path]


def _cached_official() -> Path | None:
    folder = cache.root() / _OFFICIAL_ENTRY
    return _official_editor(folder) if cache.is_complete(folder) else None


def _fetch_official() -> Path:
    from baluarte.toolchain import official

    return _official_editor(official.fetch(_OFFICIAL_ENTRY, architecture()))


def _official_editor(folder: Path) -> Path:
    for pattern in _OFFICIAL_EDITORS:
        for editor in folder.glob(pattern):
            return editor
    raise ToolchainError(f"{folder} holds no Godot. Delete it to have Godot fetched again.")
