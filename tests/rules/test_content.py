import re
from pathlib import Path

import pytest

import baluarte_rules
from baluarte_rules import ContentError, campaign, check_content, check_file, citadel, siege, wires
from baluarte_rules.campaign import start
from baluarte_rules.campaign.schemas import DATA

TOWERS = DATA.read("towers.toml").decode()
ROOT = Path(baluarte_rules.__file__).parent
# One file of each kind, in every mode.
KINDS = sorted(
    file.relative_to(ROOT).as_posix()
    for pattern in ("*.toml", "*/forest-2.toml", "*/siege-yard.toml")
    for file in ROOT.glob(f"*/data/{pattern}")
)
SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: f"# Año\n{text}".encode("cp1252"),
    "capitals": lambda text: text.upper().replace("TRUE", "true").encode(),
    "no-break spaces": lambda text: text.replace(" = ", "\xa0=\xa0").encode(),
}


def problems(text, name="towers.toml"):
    return [str(problem) for problem in check_file(name, text.encode())]


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def load_every_kind():
    return (
        campaign.stage_setup("forest-2", summons=["ice-light"]),
        campaign.stage_setup("ice-endless"),
        wires.run_setup(),
        siege.start("siege-yard").setup,
        siege.requirements(),
        citadel.stage_setup("citadel-forest"),
    )


def test_the_games_own_data_has_no_problems():
    assert check_content() == []


@pytest.mark.parametrize("way", SAVED_AS)
def test_data_reads_the_same_however_it_was_saved(way, data_copy):
    expected = load_every_kind()
    for name in KINDS:
        (data_copy / name).write_bytes(SAVED_AS[way]((ROOT / name).read_text("utf-8")))
    assert load_every_kind() == expected


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("mistake", ["misspelt key", "decimal comma"])
def test_the_game_and_check_name_the_file_key_and_cause(name, mistake, data_copy):
    text = (ROOT / name).read_text("utf-8")
    line, key, value = re.search(r"^[^#\n]*?((\w+) = (\[?\d+))", text, re.MULTILINE).groups()
    if mistake == "misspelt key":
        new, said = f"{key}x = {value}", f"{key}x: unknown key '{key}x'; did you mean '{key}'?"
    elif value.startswith("["):
        new, said = f"{key} = [1,5, {value[1:]}", f"{key}: "
    else:
        new, said = f"{key} = 1,5", "has a decimal comma; write 1.5"
    edit(data_copy / name, line, new)
    with pytest.raises(ContentError) as caught:
        load_every_kind()
    (problem,) = caught.value.problems
    assert problem.file == name and key in problem.key and said in str(problem)
    (found,) = check_file("copy.toml", (data_copy / name).read_bytes())
    assert (found.key, found.cause) == (problem.key, problem.cause)


def test_a_mismatch_between_two_files_names_the_one_that_holds_the_key(data_copy):
    edit(data_copy / "wires/data/lines.toml", "limit = 150", "limit = 44")
    found = check_content()
    assert [str(each).partition(": is above the limit")[0] for each in found] == [
        f"wires/data/birds.toml: birds.{bird}.weight" for bird in ("big", "owl", "eagle")
    ]
    with pytest.raises(ContentError, match=re.escape(str(found[0]))):
        wires.start()


def test_a_file_with_many_mistakes_is_not_taken_for_another_kind():
    text = re.sub(r"= (\d+)$", r'= "\1"', (ROOT / "siege/data/siege.toml").read_text(), flags=re.M)
    found = problems(text, "copy.toml")
    assert len(found) > 20 and all("without quotes" in each for each in found)


def test_every_problem_is_listed_with_its_file_key_and_likely_spelling():
    text = (
        TOWERS.replace("damage = 35", "damge = 35")
        .replace("cost = 50", "cost = -50", 1)
        .replace("cadence_seconds = 0.9", "cadence_seconds = 0.93")
        .replace("range = 25\n", "")
    )
    assert problems(text) == [
        "towers.toml: forms.base.damge: unknown key 'damge'; did you mean 'damage'?",
        "towers.toml: forms.base-evo.cost: must be at least 0, not -50",
        "towers.toml: forms.a.cadence_seconds: must be a multiple of 0.05, not 0.93",
        "towers.toml: forms.a-evo.range: is missing",
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("= 1.5", "= 1,5", "has a decimal comma; write 1.5"),
        ("= 1.5", '= "1,5"', "forms.b.cadence_seconds: must be a number: write 1.5 without quotes"),
        ("cost = 25", "cost = 1,000", "write 1000 or 1"),
        ("cost = 25", "cost = 1.000", "base.cost: 1.000 could be thousands: write it without"),
        ("= 1.5", "= .5", "put a 0 before the point"),
        ('"plot"', "plot", "put a name in quotes"),
        ('"plot"', "\u201cplot\u201d", "use straight quotes"),
        ('"b"', '"base-evol"', "unknown value 'base-evol'; did you mean 'base-evo'?"),
        ("forms.a-evo", "forms.a-evoo", "forms.a-evo: is missing; is 'a-evoo' a misspelling"),
        ("= 1.5", "= nan", "forms.b.cadence_seconds: must be a number, not nan"),
        ("= 1.5", "= 0", "forms.b.cadence_seconds: must be at least 0.05"),
        ("= 1.5", "= 1.5 s", "leave out the unit"),
        ("cost = 25", "cost = true", "forms.base.cost: must be a number, not True"),
        ("cost = 25", "cost = True", "write true or false in small letters"),
        ("cost = 25", "cost = 2.5", "forms.base.cost: must be a whole number"),
        ("cost = 25", "cost = " + "9" * 400, "forms.base.cost: must be at most 100000"),
        ("cost = 25", "cost = 25\nCost = 30", "forms.base.Cost: is given twice"),
        ("cost = 25", "cost = " + "[" * 5000, "nested too deeply"),
        ('"a"', '"a-evo"', "forms.a-evo.evolves_from: never leads back to a plot"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_gets_one_message_that_names_its_cause(old, new, message):
    (problem,) = problems(TOWERS.replace(old, new, 1))
    assert problem.startswith("towers.toml: ")
    assert message in problem


def test_a_decimal_comma_in_a_list_is_not_read_as_two_numbers():
    text = "core = [1,5, 2]\nplots = []\ncircles = []\nroutes.main = [[9, 9], [1, 2]]"
    assert problems(text, "map.toml") == [
        "map.toml: core: must have 2 values, not 3; decimals take a point, as in 1.5"
    ]


def test_a_stages_routes_are_checked_against_its_geometry():
    text = DATA.read("stages/ice-1.toml").decode().replace('"west"', '"wets"', 1)
    assert problems(text, "Ice-1.toml") == [
        "Ice-1.toml: waves[1].groups[1].route: unknown route 'wets'; did you mean 'west'?"
    ]


def test_a_file_of_no_known_kind_or_an_emptied_one_is_a_problem():
    assert problems("x = 1", "x.toml") == ["x.toml: has none of the keys of a Baluarte data file"]
    assert "towers.toml: forms: is missing" in problems("")


def test_an_edited_figure_takes_effect_in_the_next_battle(data_copy):
    assert start("forest-1").setup.forms["base"].cost == 25
    edit(data_copy / "campaign/data/towers.toml", "cost = 25", "cost = 30")
    assert start("forest-1").setup.forms["base"].cost == 30


def test_a_battle_does_not_start_on_bad_data(data_copy):
    edit(data_copy / "campaign/data/enemies.toml", '"immune"', '"inmune"')
    with pytest.raises(ContentError, match=r"enemies.toml: .*wind\[1\].*did you mean 'immune'"):
        start("forest-1")


def test_a_stage_with_too_many_enemies_is_a_problem():
    group = '{ enemy = "light", count = 1000, spacing = 1 },'
    text = DATA.read("stages/forest-1.toml").decode()
    assert problems(text.replace("groups = [", "groups = [" + group * 21, 1), "big.toml") == [
        "big.toml: waves: has over 20000 enemies",
        "big.toml: waves[1].groups: has over 2000 enemies",
    ]
