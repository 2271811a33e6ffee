"""One draw call's worth of a crowd."""

from struct import Struct

from godot import AABB, Mesh, MultiMesh, MultiMeshInstance2D, Node2D, Vector2, Vector3

# One instance of a MultiMesh: transform, colour and custom data. crowd.gdshader reads the last two.
INSTANCE = Struct("=f8xf4xf4xf8f")
_FAR_PIXELS = 2000
BELOW_EVERYTHING = 3 * _FAR_PIXELS


class Band:
    """The enemies between two things that stand on the field, so that depth sorts rightly."""

    def __init__(self, crowd: Node2D, quad: Mesh, bottom: float) -> None:
        self.bottom = bottom
        self._count = self._capacity = 0
        self._mesh = MultiMesh.new()
        self._mesh.use_colors = self._mesh.use_custom_data = True
        self._mesh.mesh = quad
        self._mesh.custom_aabb = AABB(-Vector3.ONE * _FAR_PIXELS, Vector3.ONE * 3 * _FAR_PIXELS)
        sorter = Node2D.new()
        sorter.position = Vector2(0, bottom - 0.5)
        instance = MultiMeshInstance2D.new()
        instance.position = -sorter.position
        instance.multimesh, instance.material = self._mesh, crowd.material
        sorter.add_child(instance)
        crowd.add_child(sorter)

    def fill(self, rows: list[tuple[float, bytes]]) -> None:
        count = len(rows)
        if count > self._capacity or count * 4 + 16 < self._capacity:
            self._capacity = self._mesh.instance_count = count + count // 2 + 4
            self._count = -1
        if count:
            data = b"".join([row[1] for row in rows]).ljust(self._capacity * INSTANCE.size, b"\0")
            self._mesh.set_buffer(memoryview(data).cast("f"))
        if count != self._count:
            self._count = self._mesh.visible_instance_count = count
