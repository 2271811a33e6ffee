"""Speed changes how many ticks a step runs, and nothing else."""

import pytest

from baluarte.app.launch import SPEEDS
from baluarte.app.session import Request, Session
from baluarte_rules import record
from tests.app.battles import EVERY_MODE, any_session, play

SECONDS = 30


@pytest.mark.parametrize("stage", EVERY_MODE)
def test_one_seed_and_command_log_give_one_hash_at_every_speed(stage):
    played = any_session(stage)
    match = play(played, SECONDS * played.match.ticks_per_second).match
    assert len(match.log) >= 4
    session = Session(Request.of(record(match)), start=None)
    session.load(match.tick)
    for speed in SPEEDS:
        session.timeline.seek(0)
        session.speed = speed
        while not session.is_over:
            session.run(session.ticks_per_step)
        assert (session.match.tick, session.match.hash()) == (match.tick, match.hash())
