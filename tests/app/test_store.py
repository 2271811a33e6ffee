import json
import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baluarte.app.campaign import progress
from baluarte.app.profile import Profile, open_profile

DAMAGE = [b"", b"{", b"\0" * 500, b"[]", b'{"format": "other", "format_version": 1}', b"[" * 10**6]
DAMAGE.append(b'{"format": "baluarte-profile", "format_version": 1, "data": {"results": 4}}')


def win(store, stage, stars=2):
    store.update(lambda profile: profile.with_win(stage, "normal", stars))
    return store


def kinds(store):
    return [trouble.kind for trouble in store.take_troubles()]


def python(code, *arguments):
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen([sys.executable, "-c", code, *map(str, arguments)], env=env)


def test_a_first_start_is_empty_and_writes_nothing(tmp_path):
    store = open_profile(tmp_path)
    assert (store.value, kinds(store), list(tmp_path.iterdir())) == (Profile(), [], [])


def test_progress_is_stored_with_its_format_version(tmp_path):
    folder = tmp_path / "José Ñ" / "遊戲"
    win(open_profile(folder), "forest-1")
    assert open_profile(folder).value.stars("forest-1") == 2
    assert json.loads((folder / "profile.json").read_text())["format_version"] == 1


def test_a_worse_result_never_replaces_a_better_one(tmp_path):
    assert (
        win(win(open_profile(tmp_path), "forest-1", 3), "forest-1", 1).value.stars("forest-1") == 3
    )


def test_a_win_opens_the_next_stage_heroic_and_a_summon():
    profile = Profile().with_win("forest-1", "casual", 1)
    stages = ("forest-1", "forest-2", "forest-3")
    assert [progress.is_open(profile, each) for each in stages] == [True, True, False]
    assert [progress.is_open(profile, each, "heroic") for each in stages[:2]] == [
        True,
        False,
    ]
    assert progress.suggested_summons(profile) == ("forest-light",)


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
def test_a_damaged_save_is_kept_and_its_backup_used(tmp_path, damage):
    win(open_profile(tmp_path), "forest-1")
    (tmp_path / "profile.json").write_bytes(damage)
    store = open_profile(tmp_path)
    assert store.value.has_won("forest-1") and kinds(store) == ["restored"]
    assert (tmp_path / "profile.json").read_bytes() == damage

    win(store, "forest-2")
    assert (tmp_path / "profile.damaged-1.json").read_bytes() == damage and kinds(store) == []
    assert list(open_profile(tmp_path).value.results) == ["forest-1", "forest-2"]


def test_with_both_copies_damaged_both_are_kept(tmp_path):
    for name in ("profile.json", "profile.backup.json"):
        (tmp_path / name).write_text("broken")
    store = open_profile(tmp_path)
    assert (store.value, kinds(store)) == (Profile(), ["lost"])
    win(store, "forest-1")
    assert [path.read_text() for path in tmp_path.glob("*damaged*")] == ["broken"] * 2


def test_a_newer_save_is_never_written_to(tmp_path):
    win(open_profile(tmp_path), "forest-1")
    newer = '{"format": "baluarte-profile", "format_version": 99, "data": "unknown"}'
    (tmp_path / "profile.json").write_text(newer)
    store = open_profile(tmp_path)
    assert store.value.has_won("forest-1") and kinds(store) == ["newer"]
    win(win(store, "forest-2"), "forest-3")
    assert (tmp_path / "profile.json").read_text() == newer
    assert list(open_profile(tmp_path).value.results) == ["forest-1", "forest-2", "forest-3"]


WIN_MANY = """
import sys
from pathlib import Path
from baluarte.app.profile import open_profile
store = open_profile(Path(sys.argv[1]))
for number in range(30):
    store.update(lambda profile: profile.with_win(f"{sys.argv[2]}-{number}", "normal", 1))
"""


def test_two_copies_of_the_game_lose_no_progress(tmp_path):
    copies = [python(WIN_MANY, tmp_path, name) for name in "ab"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert len(open_profile(tmp_path).value.results) == 60


def test_starting_afresh_keeps_a_copy(tmp_path):
    store = win(open_profile(tmp_path), "forest-1")
    copy = store.start_afresh()
    assert store.value == open_profile(tmp_path).value == Profile()
    shutil.copy(copy, tmp_path / "profile.json")
    assert open_profile(tmp_path).value.has_won("forest-1")


def test_a_save_edited_in_notepad_still_opens(tmp_path):
    win(open_profile(tmp_path), "forest-1")
    file = tmp_path / "profile.json"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    store = open_profile(tmp_path)
    assert store.value.has_won("forest-1") and kinds(store) == []


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.integers(0, 400), st.integers(0, 30), st.binary(max_size=8))
def test_no_damage_to_a_save_stops_the_game_or_touches_the_file(tmp_path_factory, at, cut, junk):
    folder = tmp_path_factory.mktemp("fuzz")
    file = folder / "profile.json"
    win(open_profile(folder), "forest-1")
    whole = file.read_bytes()
    damaged = whole[: at % len(whole)] + junk + whole[at % len(whole) + cut :]
    file.write_bytes(damaged)
    store = open_profile(folder)
    assert file.read_bytes() == damaged
    assert not kinds(store) or store.value.has_won("forest-1")
