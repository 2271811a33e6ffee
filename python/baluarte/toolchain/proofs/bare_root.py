"""Runs a Linux build, read-only and unprivileged, in a Debian that has only its base packages."""

import os
import platform
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from baluarte.toolchain import apt, cache, process, progress
from baluarte.toolchain.errors import ToolchainError

_PLACE = "/mnt/José Ñ/遊戲"
# The mounts belong to this one process, and go with it.
_ENTER = """
set -e
root=$1 build=$2 place=$3
shift 3
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/tmp"
mount -t tmpfs tmpfs "$root/mnt"
mkdir -p "$root$place"
mount --bind -o ro "$build" "$root$place"
exec chroot --userspec=65534:65534 "$root" env -i HOME=/tmp PATH=/usr/bin "$place/baluarte" "$@"
"""


def check_possible() -> None:
    """Raise unless this machine can make and enter a bare root."""
    if not (apt.is_debian() and os.geteuid() == 0 and shutil.which("debootstrap")):
        raise ToolchainError("The Linux proof needs root on Debian, and `apt install debootstrap`.")


def make() -> Path:
    """The root, of this machine's own Debian release."""
    suite = platform.freedesktop_os_release()["VERSION_CODENAME"]

    def build(folder: Path) -> None:
        with progress.step(f"Making a bare Debian {suite}"), tempfile.TemporaryDirectory() as work:
            mirror = apt.Apt(Path(work)).mirror()
            # Unshared, so that an interrupted run leaves nothing mounted in the cache.
            debootstrap = ["unshare", "--mount", "debootstrap", "--variant=minbase"]
            process.run([*debootstrap, suite, folder / "root", mirror], "make a bare Debian")

    root = cache.entry(f"bare-root/{suite}", build) / "root"
    if found := [*root.glob("usr/bin/python*"), *root.glob("usr/lib/*/libpython*")]:
        raise ToolchainError(f"{root} is not bare: it has {found[0]}. Delete {root.parent}.")
    return root


def play(root: Path, build: Path, args: Sequence[str]) -> str:
    """All that the build prints when started inside `root` with these arguments."""
    command: list[str | Path] = ["unshare", "--mount", "sh", "-c", _ENTER, "sh", root, build]
    return process.run([*command, _PLACE, *args], "play in the bare root")
