"""The pictures and sounds of the packs that are on, decoded by the engine from their bytes."""

from collections.abc import Iterable, Mapping

from baluarte_rules import Problem
from godot import OK, AudioStreamOggVorbis, Image, ImageTexture, PackedByteArray

_files: dict[str, tuple[str, bytes]] = {}
"""The suffix and the bytes, by lower-case path less the suffix: a PNG replaces an earlier SVG."""


def use(packs: Iterable[Mapping[str, bytes]]) -> None:
    """Takes each pack's files, of which a later pack's replace an earlier one's."""
    _files.clear()
    for files in packs:
        for path, data in files.items():
            stem, _, suffix = path.rpartition(".")
            _files[_key(stem)] = suffix, data


def _key(stem: str) -> str:
    return stem.lower().replace("-", "_")


def has_picture(stem: str) -> bool:
    return _files.get(_key(stem), ("", b""))[0] in ("svg", "png")


def has_sound(stem: str) -> bool:
    return _files.get(_key(stem), ("", b""))[0] == "ogg"


def picture(stem: str) -> ImageTexture | None:
    """`STEM.svg` or `STEM.png`, treated as the game's own pictures are when they are imported."""
    image = _decoded_picture(*_files[_key(stem)]) if has_picture(stem) else None
    if image is None:
        return None
    image.convert(Image.FORMAT_RGBA8)
    image.fix_alpha_edges()
    image.generate_mipmaps()
    return ImageTexture.create_from_image(image)


def sound(stem: str) -> AudioStreamOggVorbis | None:
    """`STEM.ogg`."""
    return _decoded_sound(_files[_key(stem)][1]) if has_sound(stem) else None


def undecodable(files: Mapping[str, bytes]) -> list[Problem]:
    """The pictures and sounds of one pack that the engine refuses."""
    problems = []
    for path, data in files.items():
        suffix = path.rpartition(".")[2]
        if suffix in ("svg", "png") and _decoded_picture(suffix, data) is None:
            problems.append(Problem(path, "", "cannot be drawn; save it again as a plain PNG"))
        elif suffix == "ogg" and _decoded_sound(data) is None:
            problems.append(Problem(path, "", "cannot be played; save it again as Ogg Vorbis"))
    return problems


def _decoded_picture(suffix: str, data: bytes) -> Image | None:
    image = Image()
    load = image.load_svg_from_buffer if suffix == "svg" else image.load_png_from_buffer
    return image if load(PackedByteArray(data)) == OK else None


def _decoded_sound(data: bytes) -> AudioStreamOggVorbis | None:
    return AudioStreamOggVorbis.load_from_buffer(PackedByteArray(data))
