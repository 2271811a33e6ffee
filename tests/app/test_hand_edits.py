"""Stored files that a player has opened in an editor."""

import json
import re
import shutil
from pathlib import Path

import pytest

from baluarte.app import hand_edits
from baluarte.app.library import Library
from baluarte.app.profile import open_profile
from baluarte.app.settings import open_settings
from baluarte.app.siege.network.messages import Person
from baluarte.app.siege.roster import Roster, open_roster
from baluarte_rules.siege import Perks

FIXTURES = Path(__file__).parents[1] / "fixtures"
OPEN = {"profile": open_profile, "settings": open_settings, "siege": open_roster}
NUMBER = re.compile(r"(?<= )(\d+)(?=,?$)", re.MULTILINE)
SAVED_AS = {
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "capitals": lambda text: re.sub(r'"[a-z][^"]*"', lambda m: m[0].upper(), text).encode(),
    "numbers in quotes": lambda text: NUMBER.sub(r'"\1"', text).encode(),
    "12.0": lambda text: NUMBER.sub(r"\1.0", text).encode(),
    "a key more": lambda text: text.replace('"data": {', '"data": {"note": "mine",').encode(),
}


def released(name):
    return (FIXTURES / f"{name}-v1.json").read_text("utf-8")


def opened(folder, name, data):
    (folder / f"{name}.json").write_bytes(data)
    return OPEN[name](folder)


@pytest.mark.parametrize("name", OPEN)
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, way):
    expected = opened(tmp_path, name, released(name).encode()).value
    resaved = SAVED_AS[way](released(name))
    store = opened(tmp_path, name, resaved)
    assert resaved != released(name).encode() and expected != type(expected)()
    assert (store.value, store.take_troubles()) == (expected, [])


def test_a_players_name_keeps_its_case_and_accents(tmp_path):
    text = released("siege").replace("Player 1", "José Ñ")
    roster = opened(tmp_path, "siege", text.encode()).value
    assert list(roster.survivors) == [roster.party[0].name] == ["José Ñ"]


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("settings", "music_percent", "music_precent", "'music_precent'; did you mean 'music_per"),
        ("settings", "music_percent", "volume", "unknown key 'volume'; missing: music_percent"),
        ("settings", "35", "3,5", "line 6 is not valid JSON"),
        ("settings", "35", '"3,5"', "music_percent: Expected int, got str"),
        ("settings", "35", "135", "music_percent: Expected int <= 100"),
        ("settings", '"es"', '"fr"', "language: unknown value 'fr'; choose from en, es"),
        ("settings", '"hints": false', '"hints": false, "Hints": true', "'hints' is given twice"),
        ("settings", "baluarte-settings", "baluarte-profile", "format: must be 'baluarte-sett"),
        ("profile", "results", "result", "unknown key 'result'; did you mean 'results'?"),
        ("profile", "stars", "star", "results.forest-1.normal: unknown key 'star'"),
        ("profile", "build", "\\ud800", "half a character"),
        ("siege", "keyboard", "keybord", "party[0].control: unknown value 'keybord'; did you"),
        ("siege", "kills", "kill", "survivors.Player 1.record: unknown key 'kill'"),
    ],
)
def test_a_mistake_is_told_with_its_file_key_and_cause_and_kept(tmp_path, name, old, new, said):
    edited = released(name).replace(old, new, 1).encode()
    store = opened(tmp_path, name, edited)
    (trouble,) = store.take_troubles()
    assert trouble.path.name == f"{name}.json" and said in trouble.detail
    store.update(lambda value: value)
    assert (tmp_path / f"{name}.damaged-1.json").read_bytes() == edited


def test_an_old_windows_encoding_is_reported_and_never_garbles_a_name(tmp_path):
    text = released("siege").replace("Player 1", "José")
    (trouble,) = opened(tmp_path, "siege", text.encode("cp1252")).take_troubles()
    assert "UTF-8" in trouble.detail


def test_a_recording_is_listed_whatever_the_case_of_its_suffix(tmp_path):
    library = Library(tmp_path)
    library.recordings_folder.mkdir()
    (library.recordings_folder / "notes.txt").touch()
    copy = shutil.copy(FIXTURES / "save-v1.baluarte", library.recordings_folder / "MINE.BALUARTE")
    assert library.recordings() == [copy]


def test_a_bad_value_in_a_table_is_told_with_its_own_keys(tmp_path):
    results = {f"ice-{n}": {"casual": {"stars": 1}, "normal": {"stars": 2}} for n in range(9)}
    results["ice-5"]["normal"]["stars"] = 4
    file = {"format": "baluarte-profile", "format_version": 1, "data": {"results": results}}
    (trouble,) = opened(tmp_path, "profile", json.dumps(file).encode()).take_troubles()
    assert trouble.detail == "results.ice-5.normal.stars: Expected int <= 3"
    assert trouble.cause.values == {
        "key": "results.ice-5.normal.stars",
        "cause": ("cause.stored.too_high", {"limit": "3"}),
    }


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Eva\xa0M", "Eva M"),
        (" Eva\u2009M\t", "Eva M"),
        ("E\u200bva", None),
        ("E" * 15, None),
        (" ", None),
    ],
)
def test_a_stored_name_and_a_typed_one_follow_one_rule(tmp_path, written, name):
    text = released("siege").replace('"Player 1"', json.dumps(written))
    store = opened(tmp_path, "siege", text.encode())
    typed = Roster().renamed("Player 1", written)
    assert list(store.value.survivors) == list(typed.survivors) == ([name] if name else [])
    assert bool(store.take_troubles()) == (name is None)
    if name:
        assert Person(store.value.party[0].name, Perks()).name == name


def test_every_cause_has_a_text():
    root = Path(__file__).parents[2]
    texts = "".join(file.read_text("utf-8") for file in root.glob("assets/text/es/*.po"))
    code = "".join(file.read_text("utf-8") for file in root.glob("python/baluarte*/**/*.py"))
    recordings = re.findall(r'[ =]refused\(\s*"(\w+)"', code)
    stored = re.findall(r'MistakeError\(\s*(?:f?"[^"]*"|\w+),\s*"(\w+)"', code)
    assert len(recordings) > 10 < len(stored)
    wanted = [f"recording.{each}" for each in recordings]
    wanted += [f"stored.{each}" for each in (*stored, *hand_edits._REASONS.values())]
    assert [each for each in wanted if f'"cause.{each}"' not in texts] == []
