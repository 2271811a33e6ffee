"""Takes out of a Linux build the large parts that a 2D game never reaches."""

import re
import shutil
import struct
import tempfile
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

from baluarte.toolchain import compiler, process

_EMBREE_FUNCTION = re.compile(rb"\0(rtc[A-Z]\w+)(?=\0)")
_OPUS_FUNCTION = re.compile(rb"\0(opus_\w+)(?=\0)")
_ICU_PACKAGE = re.compile(rb"\xda\x27.{8}CmnD", re.DOTALL)
# Godot asks ICU only about breaks, scripts and case; official templates have no ICU data at all.
_UNUSED_ICU_ITEM = re.compile(
    rb"/(coll|curr|lang|rbnf|region|translit|unit|zone)/|\.(cnv|dict)$|^\w+/[a-z]{2,3}(_\w+)?\.res$"
)


def replace_embree(program: Path, folder: Path) -> None:
    """Swap the 40 MB ray tracer, which only 3D occlusion culling calls, for functions that trap."""
    for library in folder.glob("libembree*"):
        _replace_with_traps(library, _EMBREE_FUNCTION.findall(program.read_bytes()))


def replace_opus(folder: Path) -> None:
    """Likewise for 4 MB of codec. PulseAudio links it to read sound files, which nothing asks."""
    for library in folder.glob("libopus.so*"):
        _replace_with_traps(library, _OPUS_FUNCTION.findall(library.read_bytes()))


def _replace_with_traps(library: Path, functions: list[bytes]) -> None:
    names = sorted({name.decode() for name in functions})
    with tempfile.TemporaryDirectory() as work:
        source = Path(work, "traps.c")
        source.write_text("".join(f"void {n}(void) {{ __builtin_trap(); }}\n" for n in names))
        shutil.copyfile(compiler.shared_library(source, library.name), library)


def blank_unused_icu_data(folder: Path) -> None:
    """Zero ICU's calendars, currencies and the like, which it then takes to be missing."""
    for library in folder.glob("libicudata.so*"):
        data = bytearray(library.read_bytes())
        found = _ICU_PACKAGE.search(data)
        if found is None:
            continue
        header = found.start() - 2
        contents = header + struct.unpack_from("=H", data, header)[0]
        (count,) = struct.unpack_from("=I", data, contents)
        items = struct.iter_unpack("=II", data[contents + 4 : contents + 4 + 8 * count])
        for (name_at, start), (_, end) in pairwise(items):
            name = data[contents + name_at : data.index(0, contents + name_at)]
            if _UNUSED_ICU_ITEM.search(name):
                data[contents + start : contents + end] = bytes(end - start)
        library.write_bytes(data)


def strip_debug_information(binaries: Iterable[Path]) -> None:
    """Most of a self-built Python's size is this. It stays on a machine with no `strip`."""
    if tool := shutil.which("strip"):
        process.run([tool, "--strip-debug", *binaries], "strip Python")
