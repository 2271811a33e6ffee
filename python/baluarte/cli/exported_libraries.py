"""Has a Linux build use the machine's own copy of a library that its drivers share, if as new.

A process holds one copy of each library, and a graphics driver fails on one older than its own.
"""

import json
import os
import re
from pathlib import Path


def prefer_the_machines(runtime: Path, glibc: str) -> None:
    """Set LD_PRELOAD for the engine. `glibc` is the machine's version of that, such as `2.41`."""
    multiarch = f"{os.uname().machine}-linux-gnu"
    for folder in map(Path, (f"/usr/lib/{multiarch}", "/usr/lib64", "/usr/lib")):
        if (folder / "libc.so.6").exists():
            chosen = as_new(runtime / "library_versions.json", folder, glibc)
            preloaded = [*map(str, chosen), os.environ.get("LD_PRELOAD", "")]
            os.environ["LD_PRELOAD"] = " ".join(preloaded).strip()
            return


def as_new(versions: Path, folder: Path, glibc: str) -> list[Path]:
    """The libraries in `folder` that are no older than those that the file `versions` lists.

    Some files' numbers never change, and then glibc's tells which system is the newer.
    """
    bundled = json.loads(versions.read_bytes())
    return [
        folder / name
        for name, file in bundled["files"].items()
        if (folder / name).exists()
        and (_numbers((folder / name).resolve().name), _numbers(glibc))
        >= (_numbers(file), _numbers(bundled["glibc"]))
    ]


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", text.rpartition(".so")[2])]
