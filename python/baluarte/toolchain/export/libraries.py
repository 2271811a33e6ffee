"""Gathers the shared libraries that a Linux build's programs and Python modules need."""

import json
import os
import platform
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from baluarte.toolchain import process
from baluarte.toolchain.errors import ToolchainError

# These work only with the loader that they were built with, so they travel or stay as one.
_GLIBC = re.compile(
    r"(libc|libm|libmvec|libdl|libpthread|librt|libutil|libanl|libresolv|libnss_(files|dns))"
    r"\.so\.\d+|ld-linux.*"
)
# Graphics and sound drivers, which are always the machine's, link these too.
_SHARED_WITH_DRIVERS = re.compile(
    r"lib(stdc\+\+|gcc_s|drm|gbm|xcb|X|wayland|asound|expat|ffi|zstd|z\.)"
)
_LISTED = re.compile(r"^\s*(\S+) => (.+?)(?: \(0x[0-9a-f]+\))?$", re.MULTILINE)


def loader(folder: Path) -> Path:
    """The dynamic loader among a Debian root's libraries."""
    return min(folder.glob("ld-linux*.so.*"))


def needed_in_root(program: Path, folder: Path) -> dict[str, Path]:
    """What `program` links, by name, as the Debian root with this library folder supplies it."""
    search = f"{folder}:{folder / 'pulseaudio'}"
    options = ["--inhibit-cache", "--library-path", search, "--list"]
    return _parse(
        process.run([loader(folder), *options, program], f"list what {program.name} links")
    )


def needed_on_this_machine(binaries: Iterable[Path]) -> dict[str, Path]:
    """What these programs and libraries link, by name."""
    return _parse(process.run(["ldd", *binaries], "list what Python links"))


def copy(libraries: dict[str, Path], target: Path) -> None:
    """Copy libraries under the names that they are linked by."""
    target.mkdir(exist_ok=True)
    for name, source in libraries.items():
        shutil.copyfile(source, target / name)
        forget_search_path(target / name)


def copy_glibc(folder: Path, target: Path) -> str:
    """Copy a Debian root's glibc, less its loader, and return its version, such as `2.43`."""
    target.mkdir()
    for source in folder.iterdir():
        if _GLIBC.fullmatch(source.name) and not source.name.startswith("ld-"):
            shutil.copyfile(source, target / source.name)
    banner = process.run([loader(folder), "--version"], "read glibc's version", env={"LC_ALL": "C"})
    version = re.search(r"version (\d+\.\d+)", banner)
    if version is None:
        raise ToolchainError(f"Could not read glibc's version in:\n{process.tail(banner)}")
    return version[1]


def note_versions(libraries: dict[str, Path], bundled_glibc: str, target: Path) -> None:
    """Write what the launcher needs to tell whether a machine's own libraries are as new."""
    files = {
        name: path.resolve().name
        for name, path in sorted(libraries.items())
        if _SHARED_WITH_DRIVERS.match(name)
    }
    glibc = bundled_glibc or platform.libc_ver()[1]
    target.write_text(json.dumps({"glibc": glibc, "files": files}, indent=1), encoding="utf-8")


def forget_search_path(library: Path) -> None:
    """Drop a library's own search path, which names this machine and hides the program's."""
    if process.patchelf(library, "--print-rpath").strip():
        process.patchelf(library, "--remove-rpath")


def search_in(program: Path, folder: Path) -> None:
    """Have `program`, and all that it loads, look in `folder` first, wherever both are moved."""
    relative = os.path.relpath(folder, program.parent)
    process.patchelf(program, "--force-rpath", "--set-rpath", f"$ORIGIN/{relative}")


def _parse(listing: str) -> dict[str, Path]:
    found = {}
    for name, path in _LISTED.findall(listing):
        # A module whose library this machine lacks cannot be one that the game uses.
        if path != "not found" and not _GLIBC.fullmatch(Path(name).name):
            found[name] = Path(path)
    return found
