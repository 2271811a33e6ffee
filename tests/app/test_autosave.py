import gzip
import os
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baluarte.app.autosave import Autosave
from baluarte.app.files import locked
from baluarte.app.library import Library, read_recording
from baluarte.app.session import Request
from baluarte_rules import Notes, Recorder, RecordingError, encode_recording, record, simulate
from tests.app.battles import new_session, open_session, play


def saved_while_played(library, session, until_tick=10**6):
    autosave, clock = Autosave(library, session), count()
    autosave.note_order()
    play(session, until_tick, each_tick=lambda: autosave.poll(next(clock)))
    return autosave


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "José Ñ")


def test_a_battle_continues_from_its_save_with_its_whole_timeline(library):
    session = play(new_session(), 1000)
    session.timeline.seek(500)
    saved_while_played(library, session, 2000).close()
    (save,) = library.saves()
    resumed = open_session(Request.of(read_recording(save), save))
    assert resumed.match.hash() == session.match.hash()
    assert resumed.earns_progress and resumed.paused and resumed.rewinds == 1
    for each in (session, resumed):
        each.timeline.seek(321)
    assert resumed.match.hash() == session.match.hash()


def test_a_finished_battle_that_is_rewound_and_left_continues_from_there(library):
    session = new_session("forest-1")
    assert not Autosave(library, session).will_keep
    autosave = saved_while_played(library, session)
    autosave.save()
    assert not autosave.will_keep
    last_hash = session.match.hash()
    session.timeline.seek(700)
    assert autosave.will_keep
    autosave.close()
    ((recording,), (save,)) = library.recordings(), library.saves()
    assert read_recording(recording).hash == last_hash
    assert (read_recording(save).ticks, read_recording(save).notes.rewinds) == (700, 1)


def test_a_finished_battle_becomes_a_recording(library):
    session = new_session("forest-1")
    saved_while_played(library, session).close()
    (recording,) = library.recordings()
    assert library.saves() == [] and read_recording(recording).hash == session.match.hash()


def test_a_battle_with_no_orders_leaves_nothing(library):
    session = new_session()
    session.run(200)
    Autosave(library, session).close()
    assert library.saves() == []


def test_looking_back_never_shortens_the_save(library):
    session = new_session()
    autosave = saved_while_played(library, session, 900)
    autosave.close()
    session.timeline.seek(100)
    autosave.close()
    assert read_recording(library.saves()[0]).ticks == 900


def test_a_stage_keeps_one_save_and_the_older_becomes_a_recording(library):
    for stage in ("forest-1", "forest-2", "forest-2"):
        saved_while_played(library, new_session(stage), 100).close()
    assert (len(library.saves()), len(library.recordings())) == (2, 1)


def test_a_taken_over_battle_still_earns_nothing_when_continued(library):
    session = open_session(Request.of(record(play(new_session(), 600).match)))
    session.take_over()
    saved_while_played(library, session, 300).close()
    (save,) = library.saves()
    assert not open_session(Request.of(read_recording(save), save)).earns_progress


def test_a_save_that_fails_is_reported_once(library):
    library.saves_folder.parent.mkdir()
    library.saves_folder.write_text("a file in the way")
    autosave = saved_while_played(library, new_session(), 300)
    autosave.close()
    assert autosave.take_trouble().kind == "unsaved" and autosave.take_trouble() is None


def test_the_recorder_writes_what_a_whole_encoding_would():
    session, notes = new_session(), Notes(title="Ñ")
    recorder = Recorder(session.match)
    for back_to, on_to in ((0, 0), (0, 450), (450, 900), (300, 700), (0, 1)):
        session.timeline.seek(back_to)
        play(session, on_to)
        assert recorder.capture(notes)() == encode_recording(record(session.match, notes))


WHOLE = encode_recording(record(play(new_session("forest-1"), 400).match))
WIRES = encode_recording(record(simulate("wires", "idle", 1)))


def test_a_shared_recording_is_kept_once_and_left_as_it_was(library, tmp_path):
    shared = tmp_path / "[b]from a friend.baluarte"
    shared.write_bytes(WHOLE)
    assert library.take_in(shared).ticks == library.take_in(shared).ticks == 400
    assert len(library.recordings()) == 1 and shared.read_bytes() == WHOLE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (WHOLE[:-9], "cut short"),
        (b"[gd_resource]", "not a Baluarte recording"),
        (WHOLE + b"\0" * 12_000_000, "too large"),
        (gzip.compress(b" " * 33_000_000, 1), "too large"),
        (gzip.compress(b'{"format": "baluarte-recording", "format_version": 3}'), "newer"),
        (
            gzip.compress(gzip.decompress(WIRES).replace(b'"stage":"wires"', b'"stage":"moon"')),
            "lacks",
        ),
    ],
    ids=["truncated", "resource", "long", "bomb", "newer", "unknown stage"],
)
def test_a_bad_file_is_refused_and_left_untouched(library, tmp_path, data, cause):
    file = tmp_path / "bad.baluarte"
    file.write_bytes(data)
    with pytest.raises(RecordingError, match=cause):
        library.take_in(file)
    assert file.read_bytes() == data and library.recordings() == []


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(st.floats(0, 1), st.integers(0, 3), st.text('0123456789-"{}[],:a', max_size=3))
def test_a_tampered_save_is_refused_or_plays_to_its_own_hash(tmp_path_factory, where, cut, junk):
    text = gzip.decompress(WHOLE)
    at = int(where * len(text))
    file = tmp_path_factory.mktemp("fuzz") / "save.baluarte"
    file.write_bytes(gzip.compress(text[:at] + junk.encode() + text[at + cut :]))
    try:
        recording = read_recording(file)
        session = open_session(Request.of(recording, file))
    except RecordingError:
        return
    assert session.match.hash() == recording.hash and session.debrief().findings


def test_two_copies_that_continue_one_save_each_keep_their_own(library):
    saved_while_played(library, new_session(), 100).close()
    (save,) = library.saves()
    copies = [open_session(Request.of(read_recording(save), save)) for _ in range(2)]
    autosaves = [Autosave(library, each) for each in copies]
    for turn in range(4):
        play(copies[turn % 2], 200 + 10 * turn)
        autosaves[turn % 2].close()
    assert sorted(read_recording(each).ticks for each in library.saves()) == [220, 230]


def test_the_drafts_of_killed_writes_are_cleared_and_nothing_else(library):
    home = library.saves_folder.parent
    left = [home / ".profile.json.41.tmp", library.saves_folder / ".a.baluarte.42.tmp"]
    kept = [home / ".siege.json.43.tmp", home / ".mine.tmp", home / "notes.7.tmp"]
    library.saves_folder.mkdir(parents=True)
    for file in (*left, *kept):
        file.touch()
        os.utime(file, (0, 0))
    with locked(kept[0]):
        Library(home)
    assert {file for file in home.rglob("*") if file.is_file()} == set(kept)
