"""The root of a map's scene. Running it, from the lobby or by itself, plays a siege there."""

from baluarte.nodes.common import baking
from baluarte.nodes.siege import layout
from godot import Engine, Node2D, exposed


@exposed(tool=True)
class SiegeStage(Node2D):
    def _ready(self) -> None:
        if not Engine.is_editor_hint() and self.get_tree().current_scene == self:
            # Imported here to keep the whole game out of the editor.
            from baluarte.nodes.siege.battle import begin_battle

            begin_battle(self)

    def _notification(self, what: int) -> None:
        if what == self.NOTIFICATION_EDITOR_POST_SAVE:
            self.call_deferred("_bake")

    def _bake(self) -> None:
        baking.bake_or_warn(self, layout.bake)
