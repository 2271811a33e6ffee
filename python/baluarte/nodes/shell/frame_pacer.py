"""Caps the frame rate, rests when nothing is going on, and notices a machine that falls behind."""

from time import monotonic
from typing import ClassVar

from baluarte.app.frame_rate import SlowFrames, frame_limit
from baluarte.nodes.shell.game import game
from baluarte.nodes.shell.input_gate import input_gate
from godot import DisplayServer, Engine, InputEvent, Node, exposed, signal

_BUSY_SECONDS = 1.0
"""Longer than the gap between two steps of the slowest battle."""


def frame_pacer() -> "FramePacer":
    return FramePacer.current


@exposed
class FramePacer(Node):
    current: ClassVar["FramePacer"]

    scenery_changed = signal()
    """`wants_still_scenery` may have another answer."""

    def __init__(self) -> None:
        FramePacer.current = self
        self._last_frame = self._last_input = self._last_work = monotonic()
        self._slow_frames = SlowFrames()
        self._is_weak, self._frames_drawn = False, 0

    def _ready(self) -> None:
        self._launch_cap = self._limit = Engine.max_fps
        game().settings_changed.connect(self.scenery_changed.emit)
        self.get_window().window_input.connect(self._note_input)
        self.set_process(DisplayServer.get_name() != "headless")

    @property
    def wants_still_scenery(self) -> bool:
        settings = game().settings
        if settings.scenery == "auto":
            return self._is_weak or settings.reduced_motion
        return settings.scenery == "still"

    def keep_awake(self) -> None:
        """Call it for as long as something runs that the player is watching or waiting for."""
        self._last_work = monotonic()

    def _note_input(self, _event: InputEvent) -> None:
        self._last_input = monotonic()

    def _process(self, _delta: float) -> None:
        now = monotonic()
        seconds, self._last_frame = now - self._last_frame, now
        if not game().is_settled():
            self._last_work, seconds = now, 0
        # Some desktops hold back a window that is out of sight, however fast the machine is.
        drawn, self._frames_drawn = self._frames_drawn, Engine.get_frames_drawn()
        if drawn == self._frames_drawn or not input_gate().is_in_front:
            seconds = 0
        if not self._is_weak and self._slow_frames.add(seconds, self._limit):
            self._is_weak = True
            self.scenery_changed.emit()
        limit = frame_limit(
            (self._launch_cap, game().settings.frame_cap),
            is_in_front=input_gate().is_in_front,
            is_busy=now - self._last_work < _BUSY_SECONDS,
            quiet_seconds=now - max(self._last_input, self._last_work),
        )
        if limit != self._limit:
            Engine.max_fps = self._limit = limit
