"""Godot from Debian's forky suite, unpacked in the cache and run on forky's own libraries."""

import shutil
from pathlib import Path

from baluarte.toolchain import apt, cache, process, progress
from baluarte.toolchain.errors import ToolchainError

_SUITE = "forky"
_PACKAGES = ["godot", "godot-template-release", "godot-template-debug"]
# apt resolves these for SDL, but a graphics driver has to be the machine's own.
_UNWANTED = ("mesa-libgallium_", "libllvm", "libz3-")
_ENTRY = "godot/debian"
_EDITOR = "usr/bin/godot"
TEMPLATE_NAME = "godot-template-debug"


def cached() -> Path | None:
    """The editor, if an earlier run fetched it."""
    folder = cache.root() / _ENTRY
    return folder / _EDITOR if cache.is_complete(folder) else None


def fetch() -> Path:
    """The editor, fetched unless it is cached. Its export templates sit beside it."""
    return cache.entry(_ENTRY, _install) / _EDITOR


def library_folder(program: Path) -> Path | None:
    """Where the glibc and libraries are of a Debian program under any root, the machine's too."""
    loaders = sorted(program.parent.parent.glob("lib/*-linux-gnu*/ld-linux*.so.*"))
    return loaders[0].parent if loaders else None


def _install(root: Path) -> None:
    if ":" in str(root):
        raise ToolchainError(
            f"Libraries cannot be loaded from {root}, because the path has a colon. "
            "Set XDG_CACHE_HOME to a folder without one."
        )
    downloads = cache.root() / "downloads/debian"
    with progress.step(f"Downloading Godot from Debian {_SUITE} (about 200 MB)"):
        packages = apt.Apt(downloads).for_suite(_SUITE).download_with_dependencies(_PACKAGES)
    with progress.step("Unpacking Godot") as report:
        for done, package in enumerate(packages):
            report(done, len(packages) + 1)
            if not package.name.startswith(_UNWANTED):
                apt.unpack(package, root)
        _link_to_own_libraries(root / _EDITOR)
    shutil.rmtree(downloads)


def _link_to_own_libraries(editor: Path) -> None:
    # Written into the binary because LD_LIBRARY_PATH would break the editor's child processes.
    libraries = library_folder(editor)
    if libraries is None:
        raise ToolchainError(f"Debian's packages hold no loader for {editor}.")
    loader = min(libraries.glob("ld-linux*.so.*"))
    search = f"{libraries}:{libraries / 'pulseaudio'}"
    process.patchelf(editor, "--set-interpreter", loader, "--force-rpath", "--set-rpath", search)
    # Its own runpath would override ours and find the machine's older PulseAudio.
    for pulse in libraries.glob("libpulse.so.0"):
        process.patchelf(pulse.resolve(), "--remove-rpath")
