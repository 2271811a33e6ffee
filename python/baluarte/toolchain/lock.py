"""Keeps two set-ups from doing the same work at once."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from baluarte.toolchain.errors import ToolchainError

_POLL_SECONDS = 0.1


@contextmanager
def locked(path: Path, advice: str = "Make it writable.") -> Iterator[None]:
    """Hold a lock between processes. The system frees it if its holder dies."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("ab")
    except OSError as error:
        message = f"Set-up cannot write in {path.parent}: {error.strerror}. {advice}"
        raise ToolchainError(message) from error
    with file:
        if not _try_lock(file):
            print("Waiting for another set-up to finish...", file=sys.stderr, flush=True)
            while not _try_lock(file):
                time.sleep(_POLL_SECONDS)
        yield


def _try_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
