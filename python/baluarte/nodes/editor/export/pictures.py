"""Re-encodes imported pictures so that a build stays small. Only large ones lose anything."""

import hashlib
import re
import struct
from pathlib import Path

from godot import Image, ProjectSettings

_LARGE_BYTES = 100_000
_QUALITY = 0.9
_SETTINGS = "rendering/textures/webp_compression/"
# The project's own efforts are the least, for the sake of quick imports.
_EFFORTS = {"compression_method": 3, "lossless_compression_factor": 50}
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
    if len(data) < _HEADER.size or _HEADER.unpack_from(data)[:3] != _KNOWN:
        return {}
    is_lossy = len(data) >= _LARGE_BYTES
    recipe = repr((is_lossy, _QUALITY, _EFFORTS)).encode()
    kept = _real(f"res://.godot/shrunk/{hashlib.sha256(recipe + data).hexdigest()}")
    if not kept.is_file():
        kept.parent.mkdir(exist_ok=True)
        draft = kept.with_name("draft")
        draft.write_bytes(min(data, _re_encoded(data, is_lossy), key=len))
        draft.replace(kept)
    remap = note.partition("\n[deps]")[0]
    return {imported[1]: kept.read_bytes(), f"{source}.import": remap.encode()}


def _re_encoded(data: bytes, is_lossy: bool) -> bytes:
    parts, at = [data[: _HEADER.size]], _HEADER.size
    usual_efforts = {name: ProjectSettings.get_setting(_SETTINGS + name) for name in _EFFORTS}
    _set_efforts(_EFFORTS)
    try:
        for _ in range(_HEADER.unpack_from(data)[3] + 1):
            (length,) = struct.unpack_from("<I", data, at)
            image = Image()
            image.load_webp_from_buffer(data[at + 4 : at + 4 + length])
            webp = bytes(image.save_webp_to_buffer(is_lossy, _QUALITY))
            parts += [struct.pack("<I", len(webp)), webp]
            at += 4 + length
    finally:
        _set_efforts(usual_efforts)
    return b"".join(parts)


def _set_efforts(efforts: dict[str, int]) -> None:
    for name, effort in efforts.items():
        ProjectSettings.set_setting(_SETTINGS + name, effort)


def _real(path: str) -> Path:
    return Path(ProjectSettings.globalize_path(path))
