"""Where a player's data lives, and writing it so that a crash leaves the old file or the new."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from baluarte.file_lock import lock
from baluarte.file_replace import replace

START_FOLDER_VARIABLE = "BALUARTE_START_FOLDER"
"""Names the user's folder for the game, because the engine leaves it for the project's."""
_DRAFT = re.compile(r"\..+\.[0-9]+\.tmp")
_UNLOCKED_SECONDS = 2  # A draft has no lock for a moment at each end of its life.


def home() -> Path:
    """The folder of all that the game stores."""
    moved = os.environ.get("BALUARTE_HOME")
    if moved:
        return Path(os.environ.get(START_FOLDER_VARIABLE, ""), moved).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("baluarte", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # Some file systems have no locks.
                lock(file, wait=False)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(folder: Path) -> None:
    """Raises OSError unless a file can be made in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    trial = folder / f".trial.{os.getpid()}.tmp"
    trial.touch()
    trial.unlink()


def clear_leftovers(folder: Path) -> None:
    """Removes the drafts of writes that were killed. One that is being written holds a lock."""
    for draft in folder.glob(".*.tmp"):
        with suppress(OSError):
            if not (_DRAFT.fullmatch(draft.name) and draft.is_file()):
                continue
            with draft.open("rb") as file:
                is_abandoned = lock(file, wait=False)
            if is_abandoned and abs(time.time() - draft.stat().st_mtime) > _UNLOCKED_SECONDS:
                draft.unlink()


def unused_name(path: Path, label: str) -> Path:
    """`profile.json` becomes the first free `profile.LABEL-N.json`."""
    names = (path.with_suffix(f".{label}-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other copies of the game out. The system lets go if this one dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        lock(file, wait=True)
        yield
