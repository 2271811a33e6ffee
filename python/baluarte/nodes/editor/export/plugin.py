"""Adds the game's export steps to the editor."""

from baluarte.nodes.editor.export.steps import ExportSteps
from godot import DirAccess, DisplayServer, EditorPlugin, FileAccess, exposed


@exposed(tool=True)
class Builds(EditorPlugin):
    def _enter_tree(self) -> None:
        self._steps = ExportSteps()
        self.add_export_plugin(self._steps)
        if DisplayServer.get_name() != "headless":
            # The dialog suggests the presets' folders only if they exist.
            for system in ("linux", "windows"):
                DirAccess.make_dir_recursive_absolute(f"res://build/{system}")
            FileAccess.open("res://build/.gdignore", FileAccess.WRITE).close()

    def _exit_tree(self) -> None:
        self.remove_export_plugin(self._steps)
        del self._steps
