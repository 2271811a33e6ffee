import pytest

from baluarte.app.frame_rate import SlowFrames, frame_limit, work_seconds


@pytest.mark.parametrize(
    ("caps", "is_in_front", "is_busy", "quiet_seconds", "limit"),
    [
        ((0, 0), True, True, 0, 0),
        ((0, 120), True, True, 99, 120),
        ((20, 60), True, False, 5, 20),
        ((0, 0), True, False, 2, 0),
        ((0, 60), True, False, 3, 30),
        ((0, 60), True, False, 60, 10),
        ((0, 60), False, True, 0, 30),
        ((0, 60), False, False, 0, 10),
    ],
)
def test_the_limit(caps, is_in_front, is_busy, quiet_seconds, limit):
    state = {"is_in_front": is_in_front, "is_busy": is_busy, "quiet_seconds": quiet_seconds}
    assert frame_limit(caps, **state) == limit


def is_weak(frames, limit=0):
    watch = SlowFrames()
    return any(watch.add(seconds, limit) for seconds in frames)


def test_only_a_long_run_of_late_frames_shows_a_weak_machine():
    assert is_weak([1 / 30] * 40) and is_weak([0.2] * 8, limit=10)
    assert not is_weak([1 / 60] * 200, limit=240)
    assert not is_weak([1 / 30] * 200, limit=30)
    assert not is_weak([2.0, 0.5, 0.1, 1 / 60] * 20)


@pytest.mark.parametrize("drawing_seconds", [0.002, 0.03, 0.1])
def test_a_search_gets_most_of_each_frame_however_slow_the_drawing(drawing_seconds):
    work = 0
    for _ in range(20):
        work = work_seconds(drawing_seconds + work)
    assert 2 * drawing_seconds < work <= 0.25
