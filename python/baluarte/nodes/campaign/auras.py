"""Draws the reach of enemies that work on their neighbours, from the crowd's own records."""

from baluarte.nodes.campaign.space import PIXELS
from baluarte.nodes.common.lookup import shader
from baluarte.nodes.effects.instances import UNMOVED, new_multimesh
from baluarte_rules.campaign import EnemyKind, Traits
from godot import MultiMeshInstance2D, Node2D, QuadMesh, ShaderMaterial

_UNDER_THE_ENEMIES = -5
_SHARED = "records", "bands", "words_in_record", "kinds", "routes", "ticks_per_second", "core_x"


def radii_of(kind: EnemyKind) -> list[float]:
    """In pixels, in the order that auras.gdshader reads them."""
    traits = kind.traits or Traits()
    reaching = traits.mender, traits.warden, traits.herald, traits.saboteur
    return [trait.radius * PIXELS if trait else 0 for trait in reaching]


class Auras:
    def __init__(self, crowd: Node2D, crowd_shader: ShaderMaterial) -> None:
        self.shader = ShaderMaterial.new()
        self.shader.shader = shader("crowd/auras")
        for name in _SHARED:
            self.shader.set_shader_parameter(name, crowd_shader.get_shader_parameter(name))
        self._mesh = new_multimesh(QuadMesh.new())
        self._capacity = 0
        instance = MultiMeshInstance2D.new()
        instance.name, instance.z_index = "Auras", _UNDER_THE_ENEMIES
        instance.multimesh, instance.material = self._mesh, self.shader
        crowd.add_child(instance)

    def show(self, records: int) -> None:
        if records > self._capacity:
            self._capacity = self._mesh.instance_count = 2 * records
            self._mesh.set_buffer(memoryview(UNMOVED * self._capacity).cast("f"))
        self._mesh.set_visible_instance_count(records)
