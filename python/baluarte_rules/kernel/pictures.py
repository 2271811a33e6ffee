"""Measures a pack's pictures before anything draws them."""

import re
import struct
from collections.abc import Mapping
from xml.etree import ElementTree

from baluarte_rules.kernel.errors import Problem

MAX_SIDE_PIXELS = 4096
MAX_TOTAL_PIXELS = 64_000_000
MAX_SVG_BYTES = 1_000_000
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LENGTH = re.compile(rf"\s*([\d.]+(?:e[+-]?\d+)?)\s*({'|'.join(_PIXELS_IN)})\s*")


def picture_problems(pack: str, files: Mapping[str, bytes]) -> list[Problem]:
    problems = []
    pixels = 0.0
    for name, data in files.items():
        if not name.endswith((".png", ".svg")):
            continue
        try:
            width, height = _png_size(data) if name.endswith(".png") else _svg_size(data)
        except (ValueError, LookupError, ElementTree.ParseError) as error:
            problems.append(Problem(f"{pack}/{name}", "", f"cannot be drawn: {error}"))
            continue
        if not all(1 <= side <= MAX_SIDE_PIXELS for side in (width, height)):
            cause = f"is {width:g} x {height:g} pixels; each side must be 1 to {MAX_SIDE_PIXELS}"
            problems.append(Problem(f"{pack}/{name}", "", cause))
        else:
            pixels += width * height
    if pixels > MAX_TOTAL_PIXELS:
        cause = f"has more than {MAX_TOTAL_PIXELS // 10**6} million pixels of pictures"
        problems.append(Problem(pack, "", cause))
    return problems


def _png_size(data: bytes) -> tuple[float, float]:
    if not data.startswith(_PNG_START) or len(data) < len(_PNG_START) + 8:
        raise ValueError("it is not a PNG file")
    width, height = struct.unpack_from(">II", data, len(_PNG_START))
    return width, height


def _svg_size(data: bytes) -> tuple[float, float]:
    if len(data) > MAX_SVG_BYTES:
        raise ValueError(f"an SVG file may have up to {MAX_SVG_BYTES // 10**6} MB")
    root = ElementTree.fromstring(data)
    if root.tag.rpartition("}")[2] != "svg":
        raise ValueError("it is not an SVG file")
    for element in root.iter():
        links = [value for key, value in element.attrib.items() if key.endswith("href")]
        if not all(link.startswith("#") for link in links):
            raise ValueError("it links to or embeds another file; export it as a PNG")
    box = root.get("viewBox", "").replace(",", " ").split()
    if len(box) != 4:
        box = [""] * 4
    return _pixels(root.get("width", ""), box[2]), _pixels(root.get("height", ""), box[3])


def _pixels(length: str, in_view_box: str) -> float:
    if found := _LENGTH.fullmatch(in_view_box if length in ("", "100%") else length):
        return float(found[1]) * _PIXELS_IN[found[2]]
    raise ValueError("give it a width and a height in pixels")
