"""Puts an item's figures in the inspector, above the properties of its scene's root."""

from baluarte.app.campaign.editing.items import Item, item_of_scene
from baluarte.nodes.campaign.editing.edits import Edits
from baluarte.nodes.campaign.editing.item_panel import ItemPanel
from baluarte.nodes.campaign.editing.widgets import project
from baluarte_rules import ContentError
from godot import EditorInspectorPlugin, EditorInterface, Node, Object, RefCounted, exposed


@exposed(tool=True)
class FiguresInspector(EditorInspectorPlugin):
    def __init__(self, edits: Edits) -> None:
        self._edits = edits
        self._stand_ins: dict[Item, RefCounted] = {}

    def inspect(self, item: Item) -> None:
        """For an item with no scene, which gives the inspector nothing to be pointed at."""
        EditorInterface.inspect_object(self._stand_ins.setdefault(item, RefCounted()), "", True)

    def _can_handle(self, inspected: Object) -> bool:
        try:
            return bool((item := self._item_of(inspected)) and item.sections())
        except ContentError:
            return True  # The form shows the mistake.

    def _parse_begin(self, inspected: Object) -> None:
        if item := self._item_of(inspected):
            self.add_custom_control(ItemPanel(self._edits, item))

    def _item_of(self, inspected: Object) -> Item | None:
        if isinstance(inspected, Node):
            return item_of_scene(project(), inspected.scene_file_path)
        return next((item for item, each in self._stand_ins.items() if each == inspected), None)
