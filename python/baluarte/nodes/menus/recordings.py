"""The list of unfinished battles and recordings."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from baluarte.app.causes import cause_of
from baluarte.app.library import read_recording
from baluarte.nodes.common import controls
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.lookup import child, find, icon, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import difficulty_name, say, tr
from baluarte.nodes.menus.mode_screens import screens_of
from baluarte.nodes.shell import recording_files
from baluarte.nodes.shell.game import game
from baluarte_rules import Recording, RecordingError
from godot import OS, Button, Control, Label, ScrollContainer, TextureRect, exposed

_ROWS_AHEAD_PIXELS = 400
_OUTCOME_ICONS = {"won": "star", "lost": "wave", None: "stay"}


@exposed
class Recordings(Modal):
    _scroll = child(ScrollContainer, "%Scroll")
    _rows = child(Control, "%Rows")
    _empty = child(Control, "%Empty")
    _back = child(Button, "%Back")
    _folder = child(Button, "%Folder")

    def _ready(self) -> None:
        super()._ready()
        library = game().library
        self._unlisted = [*library.saves(), *library.recordings()]
        self._empty.visible = not self._unlisted
        self._folder.visible = library.recordings_folder.is_dir()
        self._back.pressed.connect(self.close)
        self._folder.pressed.connect(partial(OS.shell_open, library.recordings_folder.as_uri()))

    def first_control(self) -> Control:
        return self._back

    def _process(self, _delta: float) -> None:
        # One file a frame, and only as far as the player has scrolled: a long list never blocks.
        seen_to = self._scroll.scroll_vertical + self._scroll.size.y + _ROWS_AHEAD_PIXELS
        if self._unlisted and self._rows.get_combined_minimum_size().y < seen_to:
            self._add_row(self._unlisted.pop(0))

    def _add_row(self, path: Path) -> None:
        row = spawn("menus/parts/recording_row", Control, self._rows)
        row.name = f"Row{self._rows.get_child_count()}"
        title, details = find(row, Label, "%Name"), find(row, Label, "%Details")
        resume, watch = find(row, Button, "%Resume"), find(row, Button, "%Watch")
        find(row, Button, "%Delete").pressed.connect(partial(self._ask_to_delete, path, row))
        try:
            recording = read_recording(path)
        except RecordingError as error:
            title.text, details.text = (
                path.name,
                tr("recordings.unreadable", cause=say(cause_of(error))),
            )
            resume.visible = watch.visible = False
            return
        find(row, TextureRect, "%Outcome").texture = icon(_OUTCOME_ICONS[recording.outcome])
        title.text, details.text = _title(recording), _details(recording)
        resume.visible = path.parent == game().library.saves_folder
        resume.pressed.connect(partial(recording_files.resume, path))
        watch.pressed.connect(partial(recording_files.watch, path))

    def _ask_to_delete(self, path: Path, row: Control) -> None:
        def delete() -> None:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                Dialog.tell(self, "trouble.title", f"{say(cause_of(error))}\n{path}")
            else:
                row.hide()
                controls.focus(self._back)

        keep = Choice("common.cancel", None, "PrimaryButton")
        remove = Choice("recordings.delete", delete, "DangerButton")
        Dialog.ask(self, "recordings.delete_title", find(row, Label, "%Name").text, keep, remove)


def _title(recording: Recording) -> str:
    notes = recording.notes
    stage = screens_of(recording.mode).stage_name(recording.setup.stage)
    parts = [stage, notes.title, notes.author or notes.bot]
    return " · ".join(filter(None, parts))


def _details(recording: Recording) -> str:
    outcome = tr(f"recordings.{recording.outcome or 'unfinished'}")
    length = screens_of(recording.mode).length_of(recording)
    parts = [outcome, difficulty_name(recording.setup.difficulty), length]
    with suppress(ValueError, OverflowError, OSError):
        parts.append(
            f"{datetime.fromisoformat(recording.notes.recorded_at).astimezone():%Y-%m-%d %H:%M}"
        )
    if recording.notes.taken_over:
        parts.append(tr("recordings.taken_over"))
    return " · ".join(parts)
