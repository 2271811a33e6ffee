"""A toy mode whose second rules count in tens, where its first counted in ones."""

import gzip
import pickle

import pytest

from baluarte.app.session import Request, Session
from baluarte_rules import (
    Command,
    Match,
    Recorder,
    RecordingError,
    Replay,
    RulesError,
    encode_recording,
    record,
)
from baluarte_rules.kernel.contract import Setup, State
from baluarte_rules.kernel.recording import decode_with
from baluarte_rules.kernel.rng import Rng


class Count(Command, frozen=True, tag="count"):
    pass


class Total(State):
    total: int


class FirstRelease(Match):
    mode = "toy"
    rules_version = 1
    ticks_per_second = 1
    _setup_type = Setup
    _command_type = Count

    def _first_state(self):
        return Total(0, rng=Rng(self.setup.seed))

    def _refusal(self, command, player):
        return None

    def _perform(self, command, player):
        self.state.total += 1

    def _play_out_tick(self):
        pass

    def _begin_tick(self):
        pass


class SecondRelease(FirstRelease):
    rules_version = 2

    def _perform(self, command, player):
        self.state.total += 10 if self.setup.rules_version >= 2 else 1


def start(release):
    return release(Setup("toy", 1, "normal", 1, rules_version=release.rules_version))


def counted(match):
    match.apply(Count())
    match.step()
    return match


def saved(match):
    return encode_recording(record(match))


def opened(data, release):
    replay = Replay(decode_with(data, {"toy": release}))
    replay.run()
    return replay.match


OLD_SAVE = saved(counted(start(FirstRelease)))


def test_each_battle_plays_by_the_rules_that_it_began_with():
    assert opened(OLD_SAVE, SecondRelease).state.total == 1
    assert opened(saved(counted(start(SecondRelease))), SecondRelease).state.total == 10


def test_an_old_save_goes_on_and_is_saved_again_as_its_own_version():
    match = opened(OLD_SAVE, SecondRelease)
    for each in (match.fork(), pickle.loads(pickle.dumps(match)), match):
        data = saved(counted(each))
        assert Recorder(each).capture()() == data
        assert opened(data, FirstRelease).state.total == 2
    assert counted(match.fork(seed=9)).state.total == 3


def test_a_session_rewinds_an_old_save_to_its_start_under_the_old_rules(tmp_path):
    recording = decode_with(OLD_SAVE, {"toy": SecondRelease})
    session = Session(Request.of(recording, tmp_path / "save"), lambda _: start(SecondRelease))
    session.load(10)
    session.timeline.seek(0)
    before = session.match.state.total
    session.order(Count())
    assert session.match.state.total == before + 1


def test_a_snapshot_does_not_cross_versions():
    with pytest.raises(RulesError, match="another setup"):
        start(SecondRelease).restore(opened(OLD_SAVE, SecondRelease).snapshot())


def test_newer_rules_are_refused():
    with pytest.raises(RecordingError, match=r"rules version 2.*newer Baluarte"):
        opened(saved(start(SecondRelease)), FirstRelease)


def test_a_file_whose_two_versions_differ_is_damaged():
    text = gzip.decompress(OLD_SAVE).replace(b'"rules_version":1', b'"rules_version":2')
    with pytest.raises(RecordingError, match="damaged"):
        opened(gzip.compress(text), SecondRelease)
