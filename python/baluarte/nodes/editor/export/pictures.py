"""Re-encodes large imported pictures as lossy WebP, which is how a build stays small."""

import hashlib
import re
import struct
from pathlib import Path

from godot import Image, ProjectSettings

_LARGE_BYTES = 100_000
_QUALITY = 0.9
_EFFORT_SETTING = "rendering/textures/webp_compression/compression_method"
_EFFORT = 2
_IMPORTED = re.compile(r'^path="(res://.+\.ctex)"$', re.MULTILINE)
# A .ctex has this header, then each mipmap's length and bytes.
_HEADER = struct.Struct("<4sI28xI4xI4x")
_KNOWN = (b"GST2", 1, 2)  # Its mark, its version, and WebP.


def shrunk(source: str) -> dict[str, bytes]:
    """The files that stand for this picture in a pack; none if it is to go in as it is."""
    note = _real(f"{source}.import").read_text(encoding="utf-8")
    imported = _IMPORTED.search(note)
    if imported is None or "\ncompress/mode=0\n" not in note:
        return {}
    data = _real(imported[1]).read_bytes()
    if len(data) < _LARGE_BYTES or _HEADER.unpack_from(data)[:3] != _KNOWN:
        return {}
    kept = _real(f"res://.godot/shrunk/{hashlib.sha256(data).hexdigest()}-{_QUALITY}")
    if not kept.is_file():
        kept.parent.mkdir(exist_ok=True)
        draft = kept.with_name("draft")
        draft.write_bytes(min(data, _as_lossy(data), key=len))
        draft.replace(kept)
    remap = note.partition("\n[deps]")[0]
    return {imported[1]: kept.read_bytes(), f"{source}.import": remap.encode()}


def _as_lossy(data: bytes) -> bytes:
    parts, at = [data[: _HEADER.size]], _HEADER.size
    # The project's own effort is the least, for the sake of quick imports.
    usual_effort = ProjectSettings.get_setting(_EFFORT_SETTING)
    ProjectSettings.set_setting(_EFFORT_SETTING, _EFFORT)
    try:
        for _ in range(_HEADER.unpack_from(data)[3] + 1):
            (length,) = struct.unpack_from("<I", data, at)
            image = Image()
            image.load_webp_from_buffer(data[at + 4 : at + 4 + length])
            webp = bytes(image.save_webp_to_buffer(True, _QUALITY))
            parts += [struct.pack("<I", len(webp)), webp]
            at += 4 + length
    finally:
        ProjectSettings.set_setting(_EFFORT_SETTING, usual_effort)
    return b"".join(parts)


def _real(path: str) -> Path:
    return Path(ProjectSettings.globalize_path(path))
