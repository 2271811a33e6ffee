"""A long save is playable at once, and its past is checked and laid out behind."""

import pytest
from msgspec.structs import replace

from baluarte.app import last_state
from baluarte.app.autosave import Autosave
from baluarte.app.campaign.match_stats import CampaignStats
from baluarte.app.library import Library, read_recording
from baluarte.app.session import Request, Session
from baluarte_rules import RecordingError, encode_recording, record
from tests.app.battles import new_session, open_session, play


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setattr(last_state, "FEWEST_TICKS", 100)
    library, session = Library(tmp_path), play(new_session(), 900)
    session.timeline.seek(session.match.log[-1].tick)  # so that the last tick has an order
    session.play_on()
    assert session.match.tick > 100
    autosave = Autosave(library, session)
    autosave.note_order()
    autosave.close()
    return library.saves()[0]


def continued(save):
    return Session(Request.of(read_recording(save), save), None, CampaignStats())


def state_file(save):
    (file,) = (save.parent / ".states").iterdir()
    return file


def test_it_plays_on_at_once_and_ends_up_as_if_it_had_been_replayed(save):
    quick = continued(save)
    assert quick.is_checking and not (quick.is_loading or quick.earns_progress)
    state_file(save).unlink()
    slow = open_session(Request.of(read_recording(save), save))
    start = slow.match.tick
    quick.timeline.seek(0)
    assert record(quick.match) == record(slow.match)
    for session in (quick, slow):
        play(session, start + 900)
    while quick.is_checking:
        quick.load(100)
    assert quick.earns_progress and quick.timeline.notes == slow.timeline.notes != []
    for tick in (start + 800, start + 1, start, start - 1, 77):
        for session in (quick, slow):
            session.timeline.seek(tick)
            session.play_on()
        assert record(quick.match) == record(slow.match) and quick.match.tick == tick
        assert quick.timeline.notes == slow.timeline.notes


def test_a_save_that_plays_wrongly_is_found_out_and_earns_nothing(save):
    recording = read_recording(save)
    save.write_bytes(encode_recording(replace(recording, orders=recording.orders[1:])))
    session = continued(save)
    assert session.is_checking
    with pytest.raises(RecordingError, match="does not play as it was recorded"):
        session.load(10_000)
    assert not (session.earns_progress or session.can_be_saved)
    assert continued(save).is_loading


def test_a_state_that_is_damaged_or_of_another_moment_is_passed_over(save):
    whole = state_file(save).read_bytes()
    for state in (b"", whole[:-9], b"\xff" + whole, new_session().match.snapshot().state):
        state_file(save).write_bytes(state)
        assert continued(save).is_loading
