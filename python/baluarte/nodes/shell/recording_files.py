"""Opens recordings and saves, including those dropped on the window."""

from pathlib import Path

from baluarte.app.library import read_recording
from baluarte.app.session import Request
from baluarte.nodes.common.dialog import Dialog
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte_rules import RecordingError
from godot import Node, PackedStringArray, exposed

_LONGEST_CAUSE = 240


def watch(path: Path) -> None:
    try:
        game().play(Request.of(game().library.take_in(path)))
    except RecordingError as error:
        _refuse(path, error)


def resume(save: Path) -> bool:
    try:
        game().play(Request.of(read_recording(save), save))
    except RecordingError as error:
        _refuse(save, error)
        return False
    return True


def _refuse(path: Path, error: RecordingError) -> None:
    text = tr("recordings.refused", name=path.name, cause=str(error)[:_LONGEST_CAUSE])
    Dialog.tell(game(), "recordings.refused_title", text)


@exposed
class DropTarget(Node):
    def _ready(self) -> None:
        self.get_window().files_dropped.connect(self._open_first)

    def _open_first(self, paths: PackedStringArray) -> None:
        if paths:
            watch(Path(paths[0]))
