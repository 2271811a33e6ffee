import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from baluarte.app import timeline
from baluarte.app.earnings import Score, judge
from baluarte.app.launch import SPEEDS
from baluarte.app.match_stats import HARM, MARKS, PURCHASE, WAVE
from baluarte.app.profile import Profile
from baluarte.app.session import Request
from baluarte_rules import RecordingError, record, simulate
from baluarte_rules.campaign import Build, CallWave
from tests.app.battles import new_session, open_session, play


@pytest.fixture(scope="module")
def whole():
    """A finished battle, and its hash after each tick's orders."""
    session, hashes = new_session(), []
    run = session.run
    session.run = lambda ticks: hashes.append(session.match.hash()) or run(ticks)
    play(session)
    return session, [*hashes, session.match.hash()]


def totals(session):
    sums = {}
    for note in session.timeline.notes:
        if note.kind not in ("core", "xp"):
            sums[note.kind, note.subject] = sums.get((note.kind, note.subject), 0) + (
                note.amount or 1
            )
    return sums


@settings(max_examples=20)
@given(st.floats(0, 1))
def test_any_moment_is_as_it_was(whole, share):
    session, hashes = whole
    tick = round(share * session.timeline.end_tick)
    session.timeline.seek(tick)
    assert (session.match.tick, session.match.hash()) == (tick, hashes[tick])


def test_rewinding_and_repeating_the_same_orders_gives_the_same_battle(whole):
    session = new_session()
    for rewinds, tick in enumerate((0, 40, 1234, 4000), 1):
        play(session, tick + 300)
        session.timeline.seek(tick)
        session.run(1)  # this tick's orders stand
        assert session.rewinds == rewinds
    assert play(session).match.hash() == whole[1][-1]
    assert totals(session) == totals(whole[0])


def test_looking_back_and_returning_is_no_rewind():
    session = play(new_session(), 900)
    before = session.match.hash()
    session.timeline.seek(100)
    session.timeline.seek(900)
    assert session.match.hash() == before
    session.run(1)
    assert session.rewinds == 0


def test_a_refused_order_in_the_past_keeps_the_future():
    session = play(new_session(), 900)
    session.timeline.seek(100)
    assert session.order(Build(0, "a-evo")) and session.timeline.end_tick == 900


def test_undo_takes_back_one_order_at_a_time():
    session = new_session()
    start_xp = session.match.state.xp
    for plot in (0, 1):
        session.order(Build(plot, "base"))
        session.take_events()
    assert session.undo() and session.match.state.xp == start_xp - 25 and session.rewinds == 0
    assert [note.amount for note in session.timeline.notes if note.kind == PURCHASE] == [0]
    session.run(100)
    assert session.undo() and (session.match.tick, session.match.state.xp) == (0, start_xp)
    assert session.rewinds == 1 and not session.undo()


def test_the_timeline_marks_waves_purchases_and_harm():
    session = new_session()
    for command in (Build(0, "base"), CallWave()):
        session.order(command)
        session.take_events()
    session.run(10**4)
    marks = [note for note in session.timeline.notes if note.kind in MARKS]
    assert [note.kind for note in marks[:2]] == [PURCHASE, WAVE] and marks[-1].kind == HARM


def test_keyframes_thin_out_to_stay_within_their_budget(whole, monkeypatch):
    monkeypatch.setattr(timeline, "KEYFRAME_BUDGET_BYTES", 30_000)
    session = play(new_session())
    assert sum(len(each.snapshot.state) for each in session.timeline._keyframes) < 35_000
    session.timeline.seek(3001)
    assert session.match.hash() == whole[1][3001]


@pytest.mark.parametrize("speed", SPEEDS)
def test_every_speed_gives_one_hash(whole, speed):
    session = new_session(bot="expert", speed=speed)
    assert session.steps_per_second * session.ticks_per_step == 20 * speed
    while session.match.tick < 1000:
        session.run(session.ticks_per_step)
    assert session.match.hash() == whole[1][session.match.tick]


def test_a_recording_is_watched_sought_and_taken_over(whole):
    session = open_session(Request.of(record(simulate("forest-2", "expert-no-talents", 1))))
    assert session.match.tick == 0 and session.order(CallWave()) == "watching"
    session.run(777)
    assert session.match.hash() == whole[1][777]
    session.run(10**5)
    assert session.is_over and session.match.hash() == whole[1][-1]

    session.timeline.seek(2000)
    session.take_over()
    assert play(session).match.outcome == "won"
    assert judge(session, Profile(), 3, Score("board", 5)).applied_to(Profile()) == Profile()


def test_a_recording_that_strays_is_never_shown():
    recording = record(play(new_session(), 300).match)
    with pytest.raises(RecordingError, match="does not play as it was recorded"):
        open_session(Request.of(replace(recording, orders=recording.orders[1:])))


def test_only_a_run_with_no_rewind_earns_a_ribbon_and_a_best_score():
    session = play(new_session("forest-1"))
    clean = judge(session, Profile(), 3, Score("board", 50)).applied_to(Profile())
    assert clean.has_ribbon("forest-1") and clean.scores == {"board": 50}
    session.timeline.seek(3000)
    play(session)
    rewound = judge(session, Profile(), 3, Score("board", 50)).applied_to(Profile())
    assert (
        rewound.stars("forest-1") == 3 and not rewound.has_ribbon("forest-1") and not rewound.scores
    )
    assert judge(session, clean, 1, None).applied_to(clean) == clean
