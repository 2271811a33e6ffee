"""The Python that the engine embeds: the one running this code, as a shared library."""

import ctypes
import shutil
import sys
import sysconfig
from pathlib import Path

from baluarte.toolchain import apt, cache, process, progress
from baluarte.toolchain.errors import ToolchainError

_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"


def executable() -> Path:
    """The interpreter behind any virtual environment; its place leads to the standard library."""
    return Path(getattr(sys, "_base_executable", sys.executable)).resolve()


def site_packages() -> list[Path]:
    """The folders that hold this environment's packages."""
    named = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
    folders = [sysconfig.get_path("purelib"), sysconfig.get_path("platlib"), *named]
    return [Path(folder) for folder in dict.fromkeys(folders)]


def shared_library() -> Path:
    """This Python's libpython, fetched if it is the system's own and apt has it."""
    import find_libpython

    if "WindowsApps" in Path(sys.base_prefix).parts:
        raise ToolchainError(
            "Windows lets no other program load the Microsoft Store's Python, so Godot cannot run "
            "it. Install Python from python.org, delete .venv, and start again with `py run.py`."
        )
    for candidate in map(Path, find_libpython.candidate_paths()):
        if candidate.is_file() and _is_this_python(candidate):
            return candidate.resolve()
    if not (apt.is_like_debian() and executable().parent == Path("/usr/bin")):
        raise ToolchainError(
            f"{executable()} has no shared library (libpython{_VERSION}), which Godot needs to "
            "run Python. Install your system's libpython package, or delete .venv and start again "
            "with a Python built with --enable-shared."
        )
    folder = cache.entry(f"libpython/{cache.digest(sys.version)}", _fetch_from_debian)
    return next(folder.glob(f"usr/lib/*/libpython{_VERSION}.so.1.0"))


def _is_this_python(library: Path) -> bool:
    # The search also finds other installations' libraries, which do not fit our standard library.
    try:
        return (
            ctypes.c_ulong.in_dll(ctypes.CDLL(str(library)), "Py_Version").value == sys.hexversion
        )
    except (OSError, ValueError):
        return False


def _fetch_from_debian(folder: Path) -> None:
    package = f"libpython{_VERSION}"
    installed = process.attempt(["dpkg-query", "-W", "-f=${Version}", f"python{_VERSION}-minimal"])
    version = installed.stdout if installed.returncode == 0 else None
    try:
        with progress.step(f"Downloading {package}"):
            apt.unpack(apt.Apt(folder / "apt").download(package, version), folder)
    except ToolchainError as error:
        raise ToolchainError(f"{error}\nSupply it with `sudo apt install {package}`.") from error
    shutil.rmtree(folder / "apt")
