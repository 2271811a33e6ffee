"""Setups, data files and player levels."""

from importlib.resources import files

import pytest
from msgspec.structs import replace

import baluarte_rules as rules
from baluarte_rules import siege
from baluarte_rules.siege import Perks, Record


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"difficulty": "heroic"}, "unknown difficulty"),
        ({"boss": "widdow"}, "did you mean 'widow'"),
        ({"perks": []}, "1 to 4 players"),
        ({"perks": [Perks(damage=30, magazine=11)]}, "up to 40 points"),
        ({"perks": [Perks(damage=-1)]}, "perks"),
    ],
)
def test_a_bad_start_is_refused_with_its_cause(arguments, message):
    with pytest.raises(rules.RulesError, match=message):
        siege.start("siege-yard", **arguments)


def test_a_setup_that_lacks_figures_is_refused():
    setup = siege.start("siege-yard").setup
    with pytest.raises(rules.ContentError, match=r"moves\.wail: is missing"):
        siege.SiegeMatch(replace(setup, figures=replace(setup.figures, moves={})))


@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        ("siege.toml", "magazine = 12", "magazin = 12", "did you mean 'magazine'"),
        ("siege.toml", "cadence_ms = 250", "cadence_ms = 260", "multiple of 50"),
        ("levels.toml", '"hell"', '"hel"', "did you mean 'hell'"),
        ("geometry/siege-yard.toml", "[1700, 640]],", "[1500, 640]],", "must end at the tower"),
    ],
)
def test_a_mistake_in_a_data_file_is_named(name, old, new, expected):
    text = (files("baluarte_rules.siege") / "data" / name).read_text(encoding="utf-8")
    assert rules.check_file("copy.toml", text.encode()) == []
    (problem,) = rules.check_file("copy.toml", text.replace(old, new, 1).encode())
    assert problem.file == "copy.toml" and expected in problem.cause


def test_every_fifth_level_opens_a_special_perk():
    opened = [len(siege.specials_open(level)) for level in (0, 4, 5, 9, 10, 39, 40)]
    assert opened == [0, 0, 1, 1, 2, 7, 8]
    with pytest.raises(rules.ContentError, match="must not repeat"):
        siege.start("siege-yard", perks=[Perks(specials=("tumbler", "tumbler"))])


def test_there_are_ten_levels_for_each_difficulty():
    levels = [level.difficulty for level in siege.requirements()]
    assert levels == [name for name in siege.DIFFICULTIES for _ in range(10)]


def test_a_level_needs_all_three_and_harder_clears_count_for_easier():
    assert Record({"hell": 15}, 750, {"suicidal": 1}).level == 4
    short = [
        ({"hell": 14}, 750, {"hell": 1}),
        ({"hell": 15}, 749, {"hell": 1}),
        ({"hell": 15}, 750),
    ]
    assert [Record(*each).level for each in short] == [3, 3, 3]
    assert Record({"normal": 999}, 10**6, {"normal": 99}).level == 10
    assert Record({"hell": 999}, 10**6, {"hell": 99}).level == 40
