"""The showing of one tick: cues and movements on a single clock, which can be paused or dropped."""

from collections.abc import Callable
from functools import partial

from baluarte.nodes.common.lookup import art, find, spawn
from godot import Label, Line2D, Node2D, Object, PackedVector2Array, Sprite2D, Tween, Vector2

_BEAM_POINTS = 14


class TickAnimation:
    """Times are in seconds from its start. What it spawns goes under `stage`, and leaves again."""

    def __init__(self, stage: Node2D, seconds: float) -> None:
        self._stage = stage
        self._tween = stage.create_tween().set_parallel()
        self._tween.tween_interval(seconds)

    @property
    def is_running(self) -> bool:
        return self._tween.is_valid() and self._tween.is_running()

    def set_pace(self, pace: float) -> None:
        self._tween.set_speed_scale(pace)

    def drop(self) -> None:
        self._tween.kill()

    def cue(self, at: float, action: Callable[[], object]) -> None:
        self._tween.tween_callback(action).set_delay(at)

    def move(self, at: float, seconds: float, target: Object, name: str, value: object) -> None:
        step = self._tween.tween_property(target, name, value, seconds)
        step.set_delay(at).set_trans(Tween.TRANS_SINE)

    def sweep(self, at: float, seconds: float, action: Callable[[float], object]) -> None:
        """Calls `action` with a share that goes from 0 to 1."""
        self._tween.tween_method(action, 0.0, 1.0, seconds).set_delay(at)

    def shoot(
        self, at: float, seconds: float, picture: str, path: tuple[Vector2, Vector2], arc: float
    ) -> None:
        shot = spawn("citadel/shot", Sprite2D, self._stage)
        shot.texture = art(f"citadel/effects/{picture}")
        self._appear(shot, at, seconds)
        self.sweep(at, seconds, partial(_fly, shot, *path, arc))

    def beam(self, at: float, seconds: float, look: str, path: tuple[Vector2, Vector2]) -> None:
        """`scenes/citadel/LOOK_beam.tscn`, which reaches out, holds and fades."""
        line = spawn(f"citadel/{look}_beam", Line2D, self._stage)
        self._appear(line, at, seconds)
        self.sweep(at, seconds * 0.3, partial(_reach, line, *path))
        self.move(at + seconds * 0.8, seconds * 0.2, line, "modulate:a", 0.0)

    def say(self, at: float, seconds: float, look: str, text: str, place: Vector2) -> None:
        """Words that rise, in `scenes/citadel/LOOK_words.tscn`."""
        words = spawn(f"citadel/{look}_words", Node2D, self._stage)
        words.position = place
        find(words, Label, "Text").text = text
        self._appear(words, at, seconds)
        self.move(at, seconds, words, "position:y", place.y - 40)
        self.move(at + seconds * 0.8, seconds * 0.2, words, "modulate:a", 0.0)

    def _appear(self, node: Node2D, at: float, seconds: float) -> None:
        node.hide()
        self.cue(at, node.show)
        self.cue(at + seconds, node.hide)
        self._tween.finished.connect(node.queue_free)


def _on_arc(start: Vector2, end: Vector2, height: float, share: float) -> Vector2:
    return start.lerp(end, share) - Vector2(0, 4 * height * share * (1 - share))


def _fly(shot: Sprite2D, start: Vector2, end: Vector2, height: float, share: float) -> None:
    shot.position = _on_arc(start, end, height, share)
    shot.rotation = (_on_arc(start, end, height, share + 0.02) - shot.position).angle()


def _reach(line: Line2D, start: Vector2, end: Vector2, share: float) -> None:
    height = start.distance_to(end) * 0.16
    steps = (share * step / _BEAM_POINTS for step in range(_BEAM_POINTS + 1))
    line.points = PackedVector2Array([_on_arc(start, end, height, step) for step in steps])
