"""Writes changes to the data files, as steps of the editor's own undo history."""

from collections.abc import Callable

from baluarte.app.campaign.editing.source import Change, Source, contents, write
from baluarte.app.campaign.editing.toml_edits import EditError, Key
from baluarte.nodes.campaign.editing.widgets import complain
from godot import EditorInterface, Node, exposed, signal


@exposed(tool=True)
class Edits(Node):
    changed = signal()
    """The files may now hold something else."""
    written = signal()
    """They certainly do."""

    def __init__(self) -> None:
        self._steps: list[tuple[Change, Change]] = []

    def _notification(self, what: int) -> None:
        if what == self.NOTIFICATION_APPLICATION_FOCUS_IN:  # Perhaps from a text editor.
            self.changed.emit()

    def set_value(self, source: Source, file: str, key: Key, value: object) -> None:
        """None removes it."""
        name = next(part for part in reversed(key) if isinstance(part, str))
        title = f"{'Remove' if value is None else 'Set'} {name} in {file}"
        self.make(title, lambda: source.with_value(file, key, value))

    def make(self, title: str, work_out: Callable[[], Change]) -> None:
        try:
            after = work_out()
            before = {path: contents(path) for path in after}
        except (EditError, OSError) as error:
            complain(error)
            self.changed.emit()  # The control goes back to what the file says.
            return
        if after != before:
            self._steps.append((before, after))
            history = EditorInterface.get_editor_undo_redo()
            history.create_action(title, custom_context=self, mark_unsaved=False)
            history.add_do_method(self, "replay", len(self._steps) - 1, False)
            history.add_undo_method(self, "replay", len(self._steps) - 1, True)
            history.commit_action()

    def replay(self, step: int, backwards: bool) -> None:
        expected, wanted = self._steps[step][:: -1 if backwards else 1]
        try:
            if others := [path.name for path, data in expected.items() if contents(path) != data]:
                complain(f"{others[0]} was changed outside the editor, so it is left as it is.")
            else:
                write(wanted)
                self.written.emit()
        except OSError as error:
            complain(error)
        self.changed.emit()
