"""Hands a crowd to its shader: one texture of records, drawn in bands of depth."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from math import inf
from struct import pack

from baluarte.nodes.effects.instances import UNMOVED, new_multimesh
from baluarte.nodes.effects.table import WIDTH
from godot import (
    Image,
    ImageTexture,
    Mesh,
    MultiMeshInstance2D,
    Node2D,
    QuadMesh,
    ShaderMaterial,
    Vector2,
)

_WORD_BYTES = 4
_ROW_BYTES = WIDTH * _WORD_BYTES
_BELOW_EVERYTHING = 6000


def as_words(numbers: Sequence[int]) -> memoryview:
    """Several times quicker than an `array` of them."""
    return memoryview(pack(f"={len(numbers)}i", *numbers)).cast("i")


class CrowdBuffer:
    def __init__(self, crowd: Node2D, record_bytes: int, depths: Iterable[float]) -> None:
        """`depths` are the y of the other things on the field, which the crowd sorts around."""
        assert isinstance(crowd.material, ShaderMaterial)
        self.shader = crowd.material
        bottoms, quad = (*sorted(set(depths)), inf), QuadMesh.new()
        self._bands = [_Band(crowd, quad, *band) for band in enumerate(bottoms)]
        self._words_in_record = record_bytes // _WORD_BYTES
        self.arrange([])
        self._rows = 1
        self._image = Image.create_empty(WIDTH, self._rows, False, Image.FORMAT_RGBA8)
        self._texture = ImageTexture.create_from_image(self._image)
        self.shader.set_shader_parameter("records", self._texture)
        self.shader.set_shader_parameter("bands", len(bottoms))
        self.shader.set_shader_parameter("words_in_record", self._words_in_record)

    def arrange(self, depths: Sequence[float]) -> None:
        """Takes the y of each record. They are drawn furthest first, but stay where they are."""
        order = sorted(range(len(depths)), key=depths.__getitem__)
        first_word = len(self._bands) + len(order) * self._words_in_record
        start, starts = 0, []
        for band in self._bands:
            end = bisect_left(order, band.bottom, start, key=depths.__getitem__)
            band.show(end - start)
            starts.append(first_word + start)
            start = end
        self._starts, self._order = as_words(starts), as_words(order)

    def write(self, records: bytes | bytearray) -> None:
        """Takes as many as were last arranged."""
        records = b"".join((self._starts, records, self._order))
        has_grown = len(records) > self._rows * _ROW_BYTES
        if has_grown:
            self._rows = len(records) * 5 // 4 // _ROW_BYTES + 1
        data = memoryview(records.ljust(self._rows * _ROW_BYTES, b"\0"))
        self._image.set_data(WIDTH, self._rows, False, Image.FORMAT_RGBA8, data)
        if has_grown:
            self._texture.set_image(self._image)
        else:
            self._texture.update(self._image)


class _Band:
    """One draw call: the figures between two things that stand on the field."""

    def __init__(self, crowd: Node2D, quad: Mesh, number: int, bottom: float) -> None:
        self.bottom = bottom
        self._count = self._capacity = 0
        self._mesh = new_multimesh(quad)
        # The band's number goes with each figure: the renderer has few per-node uniforms to give.
        self._mesh.use_custom_data = True
        self._figure = UNMOVED + pack("=4f", number, 0, 0, 0)
        sorter = Node2D.new()
        sorter.position = Vector2(0, min(bottom, _BELOW_EVERYTHING) - 0.5)
        instance = MultiMeshInstance2D.new()
        instance.position = -sorter.position
        instance.multimesh, instance.material = self._mesh, crowd.material
        sorter.add_child(instance)
        crowd.add_child(sorter)

    def show(self, count: int) -> None:
        if count > self._capacity:
            self._capacity = self._mesh.instance_count = 2 * count
            self._mesh.set_buffer(memoryview(self._figure * self._capacity).cast("f"))
        if count != self._count:
            self._count = count
            self._mesh.set_visible_instance_count(count)
