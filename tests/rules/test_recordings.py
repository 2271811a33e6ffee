import gzip
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from baluarte_rules import (
    Notes,
    RecordingError,
    Replay,
    decode_recording,
    encode_recording,
    record,
)
from baluarte_rules.campaign import Build, ConstructionStarted, Sell
from baluarte_rules.kernel.data_folder import DataFolder
from tests.rules.campaign.scenario import Scenario, wave

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)
FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(scope="module")
def match():
    s = Scenario(summons=["desert-light"], waves=[wave(8), wave(3, "heavy")])
    s.tower("b")
    s.call_wave()
    s.summon()
    s.run(15)
    s.do(Sell(0))
    return s.match


@pytest.fixture(scope="module")
def data(match):
    return encode_recording(record(match))


def edited(data, path, value):
    node = document = json.loads(gzip.decompress(data))
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = value
    return gzip.compress(json.dumps(document).encode())


def paths(node, path=()):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*path, key)
            yield from paths(node[key], (*path, key))


def played(data):
    replay = Replay(decode_recording(data))
    replay.run()
    return replay.match


@pytest.mark.parametrize(
    ("name", "outcome", "final_hash"),
    [
        ("campaign-expert-v1.baluarte", "won", "e1555e647b6617f3"),
        ("campaign-every-order-v1.baluarte", None, "63c7898222b11c7b"),
    ],
)
def test_a_released_recording_still_plays_without_todays_data(
    name, outcome, final_hash, monkeypatch
):
    monkeypatch.delattr(DataFolder, "read")
    match = played((FIXTURES / name).read_bytes())
    assert (match.outcome, match.hash()) == (outcome, final_hash)


def test_an_unfinished_match_replays_to_its_last_order_and_can_be_taken_over(match, data):
    resumed = played(data)
    assert (resumed.hash(), resumed.outcome, resumed.state.towers[0]) == (match.hash(), None, None)
    assert encode_recording(record(resumed)) == data
    assert resumed.apply(Build(0, "base")) is None
    resumed.step()
    assert played(encode_recording(record(resumed))).hash() == resumed.hash()


def test_a_match_with_orders_and_no_ticks_replays():
    s = Scenario()
    s.do(Build(0, "base"))
    replay = Replay(record(s.match))
    assert (replay.finished, replay.match.hash()) == (True, s.match.hash())
    assert replay.step() == [ConstructionStarted(0, "base", 20, 25)]


def test_a_replay_seeks_by_restoring_a_snapshot(match, data):
    replay = Replay(decode_recording(data))
    snapshots = []
    while not replay.finished:
        snapshots.append(replay.match.snapshot())
        replay.step()
    for tick in (320, 0, 20, 619):
        replay.match.restore(snapshots[tick])
        replay.run()
        assert (replay.match.hash(), replay.match.log) == (match.hash(), match.log)


def test_notes_are_kept_and_unknown_ones_are_ignored(match):
    notes = Notes(title="José Ñ [b]遊戲", rewinds=2, taken_over=True)
    data = edited(encode_recording(record(match, notes)), ("notes", "mood"), "calm")
    assert decode_recording(data).notes == notes


def test_a_recording_edited_in_notepad_and_packed_again_is_the_same(data):
    text = json.dumps(json.loads(gzip.decompress(data)), indent=2).replace("\n", "\r\n")
    assert decode_recording(gzip.compress(text.encode("utf-8-sig"))) == decode_recording(data)


def test_a_recording_that_could_not_be_read_back_is_never_written(match):
    with pytest.raises(RecordingError, match="notes"):
        encode_recording(record(match, Notes(title="x" * 201)))
    with pytest.raises(RecordingError, match="12 hours"):
        encode_recording(replace(record(match), ticks=12 * 3600 * 20 + 1))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("format",), "other", "not a Baluarte recording"),
        (("format_version",), 3, "format version 3.*newer Baluarte"),
        (("rules_version",), 2, "rules version 2.*newer Baluarte"),
        (("mode",), "chess", "mode that this version lacks"),
        (("ticks",), 10**9, "too long: the limit is 12 hours"),
        (("orders", 0, 0), 500, "out of order"),
        (("orders", 0, 2, "do"), "cheat", "damaged"),
        (("notes", "title"), "\x1b[2J", "damaged"),
        (("setup", "weather"), True, "unknown field `weather`"),
        (("setup", "start_xp"), 1.5, "damaged"),
        (("setup", "waves", 0, "groups", 0, "route"), 7, "route that is not there"),
        (("setup", "forms", "a", "id"), "z", "differs from its key"),
    ],
)
def test_a_bad_recording_is_refused_before_it_plays(data, path, value, message):
    with pytest.raises(RecordingError, match=message):
        decode_recording(edited(data, path, value))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("setup", "seed"), 2, "the state differs at 10 s"),
        (("setup", "start_xp"), 0, r"refused \(not-enough-xp\) at 0 s"),
        (("hash",), "0" * 16, "the final state differs at 31 s"),
        (("outcome",), "won", "the final state differs"),
    ],
)
def test_a_recording_that_strays_stops_and_says_when(data, path, value, message):
    with pytest.raises(RecordingError, match=message):
        played(edited(data, path, value))


def test_a_recording_that_outlasts_its_match_stops():
    s = Scenario(waves=[wave(rest=1)])
    s.call_wave()
    s.run(2)
    with pytest.raises(RecordingError, match="ended early"):
        Replay(replace(record(s.match), ticks=100)).run()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda data: b"", "not a Baluarte recording"),
        (lambda data: gzip.compress(b"[" * 100_000), "not a Baluarte recording"),
        (lambda data: gzip.compress(b'{"x":' + b"[" * 100_000), "not a Baluarte recording"),
        (lambda data: gzip.decompress(data), "unpacked: compress it again with gzip"),
        (lambda data: b"PK\x03\x04" + data, "a zip archive: unpack it first"),
        (lambda data: gzip.compress(gzip.decompress(data)[:-1] + b",}"), "damaged.*trailing comma"),
        (lambda data: data + b"more", "other data follows"),
        (lambda data: data + bytes(12_000_000), "too large"),
        (lambda data: gzip.compress(b" " * 32_000_001, 1), "too large"),
    ],
)
def test_other_files_are_refused(data, make, message):
    with pytest.raises(RecordingError, match=message):
        decode_recording(make(data))


def test_a_file_cut_anywhere_is_refused(data):
    for length in range(len(data)):
        with pytest.raises(RecordingError):
            decode_recording(data[:length])


def test_a_damaged_byte_is_refused_or_changes_nothing(data):
    whole = decode_recording(data)
    for at in range(len(data)):
        with suppress(RecordingError):
            assert decode_recording(data[:at] + bytes([data[at] ^ 16]) + data[at + 1 :]) == whole


@SEEDED
@given(choices=st.data())
def test_any_edited_value_is_refused_or_plays_to_the_recorded_hash(match, data, choices):
    path = choices.draw(st.sampled_from(list(paths(json.loads(gzip.decompress(data))))))
    value = choices.draw(st.sampled_from([0, 1, -1, 99, 10**12, 2**70, 0.5, None, "a", [], {}]))
    with suppress(RecordingError):
        assert played(edited(data, path, value)).hash() == match.hash()
