"""Copies of the game whose pictures are blank, as decoding them is much of a scene test's work."""

import shutil
import struct
from pathlib import Path

from baluarte.toolchain import bridge

SOURCES = ("assets", "python", "scenes")
FEWEST_PIXELS = 20_000
# An imported picture has its size in its header, and is stretched to that.
HEADER = struct.Struct("<8xII20x")
RAW, RGBA8 = 0, 5
ONE_PIXEL = struct.pack("<IHHII4x", RAW, 1, 1, 0, RGBA8)


def copy_or_blank(source, target):
    if source.endswith(".ctex"):
        with Path(source).open("rb") as file:
            header = file.read(HEADER.size)
        width, height = HEADER.unpack(header)
        if width * height >= FEWEST_PIXELS:
            Path(target).write_bytes(header + ONE_PIXEL)
            return
    shutil.copy2(source, target)


def copy_project(project, copy, engine, *, may_edit):
    """Unless it may be edited, its sources are only links to the project's."""
    left_by_exports = shutil.ignore_patterns("exported", "shrunk")
    shutil.copytree(
        project / ".godot", copy / ".godot", ignore=left_by_exports, copy_function=copy_or_blank
    )
    for folder in SOURCES:
        if may_edit:
            shutil.copytree(project / folder, copy / folder)
        else:
            (copy / folder).symlink_to(project / folder)
    for file in ("project.godot", "default_bus_layout.tres"):
        shutil.copy2(project / file, copy / file)
    bridge.install(copy, engine)
    return copy
