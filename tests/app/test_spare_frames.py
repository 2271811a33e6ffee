from functools import partial

import pytest

from baluarte.app.spare_frames import SpareFrames


def work_in_each_frame(frames, steps_a_frame):
    """`frames` has an `s` for a frame with a step, and a `.` for one without."""
    spare, done = SpareFrames(), []
    spare.end_frame(steps_a_frame)
    for frame in frames:
        done.append([])
        if frame == "s":
            spare.finish()
            spare.after_step(*(partial(lambda job: done[-1].append(job), job) for job in "ab"))
        spare.end_frame(steps_a_frame)
        done[-1] = "".join(done[-1])
    return done, spare.delay


@pytest.mark.parametrize(
    ("frames", "steps_a_frame", "work", "delay"),
    [
        ("s..s...", 1 / 3, ["", "a", "b", "", "a", "b", ""], 1 / 3),
        ("s.s..", 1 / 3, ["", "a", "b", "a", "b"], 1 / 3),
        ("ss.s", 2 / 3, ["ab", "ab", "", "ab"], 0),
    ],
    ids=["a frame each", "a step that comes early", "no frames to spare"],
)
def test_each_job_is_done_once_and_before_the_next_step(frames, steps_a_frame, work, delay):
    assert work_in_each_frame(frames, steps_a_frame) == (work, delay)
