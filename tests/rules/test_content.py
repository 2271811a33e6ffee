import pytest

from baluarte_rules import ContentError, check_content, check_file
from baluarte_rules.campaign import files, stage_setup, start

TOWERS = files.data_bytes("towers.toml").decode()
SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: f"# Año\n{text}".encode("cp1252"),
    "capitals": lambda text: text.upper().encode(),
    "no-break spaces": lambda text: text.replace(" = ", "\xa0=\xa0").encode(),
}


def problems(text, name="towers.toml"):
    return [str(problem) for problem in check_file(name, text.encode())]


def edit_data(monkeypatch, name, old, new):
    read = files.data_bytes
    assert old.encode() in read(name)
    changed = read(name).replace(old.encode(), new.encode(), 1)
    monkeypatch.setattr(files, "data_bytes", lambda each: changed if each == name else read(each))


def test_the_games_own_data_has_no_problems():
    assert check_content() == []


@pytest.mark.parametrize("way", SAVED_AS)
def test_data_reads_the_same_however_it_was_saved(way, monkeypatch):
    expected = stage_setup("ice-3", summons=["ice-light"])
    read = files.data_bytes
    monkeypatch.setattr(files, "data_bytes", lambda name: SAVED_AS[way](read(name).decode()))
    assert stage_setup("ice-3", summons=["ice-light"]) == expected


def test_every_problem_is_listed_with_its_file_key_and_likely_spelling():
    text = (
        TOWERS.replace("damage = 35", "damge = 35")
        .replace("cost = 50", "cost = -50")
        .replace("cadence_seconds = 0.9", "cadence_seconds = 0.93")
        .replace('evolves_from = "b"', 'evolves_from = "base-evol"')
        .replace("range = 25\n", "")
    )
    assert problems(text) == [
        "towers.toml: forms.base.damge: unknown key 'damge'; did you mean 'damage'?",
        "towers.toml: forms.base-evo.cost: must be at least 0, not -50",
        "towers.toml: forms.a.cadence_seconds: must be a multiple of 0.05, not 0.93",
        "towers.toml: forms.a-evo.range: is missing",
        "towers.toml: forms.b-evo.evolves_from: unknown value 'base-evol'; "
        "did you mean 'base-evo'?",
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("= 1.5", "= 1,5", "has a decimal comma; write 1.5"),
        ("= 1.5", '= "1,5"', "forms.b.cadence_seconds: must be a number: write 1.5 without quotes"),
        ("= 1.5", "= nan", "forms.b.cadence_seconds: must be a number, not nan"),
        ("= 1.5", "= 0", "forms.b.cadence_seconds: must be at least 0.05"),
        ("= 1.5", "= 1.5 s", "cadence_seconds: not valid TOML"),
        ("cost = 25", "cost = true", "forms.base.cost: must be a number, not True"),
        ("cost = 25", "cost = 2.5", "forms.base.cost: must be a whole number"),
        ("cost = 25", "cost = " + "9" * 400, "forms.base.cost: must be at most 100000"),
        ("cost = 25", "cost = 25\nCost = 30", "forms.base.Cost: is given twice"),
        ("cost = 25", "cost = " + "[" * 5000, "nested too deeply"),
        ('"a"', '"a-evo"', "forms.a-evo.evolves_from: never leads back to a plot"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_gets_one_message_that_names_its_cause(old, new, message):
    (problem,) = problems(TOWERS.replace(old, new))
    assert problem.startswith("towers.toml: ")
    assert message in problem


def test_a_decimal_comma_in_a_list_is_not_read_as_two_numbers():
    text = "core = [1,5, 2]\nplots = []\ncircles = []\nroutes.main = [[9, 9], [1, 2]]"
    assert problems(text, "map.toml") == [
        "map.toml: core: must have 2 values, not 3; decimals take a point, as in 1.5"
    ]


def test_a_stages_routes_are_checked_against_its_geometry():
    text = files.data_bytes("stages/ice-1.toml").decode().replace('"west"', '"wets"', 1)
    assert problems(text, "Ice-1.toml") == [
        "Ice-1.toml: waves[1].groups[1].route: unknown route 'wets'; did you mean 'west'?"
    ]


def test_a_file_of_no_known_kind_or_an_emptied_one_is_a_problem():
    assert problems("x = 1", "x.toml") == ["x.toml: has none of the keys of a Baluarte data file"]
    assert "towers.toml: forms: is missing" in problems("")


def test_an_edited_figure_takes_effect_in_the_next_battle(monkeypatch):
    assert start("forest-1").setup.forms["base"].cost == 25
    edit_data(monkeypatch, "towers.toml", "cost = 25", "cost = 30")
    assert start("forest-1").setup.forms["base"].cost == 30


def test_a_battle_does_not_start_on_bad_data(monkeypatch):
    edit_data(monkeypatch, "enemies.toml", '"immune"', '"inmune"')
    with pytest.raises(ContentError, match=r"enemies.toml: .*wind\[1\].*did you mean 'immune'"):
        start("forest-1")


def test_a_stage_with_too_many_enemies_is_a_problem():
    group = '{ enemy = "light", count = 1000, spacing = 1 },'
    text = files.data_bytes("stages/forest-1.toml").decode()
    assert problems(text.replace("groups = [", "groups = [" + group * 21, 1), "big.toml") == [
        "big.toml: waves: has over 20000 enemies",
        "big.toml: waves[1].groups: has over 2000 enemies",
    ]
