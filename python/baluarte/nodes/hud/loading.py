"""Checks a recording and lays its timeline, a little each frame, before it is shown."""

from collections.abc import Callable
from time import perf_counter

from baluarte.app.causes import cause_of
from baluarte.app.frame_rate import work_seconds
from baluarte.app.session import Session
from baluarte.nodes.common.dialog import Dialog
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import say, tr
from baluarte.nodes.shell.frame_pacer import frame_pacer
from baluarte.nodes.shell.game import game
from baluarte_rules import RecordingError
from godot import Button, Range, exposed

_TICKS_AT_A_TIME = 20


def refuse_recording(error: RecordingError) -> None:
    if not game().is_attended or game().launch.json:
        raise error
    game().go("menus/title")
    text = tr("recordings.strayed", cause=say(cause_of(error)))
    Dialog.tell(game(), "recordings.refused_title", text)


@exposed
class Loading(Modal):
    _progress = child(Range, "%Progress")
    _cancel = child(Button, "%Cancel")

    def read(self, session: Session, then: Callable[[], object]) -> None:
        self._session, self._then = session, then
        self._cancel.pressed.connect(self.cancel)

    @property
    def _has_work(self) -> bool:
        return self._session.is_loading or self._session.is_checking

    def _process(self, delta: float) -> None:
        frame_pacer().keep_awake()
        seconds = work_seconds(delta)
        deadline = perf_counter() + seconds
        try:
            while self._has_work and perf_counter() < deadline:
                self._progress.value = self._session.load(_TICKS_AT_A_TIME, seconds)
        except RecordingError as error:
            self.set_process(False)
            refuse_recording(error)
        if not self._has_work:
            self.set_process(False)
            self.close()
            self._then()

    def cancel(self) -> None:
        self.set_process(False)
        game().go("menus/title")
