"""The user's cache, and what keeps it whole when set-up is interrupted or run twice at once."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

import platformdirs

from baluarte.file_replace import replace
from baluarte.toolchain.lock import locked

_DONE_MARKER = ".complete"


def root() -> Path:
    """The folder for everything that set-up can fetch or build again."""
    # On every system, so that one piece of advice serves them all.
    if chosen := os.environ.get("XDG_CACHE_HOME"):
        return Path(chosen, "baluarte").absolute()
    return platformdirs.user_cache_path("baluarte", appauthor=False).absolute()


def digest(*parts: object) -> str:
    """A short name for these values, the same in every run."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def file_stamp(path: Path) -> tuple[str, int, int]:
    """Changes when the file does, without reading it."""
    status = path.stat()
    return str(path), status.st_size, status.st_mtime_ns


def is_complete(folder: Path) -> bool:
    """Whether `entry` finished building this folder."""
    return (folder / _DONE_MARKER).exists()


def entry(name: str, build: Callable[[Path], None]) -> Path:
    """The cache's folder of this name, filled by `build` unless an earlier run finished it."""
    folder = root() / name
    if is_complete(folder):
        return folder
    advice = "Make it writable, or set XDG_CACHE_HOME to a folder that is."
    with locked(folder.with_name(f"{folder.name}.lock"), advice):
        if not is_complete(folder):
            # Built in place, not renamed into place: unpacked programs record their own path.
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build(folder)
            (folder / _DONE_MARKER).touch()
    return folder


def copy_entry(folder: Path, target: Path) -> None:
    """Copy what an entry holds into `target`."""
    ignore = shutil.ignore_patterns(_DONE_MARKER)
    shutil.copytree(folder, target, ignore=ignore, dirs_exist_ok=True)


def read_text(path: Path) -> str | None:
    """A small file's text, or None if there is no such file."""
    try:
        return path.read_text(encoding="utf-8", errors="surrogateescape")
    except (FileNotFoundError, NotADirectoryError):
        return None


def write(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, so that a running engine never sees half of it."""
    data = content.encode(errors="surrogateescape") if isinstance(content, str) else content
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(data)
    replace(draft, path)
