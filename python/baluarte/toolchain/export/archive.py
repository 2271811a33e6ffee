"""The file that players download: a build's folder, compressed on one thread."""

import lzma
import os
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from baluarte.toolchain import progress

_TOP_FOLDER = "baluarte"
# Most of a Linux build is machine code, which the first filter makes more regular.
_XZ_FILTERS = ({"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 6})


def write(build: Path, target: Path) -> None:
    """Archive what `build` holds under one top folder, as a .zip or else a .tar.xz."""
    paths = sorted(build.rglob("*"))
    with progress.step(f"Compressing {target.name}") as report:
        members = _members(build, paths, report)
        if target.suffix == ".zip":
            with zipfile.ZipFile(
                target, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False
            ) as zipped:
                for path, name in members:
                    zipped.write(path, name)
            return
        with (
            lzma.open(target, "wb", filters=_XZ_FILTERS) as stream,
            tarfile.open(fileobj=stream, mode="w") as tar,
        ):
            for path, name in members:
                tar.add(path, name, recursive=False, filter=_for_anyone)


def _members(build: Path, paths: list[Path], report: progress.Report) -> Iterator[tuple[Path, str]]:
    done, total = 0, sum(map(os.path.getsize, paths))
    for path in paths:
        yield path, f"{_TOP_FOLDER}/{path.relative_to(build).as_posix()}"
        done += path.stat().st_size
        report(done, total)


def _for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.isdir() or member.mode & 0o100 else 0o644
    return member
