"""Every stored file, written by a process that is killed or whose disk is full."""

import os
import signal
import sys
import threading
from contextlib import contextmanager
from itertools import count

import pytest
from msgspec.structs import replace

from baluarte.app.autosave import Autosave
from baluarte.app.library import Library, read_recording
from baluarte.app.profile import open_profile
from baluarte.app.settings import open_settings
from baluarte.app.siege.roster import Survivor, open_roster
from baluarte_rules import encode_recording, record
from tests.app.battles import EVERY_MODE, any_session, play

resource = pytest.importorskip("resource", reason="Windows can neither fork nor limit a file")

# How to open each store, and a change that depends on a number.
STORES = {
    "profile": (open_profile, lambda old, n: old.with_score("wires", n)),
    "settings": (open_settings, lambda old, n: replace(old, music_percent=n)),
    "siege": (open_roster, lambda old, n: old.with_survivor(f"Ñ{n}", Survivor())),
}
DISK_CALLS = {"open", "write", "flush", "fsync", "replace", "rename", "unlink", "mkdir"}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "José Ñ" / "遊戲"


def survives(action, steps):
    """Runs `action` in a process that is killed just after that many calls to the disk."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status == 0
    calls = count()

    def watch(_frame, event, function):
        if event == "c_return" and function.__name__ in DISK_CALLS and next(calls) == steps:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        threading.setprofile(watch)
        sys.setprofile(watch)
        action()
        os._exit(0)
    finally:
        os._exit(1)


@contextmanager
def full_disk():
    """The system takes the first bytes of a file, and refuses the rest."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (40, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def changed(name, store, number):
    store.update(lambda old: STORES[name][1](old, number))
    return store


def opened(name, folder):
    return STORES[name][0](folder)


def kinds(store):
    return [trouble.kind for trouble in store.take_troubles()]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def ticks_of(paths):
    return tuple(read_recording(path).ticks for path in paths)


def saved(library, session):
    autosave = Autosave(library, session)
    autosave.note_order()
    autosave.close()
    return autosave


@pytest.mark.parametrize("is_damaged", [False, True])
@pytest.mark.parametrize("name", STORES)
def test_a_kill_at_any_step_leaves_a_stores_old_value_or_its_new(folder, name, is_damaged):
    outcomes = set()
    for step in count():
        home = folder / str(step)
        store = changed(name, opened(name, home), 1)
        values = [store.value, STORES[name][1](store.value, 2)]
        if is_damaged:
            (home / f"{name}.json").write_bytes(b"broken")
        survived = survives(lambda store=store: changed(name, store, 2), step)
        after = opened(name, home)
        outcomes.add((survived, values.index(after.value)))
        assert b"broken" in contents(home).values() if is_damaged else kinds(after) == []
        if survived:
            break
    assert outcomes == {(False, 0), (False, 1), (True, 1)}


def test_a_kill_while_starting_afresh_leaves_the_progress_or_its_copy(folder):
    for step in count():
        home = folder / str(step)
        store = changed("profile", open_profile(home), 1)
        before = (home / "profile.json").read_bytes()
        survived = survives(store.start_afresh, step)
        (kept,) = list(home.glob("*before-reset-1.json")) or [home / "profile.json"]
        assert kept.read_bytes() == before and kinds(open_profile(home)) == []
        if survived:
            break
    assert step > 10 and not open_profile(home).value.scores


@pytest.mark.parametrize("stage", EVERY_MODE)
def test_a_kill_at_any_step_leaves_a_battles_old_save_or_its_new(folder, stage):
    old = encode_recording(record(play(any_session(stage), 2).match))
    outcomes = set()
    for step in count():
        library = Library(folder / str(step))
        save = library.new_save(stage)
        save.parent.mkdir(parents=True)
        save.write_bytes(old)
        session = play(any_session(stage, save=save), 4)
        survived = survives(lambda pair=(library, session): saved(*pair), step)
        outcomes.add((survived, ticks_of(library.saves())))
        if survived:
            break
    assert outcomes == {(False, (2,)), (False, (4,)), (True, (4,))}


def test_a_kill_while_a_battle_is_filed_away_loses_neither_it_nor_the_older_save(folder):
    older, finished = play(any_session("citadel-forest"), 2), any_session("citadel-forest")
    end = play(finished, like="idle").match.tick
    outcomes = set()
    for step in count():
        library = Library(folder / str(step))
        saved(library, older)
        survived = survives(lambda library=library: saved(library, finished), step)
        outcomes.add((frozenset(ticks_of(library.saves())), len(library.recordings())))
        if survived:
            break
    expected = [({2}, 0), ({2, end}, 0), ({end}, 1), (set(), 2)]
    assert outcomes == {(frozenset(saves), filed) for saves, filed in expected}


def test_a_shared_recording_is_kept_whole_or_not_at_all(folder, tmp_path):
    shared = tmp_path / "遊戲.baluarte"
    shared.write_bytes(encode_recording(record(play(any_session("wires"), 4).match)))
    with full_disk():
        assert Library(folder).take_in(shared).ticks == 4
    assert contents(folder) == {}
    outcomes = set()
    for step in count():
        library = Library(folder / str(step))
        survived = survives(lambda library=library: library.take_in(shared), step)
        outcomes.add(ticks_of(library.recordings()))
        if survived:
            break
    assert outcomes == {(), (4,)}


@pytest.mark.parametrize("name", STORES)
def test_a_full_disk_leaves_a_store_as_it_was_and_the_change_is_saved_later(folder, name):
    store = changed(name, opened(name, folder), 1)
    before, wanted = contents(folder), STORES[name][1](store.value, 2)
    with full_disk():
        changed(name, store, 2)
        assert store.start_afresh() is None
    assert (contents(folder), kinds(store), store.value) == (before, ["unsaved"] * 2, wanted)
    store.retry()
    assert (opened(name, folder).value, kinds(store)) == (wanted, [])


def test_a_win_that_could_not_be_saved_is_saved_with_the_next_change(folder):
    store = open_profile(folder)
    with full_disk():
        store.update(lambda old: old.with_win("forest-1", "normal", 2))
    changed("profile", store, 1)
    assert open_profile(folder).value.stars("forest-1") == 2


@pytest.mark.parametrize("stage", EVERY_MODE)
def test_a_full_disk_leaves_a_save_as_it_was_and_leaving_tries_again(folder, stage):
    library, session = Library(folder), play(any_session(stage), 2)
    autosave = saved(library, session)
    before = contents(folder)
    play(session, 4)
    with full_disk():
        autosave.close()
    assert contents(folder) == before and autosave.take_trouble().kind == "unsaved"
    autosave.close()
    assert ticks_of(library.saves()) == (4,)


@pytest.mark.parametrize("until", [4, 10**6], ids=["unfinished", "finished"])
def test_a_first_save_that_fails_still_replaces_the_stages_older_one_later(folder, until):
    library = Library(folder)
    saved(library, play(any_session("citadel-forest"), 1))
    session = play(any_session("citadel-forest"), 2)
    with full_disk():
        autosave = saved(library, session)
        play(session, until, like="idle")
        autosave.close()
    assert ticks_of(library.saves()) == (1,)
    autosave.close()
    assert sorted(ticks_of([*library.saves(), *library.recordings()])) == [1, session.match.tick]
    assert len(library.saves()) == (not session.is_over)


@pytest.mark.parametrize(
    ("trouble", "text"),
    [("restored", '{"format": "balu'), ("newer", '{"format": "baluarte-%", "format_version": 2}')],
)
@pytest.mark.parametrize("name", STORES)
def test_a_damaged_or_newer_store_is_kept_its_backup_used_and_the_player_told(
    folder, name, trouble, text
):
    value = changed(name, opened(name, folder), 1).value
    file, data = folder / f"{name}.json", text.replace("%", name).encode()
    file.write_bytes(data)
    store = opened(name, folder)
    assert (store.value, kinds(store), file.read_bytes()) == (value, [trouble], data)
    changed(name, store, 2)
    kept = file if trouble == "newer" else folder / f"{name}.damaged-1.json"
    assert kept.read_bytes() == data
    assert opened(name, folder).value == STORES[name][1](value, 2)
