"""Replays a continued battle's past while it is played, to check it and to lay its timeline."""

from baluarte.app.session import Session
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.hud.loading import refuse_recording
from baluarte.nodes.shell.frame_pacer import frame_pacer
from baluarte_rules import RecordingError
from godot import Node, exposed

_SHARE_OF_FRAME, _SHARE_WHEN_PAUSED = 0.2, 0.5
_LONGEST_FRAME_SECONDS = 0.05
_MOST_TICKS = 2000


@exposed
class Checking(Node):
    session: Session

    def _process(self, delta: float) -> None:
        session = self.session
        if not session.is_checking:
            self.queue_free()
            return
        frame_pacer().keep_awake()
        share = _SHARE_WHEN_PAUSED if session.paused or Modal.any_open() else _SHARE_OF_FRAME
        try:
            session.load(_MOST_TICKS, share * min(delta, _LONGEST_FRAME_SECONDS))
        except RecordingError as error:
            self.set_process(False)
            session.paused = True
            refuse_recording(error)
