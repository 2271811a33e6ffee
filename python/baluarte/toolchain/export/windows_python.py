"""A Windows CPython: fetched or given, and copied into a build."""

import json
import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path

from baluarte.toolchain import cache, process, progress
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export import python_files

# This Python compiles the build's scripts, so the two must be of one minor version.
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
LIBRARY_NAME = f"python{VERSION.replace('.', '')}.dll"
_ADVICE = f"Give --python the folder of a 64-bit Windows Python {VERSION}."
_DLL_NAME = re.compile(rb"([\w.+-]{1,60}\.dll)\0", re.IGNORECASE)
_PART_OF_WINDOWS = ("api-ms-win-", "ucrtbase")


def check(home: Path) -> None:
    """Raise unless `home` is an installed Windows Python of this one's minor version."""
    for name in ("python.exe", LIBRARY_NAME, "Lib/os.py", "DLLs"):
        if not (home / name).exists():
            raise ToolchainError(f"{home} has no {name}. {_ADVICE}")
    licence(home)


def licence(home: Path) -> Path:
    """Python's own licence."""
    for path in sorted(home.glob("LICENSE*.txt")):
        return path
    raise ToolchainError(f"{home} has no LICENSE.txt. {_ADVICE}")


def fetch() -> Path:
    """On Windows, this Python. Elsewhere conda-forge's, which micromamba downloads and verifies."""
    if sysconfig.get_platform() == "win-amd64":
        check(Path(sys.base_prefix))
        return Path(sys.base_prefix)

    def build(folder: Path) -> None:
        if shutil.which("micromamba") is None:
            raise ToolchainError(f"Fetching a Windows Python needs micromamba on PATH. {_ADVICE}")
        places: list[str | Path] = ["--root-prefix", folder / "mamba", "--prefix", folder / "home"]
        wanted = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
        with progress.step(f"Downloading Python {VERSION} for Windows"):
            process.run(
                ["micromamba", "create", "--yes", *places, *wanted, f"python={VERSION}"],
                "download a Windows Python",
                env={"CONDA_OVERRIDE_WIN": "10", "MAMBA_REGISTER_ENVS": "false"},
            )

    return cache.entry(f"windows-python/{VERSION}", build) / "home"


def copy(home: Path, target: Path, unused: list[str]) -> set[Path]:
    """Copy the interpreter, less the unused files; return the DLLs that it took from `home`."""
    python_files.copy_standard_library(home / "Lib", target / "Lib", unused)
    shutil.copytree(home / "DLLs", target / "DLLs", ignore=shutil.ignore_patterns(*unused, "*.dll"))
    on_offer = {
        path.name.lower(): path
        for folder in ("Library/bin", "DLLs", ".")
        for path in (home / folder).glob("*.dll")
        if not path.name.lower().startswith(_PART_OF_WINDOWS)
    }
    core = _with_dependencies([home / "python.exe", home / LIBRARY_NAME], on_offer)
    # Packages built with a newer compiler expect this one to have come with Python.
    core |= set(home.glob("vcruntime140_1.dll"))
    modules = sorted((target / "DLLs").glob("*.pyd"))
    others = _with_dependencies(modules, on_offer) - core - set(modules)
    # Windows looks for a module's DLLs beside it or the game's program, not beside Python's.
    for paths, folder in ((core, target), (others, target / "DLLs")):
        for path in paths:
            shutil.copyfile(path, folder / path.name)
    return core | others


def copy_library_licences(home: Path, libraries: set[Path], folder: Path) -> None:
    """Copy the licences of conda's packages. python.org's one licence covers all its DLLs."""
    names = {os.path.relpath(path, home).replace(os.sep, "/") for path in libraries}
    for note in home.glob("conda-meta/*.json"):
        package = json.loads(note.read_bytes())
        if package["name"] == "python" or names.isdisjoint(package["files"]):
            continue
        texts = Path(package.get("extracted_package_dir", home), "info/licenses")
        if texts.is_dir():
            shutil.copytree(texts, folder / "libraries" / package["name"])
        else:
            print(f"No licence was found for {package['name']}: add it.", file=sys.stderr)


def _with_dependencies(binaries: list[Path], on_offer: dict[str, Path]) -> set[Path]:
    # Any DLL that a file names counts, which also finds those that it loads by hand.
    found, waiting = set(binaries), list(binaries)
    while waiting:
        for name in _DLL_NAME.findall(waiting.pop().read_bytes()):
            path = on_offer.get(name.decode().lower())
            if path is not None and path not in found:
                found.add(path)
                waiting.append(path)
    return found
