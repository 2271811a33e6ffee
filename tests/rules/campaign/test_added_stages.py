"""A stage beyond the nine, added by its files alone."""

import shutil

import pytest

from baluarte_rules import (
    ContentError,
    Replay,
    campaign,
    check_content,
    check_file,
    decode_recording,
    encode_recording,
    mode_of,
    record,
    simulate,
)
from baluarte_rules.wires.mode import MODE

FIRST_LINES = 'name = "The Old Mill"\nenemies_of = "desert-1"\nopens_after = "forest-2"\n'


@pytest.fixture
def data(data_copy):
    return data_copy / "campaign/data"


def add(data, stage="old-mill", first_lines=FIRST_LINES, encoding="utf-8"):
    waves = (data / "stages/forest-2.toml").read_text()
    (data / f"stages/{stage}.toml").write_text(first_lines + waves, encoding)
    shutil.copy(data / "geometry/forest-2.toml", data / f"geometry/{stage}.toml")


def test_an_added_stage_has_its_own_waves_and_borrowed_enemies(data):
    add(data)
    setup = campaign.stage_setup("old-mill")
    assert setup.waves == campaign.stage_setup("forest-2").waves
    assert setup.enemies == campaign.enemy_kinds("desert-1")
    assert campaign.added_stage("old-mill").name == "The Old Mill"
    assert campaign.bot_summons("old-mill", "novice") == campaign.bot_summons("forest-3", "novice")
    assert check_content() == []
    assert check_file("copy.toml", (data / "stages/old-mill.toml").read_bytes()) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("written", ["El Cañón", "El Can\u0303o\u0301n"])
def test_a_name_keeps_its_accents(data, written, encoding):
    add(data, first_lines=FIRST_LINES.replace("The Old Mill", written), encoding=encoding)
    assert campaign.added_stage("old-mill").name == "El Cañón"


def test_a_name_in_an_old_windows_encoding_is_reported_and_never_garbled(data):
    add(data, first_lines=FIRST_LINES.replace("The Old Mill", "El Cañón"), encoding="cp1252")
    with pytest.raises(ContentError, match=r"old-mill\.toml: name: .*save the file as UTF-8"):
        campaign.added_stage("old-mill")


def test_an_added_stage_leaves_the_order_and_the_daily_alone(data):
    grounds = [campaign.ground_of("daily", seed) for seed in range(30)]
    add(data)
    assert [campaign.ground_of("daily", seed) for seed in range(30)] == grounds
    assert campaign.stage_after("forest-2") == "forest-3"
    assert campaign.stage_after("old-mill") is campaign.summon_unlocked_by("old-mill") is None


def test_its_recording_plays_once_its_file_is_gone(data):
    add(data)
    match = simulate("old-mill", "idle")
    (data / "stages/old-mill.toml").unlink()
    replay = Replay(decode_recording(encode_recording(record(match))))
    replay.run()
    assert replay.match.hash() == match.hash()


@pytest.mark.parametrize(
    ("stage", "first_lines", "said"),
    [
        ("old-mill", "", "old-mill.toml: enemies_of: is missing"),
        ("old-mill", FIRST_LINES.replace("desert", "dessert"), "did you mean 'desert-1'"),
        ("old-mill", FIRST_LINES.replace("The Old Mill", " "), "name: must have 1 to 40 letters"),
        ("old_mill", FIRST_LINES, "old_mill.toml: adds no stage"),
        ("daily", FIRST_LINES, "daily.toml: adds no stage"),
    ],
)
def test_check_names_the_mistake_in_an_added_stage(data, stage, first_lines, said):
    add(data, stage, first_lines)
    assert said in "\n".join(map(str, check_content()))


def test_an_added_stage_cannot_hide_another_modes(data):
    add(data, MODE.stages[0])
    assert mode_of(MODE.stages[0]) is MODE
    assert [each.cause for each in check_content()] == ["has the name of a wires stage"]
