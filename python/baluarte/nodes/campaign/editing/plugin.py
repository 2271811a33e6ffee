"""Adds the Content dock, the Waves dock and the inspector's figures to the editor."""

from baluarte.app.campaign.editing.items import Item, item_of_scene
from baluarte.nodes.campaign.editing.content_dock import ContentDock
from baluarte.nodes.campaign.editing.edits import Edits
from baluarte.nodes.campaign.editing.figures_inspector import FiguresInspector
from baluarte.nodes.campaign.editing.waves_dock import WavesDock
from baluarte.nodes.campaign.editing.widgets import project, res_path
from godot import EditorInterface, EditorPlugin, Node, PackedStringArray, exposed


@exposed(tool=True)
class ContentPlugin(EditorPlugin):
    def __init__(self) -> None:
        self._options: list[str] = []

    def _enter_tree(self) -> None:
        self._edits = Edits()
        self.add_child(self._edits)
        self._inspector = FiguresInspector(self._edits)
        self.add_inspector_plugin(self._inspector)
        self._content = ContentDock(self._edits, self.open)
        self._waves = WavesDock(self._edits, self._play_with)
        self.add_dock(self._content)
        self.add_dock(self._waves)
        self.scene_changed.connect(self._follow_scene)

    def _exit_tree(self) -> None:
        self.scene_changed.disconnect(self._follow_scene)
        self.remove_inspector_plugin(self._inspector)
        for dock in (self._content, self._waves):
            self.remove_dock(dock)
            dock.free()
        self._edits.free()
        del self._inspector

    def open(self, item: Item) -> None:
        """Shows its scene if it has one, its figures, and its waves if it is a stage."""
        if item.has_scene:
            EditorInterface.open_scene_from_path(res_path(item.scene))
            EditorInterface.set_main_screen_editor("2D")
            if (root := EditorInterface.get_edited_scene_root()) is not None:
                EditorInterface.get_selection().clear()
                EditorInterface.edit_node(root)
        else:
            self._inspector.inspect(item)
        if item.kind == "stages":
            self._waves.show_stage(item)
            self._waves.make_visible()

    def _play_with(self, options: list[str]) -> None:
        self._options = options
        EditorInterface.play_main_scene()
        self._options = []

    def _run_scene(self, scene: str, given: PackedStringArray) -> PackedStringArray:
        """The arguments of the game that the editor is about to start."""
        return PackedStringArray(["--", *self._options]) if self._options else given

    def _follow_scene(self, root: Node | None) -> None:
        item = item_of_scene(project(), root.scene_file_path) if root is not None else None
        if item and item.kind == "stages":
            self._waves.show_stage(item)
