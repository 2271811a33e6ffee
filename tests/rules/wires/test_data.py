"""The data files, and setups from elsewhere."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from baluarte_rules import ContentError, check_file, wires

DATA = Path(wires.__file__).with_name("data")


@pytest.mark.parametrize("file", sorted(DATA.glob("*.toml")), ids=lambda file: file.name)
def test_a_data_file_is_valid_however_an_editor_saved_it(file):
    resaved = b"\xef\xbb\xbf" + file.read_bytes().upper().replace(b"\n", b"\r\n")
    assert check_file("copy.toml", resaved) == []


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("birds", "whirls_past", "whirl_past", "tornado.whirl_past: unknown key"),
        ("birds", "weight = 45", "weight = 151", "birds.big.weight: is above the limit of 150"),
        ("squirrels", "damage = 13", "damage = 0", "normal.damage: must be at least 1"),
        ("lines", "live_seconds = 1.5", "live_seconds = 1,5", "write 1.5"),
        ("lines", "[1, 2, 4]", "[2, 2, 4]", "cable.levels: must open a line at level 1"),
        ("lines", "most_gap_seconds = 38", "most_gap_seconds = 2", "is below the least gap"),
        ("levels", '"tornado"', '"tornao"', "did you mean 'tornado'?"),
        ("levels", "seconds = 55", "seconds = 4", "levels[1].seconds: is too short"),
    ],
)
def test_a_mistake_is_named_with_its_file_key_and_cause(name, old, new, message):
    text = (DATA / f"{name}.toml").read_text().replace(old, new, 1)
    (problem,) = check_file("mine.toml", text.encode())
    assert str(problem).startswith("mine.toml: ") and message in str(problem)


def test_a_setup_from_elsewhere_that_lacks_a_bird_is_refused():
    setup = wires.run_setup()
    with pytest.raises(ContentError, match="birds: must hold"):
        wires.WiresMatch(replace(setup, birds={"normal": setup.birds["normal"]}))
