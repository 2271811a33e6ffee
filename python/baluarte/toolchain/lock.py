"""Keeps two set-ups from doing the same work at once."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from baluarte.file_lock import lock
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
        if not lock(file, wait=False):
            print("Waiting for another set-up to finish...", file=sys.stderr, flush=True)
            while not lock(file, wait=False):
                time.sleep(_POLL_SECONDS)
        yield
