"""Numbers for a shader, as a texture that table.gdshaderinc reads."""

from array import array
from collections.abc import Iterable

from godot import Image, ImageTexture

WIDTH = 1024
_FLOATS_IN_ENTRY = 4


def table(numbers: Iterable[float]) -> ImageTexture:
    """Each four numbers in turn make one entry."""
    floats = array("f", numbers)
    rows = len(floats) // (WIDTH * _FLOATS_IN_ENTRY) + 1
    data = floats.tobytes().ljust(rows * WIDTH * _FLOATS_IN_ENTRY * floats.itemsize, b"\0")
    image = Image.create_from_data(WIDTH, rows, False, Image.FORMAT_RGBAF, memoryview(data))
    return ImageTexture.create_from_image(image)
