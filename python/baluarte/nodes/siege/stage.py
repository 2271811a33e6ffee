"""The root of a map's scene. Running it, from the lobby or by itself, plays a siege there."""

from baluarte.nodes import baking
from baluarte.nodes.siege import layout
from baluarte_rules import ContentError
from godot import Engine, Node2D, exposed, push_warning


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
        try:
            layout.bake(self)
        except (ContentError, LookupError, OSError) as error:
            push_warning(f"{baking.stage_id(self)} was saved, but not baked: {error}")
