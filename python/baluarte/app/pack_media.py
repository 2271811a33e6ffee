"""The mistakes in a pack's pictures, sounds and texts that can be told with no engine."""

import struct
import zlib
from collections.abc import Iterator, Mapping

from baluarte.app import pack_texts
from baluarte_rules import ContentError, Problem

_PNG_START = b"\x89PNG\r\n\x1a\n"
_OGG_PAGE = struct.Struct("<4sxB20xB")  # Its mark, its flags, and how many segments it has.
_LAST_PAGE = 4
_CUT_SHORT = "is damaged or cut short"


def problems(files: Mapping[str, bytes]) -> list[Problem]:
    """Of a pack's files, by path."""
    return [problem for path, data in sorted(files.items()) for problem in _of_file(path, data)]


def _of_file(path: str, data: bytes) -> Iterator[Problem]:
    suffix = path.rpartition(".")[2]
    if suffix == "po":
        try:
            pack_texts.read(path, data)
        except ContentError as error:
            yield from error.problems
    elif suffix in _FAULT_OF and (cause := _FAULT_OF[suffix](data)):
        yield Problem(path, "", cause)


def _png_fault(data: bytes) -> str | None:
    if not data.startswith(_PNG_START):
        return None  # The rules have refused it, as they measure each picture.
    at = len(_PNG_START)
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if zlib.crc32(data[at + 4 : end]).to_bytes(4) != data[end : end + 4]:
            break
        if data[at + 4 : at + 8] == b"IEND":
            return None
        at = end + 4
    return _CUT_SHORT


def _ogg_fault(data: bytes) -> str | None:
    if not data.startswith(b"OggS") or data[28:35] != b"\x01vorbis":
        return "is not Ogg Vorbis sound; export it as that, not as Opus or MP3"
    at = 0
    while at + _OGG_PAGE.size <= len(data):
        mark, flags, segments = _OGG_PAGE.unpack_from(data, at)
        at += _OGG_PAGE.size
        at += segments + sum(data[at : at + segments])
        if mark != b"OggS" or at > len(data):
            break
        if flags & _LAST_PAGE:
            return None
    return _CUT_SHORT


_FAULT_OF = {"png": _png_fault, "ogg": _ogg_fault}
