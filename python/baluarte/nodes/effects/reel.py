"""Every showing of one piece of footage, drawn at once and with no work at each frame."""

from collections import deque
from struct import Struct

from baluarte.nodes.effects.footage import Footage
from baluarte.nodes.effects.instances import new_multimesh
from baluarte.nodes.wiring import shader
from godot import MultiMeshInstance2D, Node2D, ShaderMaterial, Vector2

# An instance's custom data is kept as half floats, which are exact only for small whole numbers.
_BEATS_A_SECOND = 120
_BEATS_ON_CLOCK = 2048
_SHOWING = Struct("=f8xf4xf4xff12x")
"""Size and place on x, the same on y, and the beat at which it began."""


class Reel:
    def __init__(self, parent: Node2D, footage: Footage, capacity: int) -> None:
        self._seconds, self._capacity = footage.seconds, capacity
        self._ends: deque[float] = deque()
        self._showings: deque[bytes] = deque()
        self._has_changed = False
        material = ShaderMaterial.new()
        material.shader = shader("reel")
        self._set = material.set_shader_parameter
        self._set("poses", footage.poses)
        self._set("sprites", footage.sprites)
        self._set("last_frame", footage.last_frame)
        self._set("frames_per_beat", footage.last_frame / footage.seconds / _BEATS_A_SECOND)
        self._meshes = []
        self._layers = Node2D.new()
        self._layers.visible = self._is_shown = False
        parent.add_child(self._layers)
        for z, quads in footage.layers.items():
            mesh = new_multimesh(quads)
            mesh.use_custom_data = True
            mesh.instance_count, mesh.visible_instance_count = capacity, 0
            layer = MultiMeshInstance2D.new()
            layer.multimesh, layer.texture, layer.material = mesh, footage.sheet, material
            layer.z_index = z
            self._layers.add_child(layer)
            self._meshes.append(mesh)

    def __len__(self) -> int:
        return len(self._ends)

    def start(self, at: Vector2, size: float, now_seconds: float) -> None:
        beat = int(now_seconds * _BEATS_A_SECOND) % _BEATS_ON_CLOCK
        self._ends.append(now_seconds + self._seconds)
        self._showings.append(_SHOWING.pack(size, at.x, size, at.y, beat))
        self._has_changed = True

    def stop(self) -> None:
        self._ends.clear()
        self._showings.clear()
        self._upload()

    def show(self, now_seconds: float) -> None:
        while self._ends and self._ends[0] <= now_seconds:
            self._ends.popleft()
            self._showings.popleft()
            self._has_changed = True
        if self._has_changed:
            self._upload()
        self._set("clock", now_seconds * _BEATS_A_SECOND % _BEATS_ON_CLOCK)

    def _upload(self) -> None:
        self._has_changed = False
        if bool(self._showings) != self._is_shown:
            self._layers.visible = self._is_shown = not self._is_shown
        data = b"".join(self._showings).ljust(self._capacity * _SHOWING.size, b"\0")
        for mesh in self._meshes:
            mesh.set_buffer(memoryview(data).cast("f"))
            mesh.set_visible_instance_count(len(self._showings))
