"""Runs a search a little in each frame, with its progress and a way to cancel it."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, Protocol, TypeVar

from baluarte.app.advice.playout import Work
from baluarte.app.causes import cause_of
from baluarte.app.frame_rate import work_seconds
from baluarte.nodes.common.dialog import Dialog
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import say
from baluarte.nodes.shell.frame_pacer import frame_pacer
from baluarte_rules import RecordingError
from godot import Button, Label, Node, Range, exposed

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Job(Protocol[T_co]):
    @property
    def task(self) -> str:
        """The key of a text that says what it is doing."""

    @property
    def share_done(self) -> float: ...

    def run(self) -> Work[T_co]: ...


@exposed
class Searching(Modal):
    _task = child(Label, "%Task")
    _progress = child(Range, "%Progress")
    _cancel = child(Button, "%Cancel")

    @staticmethod
    def begin(
        parent: Node,
        job: Job[T],
        then: Callable[[T], object],
        cancelled: Callable[[], object] = lambda: None,
    ) -> None:
        spawn("advice/searching", Searching, parent)._take(job, then, cancelled)

    def _take(
        self, job: Job[Any], then: Callable[[Any], object], cancelled: Callable[[], object]
    ) -> None:
        self._job, self._work, self._then, self._cancelled = job, job.run(), then, cancelled
        self._task.text = job.task
        self._cancel.pressed.connect(self.cancel)

    def _process(self, delta: float) -> None:
        frame_pacer().keep_awake()
        deadline = perf_counter() + work_seconds(delta)
        try:
            while perf_counter() < deadline:
                next(self._work)
        except StopIteration as end:
            self._stop()
            self._then(end.value)
        except RecordingError as error:
            self.cancel()
            Dialog.tell(self.get_parent(), "advice.none_title", say(cause_of(error)))
        else:
            self._task.text, self._progress.value = self._job.task, self._job.share_done

    def cancel(self) -> None:
        self._stop()
        self._cancelled()

    def _stop(self) -> None:
        self.set_process(False)
        self.close()
