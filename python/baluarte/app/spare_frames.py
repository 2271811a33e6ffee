"""Puts the showing of a step off to the frames before the next one, so that none does it all."""

from collections import deque
from collections.abc import Callable

_MOST_STEPS_A_FRAME = 0.4  # With more, too few frames are free of a step.


class SpareFrames:
    def __init__(self) -> None:
        self.delay = 0.0
        """How long the last step's first job was put off, as a share of a step."""
        self._jobs: deque[Callable[[], object]] = deque()
        self._has_stepped = False
        self._steps_a_frame = 1.0

    def after_step(self, *jobs: Callable[[], object]) -> None:
        """Each job gets a frame of its own. Where there are none to spare, they run at once."""
        self._jobs += jobs
        self._has_stepped = True
        self.delay = self._steps_a_frame
        if self._steps_a_frame > _MOST_STEPS_A_FRAME:
            self.delay = 0.0
            self.finish()

    def end_frame(self, steps_a_frame: float) -> None:
        """Call it in every frame, after any steps."""
        self._steps_a_frame = steps_a_frame
        if self._jobs and not self._has_stepped:
            self._jobs.popleft()()
        self._has_stepped = False

    def finish(self) -> None:
        """Call it before each step."""
        while self._jobs:
            self._jobs.popleft()()
