"""A lock between processes, for the app and the toolchain. Uses only the standard library."""

import sys
from typing import IO


def lock(file: IO[bytes], wait: bool) -> bool:
    """False if another process holds it. The system frees it when the file closes or we die.

    Windows waits 10 s at most, and then raises OSError.
    """
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except (BlockingIOError, PermissionError):
        if wait:
            raise
        return False
    return True
