"""How the parts of a menu arrive."""

from collections.abc import Iterable

from baluarte.nodes.common import motion
from godot import Control, Tween, Vector2

_SECONDS = 0.3


def one_by_one(controls: Iterable[Control], gap_seconds: float = 0.06) -> None:
    if motion.reduced:
        return
    for place, control in enumerate(controls):
        delay = place * gap_seconds
        control.pivot_offset_ratio = Vector2(0.5, 0.5)
        tween = control.create_tween().set_parallel().set_ease(Tween.EASE_OUT)
        tween.tween_property(control, "modulate:a", 1.0, _SECONDS / 2).set_delay(delay)
        grow = tween.tween_property(control, "scale", Vector2.ONE, _SECONDS).set_delay(delay)
        grow.from_(Vector2(0.7, 0.7)).set_trans(Tween.TRANS_BACK)
        control.set_indexed("modulate:a", 0.0)
