"""Opens recordings and saves, and takes in those and the packs that are dropped on the window."""

from pathlib import Path

from baluarte.app import files, pack_list
from baluarte.app.causes import cause_of
from baluarte.app.library import read_recording
from baluarte.app.session import Request
from baluarte.nodes.common.dialog import Dialog
from baluarte.nodes.common.text import say, tr
from baluarte.nodes.shell.game import game
from baluarte_rules import ContentError, RecordingError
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
    text = tr("recordings.refused", name=path.name, cause=say(cause_of(error)))
    Dialog.tell(game(), "recordings.refused_title", text)


def _add_pack(source: Path) -> None:
    try:
        path = pack_list.install(source, files.home())
    except (ContentError, OSError) as error:
        cause = say(cause_of(error)) if isinstance(error, OSError) else str(error)[:_LONGEST_CAUSE]
        text = tr("recordings.refused", name=source.name, cause=cause)
        Dialog.tell(game(), "packs.refused_title", text)
        return
    game().switch_pack(path, is_on=True)
    key = "packs.copied_broken" if path.name in game().broken_packs else "packs.copied"
    Dialog.tell(game(), "packs.copied_title", tr(key, name=path.name))


@exposed
class DropTarget(Node):
    def _ready(self) -> None:
        self.get_window().files_dropped.connect(self._take)

    def _take(self, dropped: PackedStringArray) -> None:
        paths = [Path(each) for each in dropped]
        if zips := [path for path in paths if path.suffix.lower() == ".zip"]:
            for path in zips:
                _add_pack(path)
        elif paths and paths[0].is_dir():
            Dialog.tell(game(), "packs.refused_title", tr("packs.tip"))
        elif paths:
            watch(paths[0])
