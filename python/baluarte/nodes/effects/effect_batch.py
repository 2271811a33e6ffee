"""The showings of one effect that are drawn as a batch, each until it ends."""

from collections import deque

from baluarte.nodes.effects.clock import BEATS_A_SECOND, BEATS_ON_CLOCK
from baluarte.nodes.effects.pose_table import PoseTable
from baluarte.nodes.effects.sprite_batch import SHOWING, SpriteBatch
from godot import Node2D, Vector2


class EffectBatch:
    def __init__(self, parent: Node2D, poses: PoseTable) -> None:
        self._sprites = SpriteBatch(parent, "effect", poses, BEATS_A_SECOND)
        self._seconds = poses.seconds
        self._ends: deque[float] = deque()
        self._showings: deque[bytes] = deque()
        self._has_changed = False

    def __len__(self) -> int:
        return len(self._ends)

    def start(self, at: Vector2, size: float, now_seconds: float) -> None:
        beat = int(now_seconds * BEATS_A_SECOND) % BEATS_ON_CLOCK
        self._ends.append(now_seconds + self._seconds)
        self._showings.append(SHOWING.pack(size, at.x, size, at.y, beat, 0, 0, 0))
        self._has_changed = True

    def stop(self) -> None:
        self._ends.clear()
        self._showings.clear()
        self._sprites.fill(())

    def show(self, now_seconds: float) -> bool:
        """False once all have ended."""
        while self._ends and self._ends[0] <= now_seconds:
            self._ends.popleft()
            self._showings.popleft()
        if self._has_changed or not self._ends:
            self._has_changed = False
            self._sprites.fill(self._showings)
        return bool(self._ends)
