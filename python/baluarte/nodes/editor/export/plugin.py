"""Adds the game's export steps to the editor."""

from baluarte.nodes.editor.export.steps import ExportSteps
from godot import EditorPlugin, exposed


@exposed(tool=True)
class Builds(EditorPlugin):
    def _enter_tree(self) -> None:
        self._steps = ExportSteps()
        self.add_export_plugin(self._steps)

    def _exit_tree(self) -> None:
        self.remove_export_plugin(self._steps)
        del self._steps
