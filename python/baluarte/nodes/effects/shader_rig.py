"""Draws a tower or a summon as one mesh, whose shader plays the animations of its scene."""

from collections.abc import Mapping, Sequence

from baluarte.nodes.common.lookup import children, shader
from baluarte.nodes.effects import clock, rig_table
from baluarte.nodes.effects.rig_table import Follows, Property, RigTable
from godot import (
    AnimationPlayer,
    MeshInstance2D,
    Node2D,
    ShaderMaterial,
    Sprite2D,
    Texture2D,
    Vector4,
)

_tables: dict[str, RigTable | None] = {}


def take_over(
    root: Node2D, clips: Sequence[str], steered: Mapping[Property, Follows]
) -> "ShaderRig | None":
    """Call it before anything has played. None if the scene is too rich, and must play as nodes.

    The first of `clips` loops, and follows each of the others.
    """
    # What was added to the scene, such as a name plate, stays a node.
    limbs = [limb for limb in children(root, Node2D) if limb.owner == root]
    parts = [part for limb in limbs for part in (limb, *limb.find_children("*", "", True, False))]
    sheets = {part.texture for part in parts if isinstance(part, Sprite2D)}
    if len(sheets) != 1 or None in sheets:
        return None
    if root.scene_file_path not in _tables:
        _tables[root.scene_file_path] = rig_table.of(root, parts, clips, steered)
    table = _tables[root.scene_file_path]
    return table and ShaderRig(root, limbs, table, sheets.pop())


class ShaderRig:
    def __init__(
        self, root: Node2D, limbs: Sequence[Node2D], table: RigTable, sheet: Texture2D
    ) -> None:
        self._limbs = [limb for limb in limbs if limb.visible]
        self._players, self._clips = children(root, AnimationPlayer), table.clips
        material = ShaderMaterial.new()
        material.shader = shader("batches/rig")
        self.set = material.set_shader_parameter
        self.set("curves", table.curves)
        self.set("sheet_size", sheet.get_size())
        self.set("born", clock.seconds)
        self._mesh = MeshInstance2D.new()
        self._mesh.mesh, self._mesh.texture, self._mesh.material = table.mesh, sheet, material
        root.add_child(self._mesh)
        root.move_child(self._mesh, 0)
        self._use_nodes(False)

    def play(self, clip: str, facing: int = 1, tilt: float = 0) -> None:
        self.set("action", Vector4(self._clips.index(clip), clock.seconds, facing, tilt))

    def hand_back(self) -> None:
        """Lets the scene's own nodes and players take over again."""
        self._mesh.free()
        self._use_nodes(True)

    def _use_nodes(self, is_wanted: bool) -> None:
        for limb in self._limbs:
            limb.visible = is_wanted
        for player in self._players:
            player.active = is_wanted
