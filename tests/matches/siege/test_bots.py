"""Whole sieges, played by bots and from a released recording."""

from functools import cache
from pathlib import Path

import msgspec
import pytest

import baluarte_rules as rules
from baluarte_rules import siege
from baluarte_rules.siege import Record

FIXTURE = Path(__file__).parents[2] / "fixtures" / "siege-expert-v1.baluarte"
played = cache(rules.simulate)


@pytest.mark.parametrize(
    ("stage", "bot", "difficulty", "players", "outcome"),
    [
        ("siege-yard", "idle", "normal", 1, "lost"),
        ("siege-crossroads", "idle", "normal", 4, "lost"),
        ("siege-yard", "expert", "normal", 1, "won"),
        ("siege-crossroads", "expert", "normal", 4, "won"),
        ("siege-yard", "expert", "hell", 1, "lost"),
        ("siege-yard", "expert-no-turrets", "nightmare", 1, "lost"),
        ("siege-yard", "veteran", "suicidal", 1, "won"),
    ],
)
def test_the_bots_fare_as_the_balance_asks(stage, bot, difficulty, players, outcome):
    assert played(stage, bot, 1, difficulty, players).outcome == outcome


def test_a_stored_recording_still_plays_to_its_hash():
    replay = rules.Replay(rules.decode_recording(FIXTURE.read_bytes()))
    replay.run()
    assert (replay.match.outcome, replay.match.setup.players) == ("won", 2)


def test_new_bots_carry_on_from_any_snapshot_to_the_same_hash():
    mode = rules.mode_of("siege-yard")
    match = mode.start_for_bot("siege-yard", "expert", 1)
    while match.outcome is None:
        snapshot, match = match.snapshot(), siege.SiegeMatch(match.setup)
        match.restore(snapshot)
        bot = mode.bot("expert", 1)
        for _ in range(1009):
            rules.advance(match, bot)
    assert match.hash() == played("siege-yard", "expert", 1, "normal", 1).hash()


@pytest.mark.parametrize(("stage", "players"), [("siege-yard", 1), ("siege-crossroads", 4)])
def test_a_first_win_earns_two_or_three_levels(stage, players):
    for player in played(stage, "expert", 1, "normal", players).state.players:
        assert Record().plus("normal", 10, player.kills, 1).level in (2, 3)


def test_the_state_holds_no_floats():
    state = msgspec.json.encode(played("siege-crossroads", "expert", 1, "normal", 4).state)
    assert b"." not in state
