"""Whole runs of Wires, played by bots and from a released recording."""

from pathlib import Path

import pytest

from baluarte_rules import Replay, decode_recording, simulate

FIXTURE = Path(__file__).parents[2] / "fixtures/wires-expert-v1.baluarte"


@pytest.mark.parametrize(
    ("bot", "outcome", "rounds"),
    [
        ("idle", "lost", [0]),
        ("novice", "lost", range(2, 7)),
        ("filler", "lost", range(10)),
        ("expert", "won", [10]),
    ],
)
def test_each_bot_meets_its_target(bot, outcome, rounds):
    summary = simulate("wires", bot, seed=1).summary()
    assert summary["outcome"] == outcome and summary["rounds"] in rounds
    assert bot != "filler" or summary["breaks"] > 0


def test_a_released_recording_still_plays():
    replay = Replay(decode_recording(FIXTURE.read_bytes()))
    replay.run()
    assert (replay.match.outcome, replay.match.state.rounds_completed) == ("won", 10)
