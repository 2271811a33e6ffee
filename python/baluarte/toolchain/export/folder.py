"""Where an export goes: it replaces an earlier export's files, and nothing else."""

import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from baluarte.file_replace import replace
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export import archive
from baluarte.toolchain.lock import locked

_MARKER = ".baluarte-export"
_STAGING = ".staging"


def check_replaceable(out: Path, ours: Collection[Path] = ()) -> None:
    """Raise unless `out` is new, an earlier export, or empty but for the files in `ours`."""
    if out.exists() and not out.is_dir():
        raise ToolchainError(f"{out} is a file. Export to a new or empty folder.")
    if out.is_dir() and set(out.iterdir()).difference(ours) and not (out / _MARKER).is_file():
        raise ToolchainError(
            f"{out} is not an earlier export, so it was left alone. "
            "Export to a new or empty folder."
        )


@contextmanager
def replacing(
    out: Path, archive_name: str, *, compress: bool, ours: Collection[Path] = ()
) -> Iterator[Path]:
    """Give a folder to build in, and move its entries into `out` if the build succeeds.

    Its archive goes with them. Without `compress`, the earlier build's archive is removed.
    """
    check_replaceable(out, ours)
    with locked(out / _MARKER, "Export to another folder."):
        # Keeps the editor from importing a build that is made inside the project.
        (out / ".gdignore").touch()
        staging = out / _STAGING
        shutil.rmtree(staging, ignore_errors=True)
        new, old = staging / "new", staging / "old"
        new.mkdir(parents=True)
        old.mkdir()
        try:
            yield new
            if compress:
                archive.write(new, staging / archive_name)
                replace(staging / archive_name, new / archive_name)
            else:
                (out / archive_name).unlink(missing_ok=True)
            for entry in list(new.iterdir()):
                if (out / entry.name).exists():
                    replace(out / entry.name, old / entry.name)
                replace(entry, out / entry.name)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
