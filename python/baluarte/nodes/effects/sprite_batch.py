"""Every showing of one table of poses, drawn at once by a shader of assets/shaders/batches/."""

from collections.abc import Collection
from struct import Struct

from baluarte.nodes.common.lookup import picture, shader
from baluarte.nodes.effects.instances import new_multimesh
from baluarte.nodes.effects.pose_table import PoseTable
from godot import MultiMeshInstance2D, Node2D, ShaderMaterial

SHOWING = Struct("=f8xf4xf4xf4f")
"""Size and place on x, the same on y, the beat at which it began, and three for the shader."""
_DRAWN_AT_A_TIME = 8


class SpriteBatch:
    def __init__(self, parent: Node2D, kind: str, poses: PoseTable, beats_a_second: int) -> None:
        material = ShaderMaterial.new()
        material.shader = shader(f"batches/{kind}")
        self.set = material.set_shader_parameter
        self.set("poses", poses.poses)
        self.set("sprites", poses.sprites)
        self.set("last_frame", poses.last_frame)
        self.set("frames_per_beat", poses.last_frame / poses.seconds / beats_a_second)
        self._drawn = self._capacity = 0
        self._layers = Node2D.new()
        self._layers.visible = False
        parent.add_child(self._layers)
        self._meshes = []
        sheet = picture(poses.sheet_path)
        for z, quads in poses.layers.items():
            mesh = new_multimesh(quads)
            mesh.use_custom_data = True
            layer = MultiMeshInstance2D.new()
            layer.multimesh, layer.texture, layer.material = mesh, sheet, material
            layer.z_index = z
            self._layers.add_child(layer)
            self._meshes.append(mesh)

    def fill(self, showings: Collection[bytes]) -> None:
        count = len(showings)
        if count > self._capacity:
            self._capacity = 2 * count
            for mesh in self._meshes:
                mesh.instance_count = self._capacity
        # Spare instances have no size, so drawing a few of them costs less than saying so.
        drawn = min(-(-count // _DRAWN_AT_A_TIME) * _DRAWN_AT_A_TIME, self._capacity)
        if drawn != self._drawn:
            self._drawn = drawn
            self._layers.set_visible(bool(drawn))
            for mesh in self._meshes:
                mesh.set_visible_instance_count(drawn)
        if count:
            data = b"".join(showings).ljust(self._capacity * SHOWING.size, b"\0")
            for mesh in self._meshes:
                mesh.set_buffer(memoryview(data).cast("f"))
