"""Moves a file over another, for the app and the toolchain. Uses only the standard library."""

import sys
import time
from pathlib import Path

_PAUSES_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.3, 0.5)


def replace(source: Path, target: Path) -> None:
    """`Path.replace`, which on Windows waits up to a second for others to close either file.

    Windows refuses to move an open file, and virus scanners open each new one for a moment.
    """
    for pause in _PAUSES_SECONDS if sys.platform == "win32" else ():
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)
