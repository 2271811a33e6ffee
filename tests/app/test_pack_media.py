"""A pack's pictures, sounds and texts, as far as they can be judged with no engine."""

import zlib
from pathlib import Path

import pytest

from baluarte.app import pack_media, pack_texts

ROOT = Path(__file__).parents[2]
OGG = (ROOT / "assets/audio/shot_a.ogg").read_bytes()
PO = 'msgid "form.sling.name"\nmsgstr "Honda {pequeña} 100% [b]"\n'


def chunk(body):
    return (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)


PNG = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + (1).to_bytes(4) * 2 + b"\x08\0\0\0\0")
PNG += chunk(b"IDAT" + zlib.compress(b"\0\0")) + chunk(b"IEND")


def test_sound_files_have_no_mistakes():
    files = {"a.ogg": OGG, "c.png": PNG, "text/es.po": PO.encode()}
    assert pack_media.problems(files) == []


@pytest.mark.parametrize(
    ("path", "data", "told"),
    [
        ("a.ogg", OGG[:-10], "cut short"),
        ("a.ogg", OGG.replace(b"\x01vorbis", b"OpusHea"), "not Ogg Vorbis"),
        ("a.png", PNG[:-5], "cut short"),
        ("a.png", PNG.replace(b"IDATx", b"IDATy"), "damaged"),
        ("text/es.po", PO.encode("utf-16"), "UTF-8"),
        ("text/es.po", PO[:-2].encode(), "line 2"),
        ("text/es.po", b'msgstr "Honda"', "line 1"),
        ("text/es.po", PO.encode() * 2, "form.sling.name: is given twice"),
        ("text/es.po", b'msgid "common.ok"\nmsgstr "{0}"', "common.ok: is not a text that"),
        ("text/es.po", PO.replace("Honda", "H" * 40).encode(), "longer than 40"),
        ("es.po", PO.encode(), "text/en.po"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_named_with_its_cause(path, data, told):
    (problem,) = pack_media.problems({path: data})
    assert problem.file == path and told in str(problem)


@pytest.mark.parametrize(
    "data",
    [
        PO.encode(),
        PO.replace("\n", "\r\n").encode("utf-8-sig"),
        ("# A note\n  " + PO.replace("Honda ", 'Honda "\n"').strip()).encode(),
    ],
)
def test_a_text_is_read_as_typed_however_it_was_saved(data):
    texts = pack_texts.merged([{"text/es_mx.po": data}])
    assert texts == {"form.sling.name": {"es": "Honda {pequeña} 100% [b]"}}
