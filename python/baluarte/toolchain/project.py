"""Where the Godot project is: the checkout, or a copy of the one that the wheel carries."""

import shutil
import sys
from pathlib import Path

from baluarte.toolchain import cache, progress
from baluarte.toolchain.errors import ToolchainError

_SCRIPTS = Path(__file__).resolve().parents[2]
_CARRIED = "baluarte_project"
_PACKAGES = ("baluarte", "baluarte_rules", "godot")


def is_checkout() -> bool:
    """Whether this code runs from a checkout, rather than from an installed wheel."""
    return not (_SCRIPTS / _CARRIED).is_dir()


def locate() -> Path:
    """The project's folder, which set-up may write in."""
    if not is_checkout():
        return _copy_of_installed()
    if not (_SCRIPTS.parent / "project.godot").is_file():
        raise ToolchainError(
            f"The Godot project is not in {_SCRIPTS.parent}. Restore it, or install the game again."
        )
    return _SCRIPTS.parent


def assets() -> Path:
    """For reading only, which needs no copy of an installed project."""
    return (_SCRIPTS.parent if is_checkout() else _SCRIPTS / _CARRIED) / "assets"


def _copy_of_installed() -> Path:
    from importlib import metadata

    def build(folder: Path) -> None:
        ignore = shutil.ignore_patterns("__pycache__")
        with progress.step("Copying the project to the cache"):
            shutil.copytree(_SCRIPTS / _CARRIED, folder, ignore=ignore, dirs_exist_ok=True)
            for name in _PACKAGES:
                shutil.copytree(_SCRIPTS / name, folder / "python" / name, ignore=ignore)
            # An installation may be read-only, and a copy keeps its permissions.
            for path in (folder, *folder.rglob("*")):
                path.chmod(path.stat().st_mode | 0o200)

    # The record holds every file's hash, which tells two commits of one version apart.
    # The bridge is set up for one environment, so each has a copy of its own.
    installed = metadata.distribution("baluarte")
    key = cache.digest(installed.read_text("RECORD"), sys.prefix)
    return cache.entry(f"projects/{installed.version}-{key}", build)
