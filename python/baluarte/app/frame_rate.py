"""How many frames a second the game needs, and whether the machine keeps up with them."""

_IN_BACKGROUND, _BATTLE_IN_BACKGROUND = 10, 30
_WHEN_LEFT_ALONE = (60, 10), (3, 30)
"""After so many seconds with no input and no battle running, so many frames a second."""
_SMOOTH = 60
_SLOW_SHARE = 1.5
_SLOW_FRAMES, _SLOW_SECONDS = 8, 1.0
_WORK_SHARE, _LEAST_WORK_SECONDS, _MOST_WORK_SECONDS = 0.7, 0.03, 0.25


def frame_limit(
    caps: tuple[int, ...], *, is_in_front: bool, is_busy: bool, quiet_seconds: float
) -> int:
    """0 is no limit, here and among `caps`."""
    limits = [cap for cap in caps if cap]
    if not is_in_front:
        limits.append(_BATTLE_IN_BACKGROUND if is_busy else _IN_BACKGROUND)
    elif not is_busy:
        limits += [rate for seconds, rate in _WHEN_LEFT_ALONE if quiet_seconds >= seconds]
    return min(limits, default=0)


def work_seconds(last_frame_seconds: float) -> float:
    """A frame's part for work that the player waits for. Slow drawing must not starve that."""
    return max(_LEAST_WORK_SECONDS, min(_WORK_SHARE * last_frame_seconds, _MOST_WORK_SECONDS))


class SlowFrames:
    """Tells a weak machine from a hitch: only an unbroken run of late frames counts."""

    def __init__(self) -> None:
        self._count, self._seconds = 0, 0.0

    def add(self, seconds: float, limit: int) -> bool:
        """True once the run is long enough."""
        if seconds * min(limit or _SMOOTH, _SMOOTH) > _SLOW_SHARE:
            self._count, self._seconds = self._count + 1, self._seconds + seconds
        else:
            self._count, self._seconds = 0, 0.0
        return self._count >= _SLOW_FRAMES and self._seconds >= _SLOW_SECONDS
