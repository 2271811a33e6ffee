"""Packs: what they add and change, and how a broken one is refused."""

import pickle
import shutil
import struct
import zipfile
from pathlib import Path

import pytest

from baluarte_rules import (
    ContentError,
    Replay,
    campaign,
    decode_recording,
    encode_recording,
    load_ruleset,
    pack_problems,
    read_pack,
    record,
    simulate,
)

EXAMPLE = Path(__file__).parents[3] / "docs/example-pack"
MANIFEST = 'format_version = 1\nname = "Test"\n'
RAT = '[enemies.rat]\nweight = "light"\nhealth = 50\nattack = 1\n'


@pytest.fixture
def make(tmp_path):
    def make(files, name="pack", over=None):
        folder = tmp_path / name
        if over:
            shutil.copytree(over, folder)
        for path, content in {"pack.toml": MANIFEST, **files}.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
        return folder

    return make


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def mistakes(*paths):
    with pytest.raises(ContentError) as caught:
        load_ruleset(map(read_pack, paths))
    return [str(problem) for problem in caught.value.problems]


def example(name, old="", new=""):
    text = (EXAMPLE / name).read_text("utf-8")
    assert old in text
    return text.replace(old, new, 1)


def test_the_example_is_won_and_its_recording_plays_without_it():
    ruleset = load_ruleset([read_pack(EXAMPLE)])
    match = simulate("old-mill", "expert", ruleset=ruleset)
    assert match.outcome == "won" and not match.is_altered
    assert simulate("old-mill", "idle", ruleset=ruleset).outcome == "lost"
    replay = Replay(decode_recording(encode_recording(record(match))))
    replay.run()
    assert replay.match.hash() == match.hash()
    assert "ballista" in replay.match.setup.forms and "ballista" not in campaign.forms()
    assert "old-mill" not in load_ruleset().stages


def test_a_named_enemy_has_its_own_figures_and_its_weights_for_the_rest():
    *by_weight, rat = campaign.enemy_kinds("old-mill", load_ruleset([read_pack(EXAMPLE)]))
    assert tuple(by_weight) == campaign.enemy_kinds("forest-1")
    assert (rat.id, rat.speed_per_tick, rat.xp, rat.fire_kill_percent) == ("mill-rat", 35, 2, 25)
    assert rat.resistance == {"wind": 50_000, "frost": -200_000, "fire": 0, "lightning": 0}


def test_a_ruleset_is_a_value():
    ruleset = load_ruleset([read_pack(EXAMPLE)])
    campaign.forms(ruleset).clear()
    campaign.named_enemies(ruleset)["mill-rat"].resistance.clear()
    copy = pickle.loads(pickle.dumps(ruleset))
    assert copy == ruleset and hash(copy) == hash(ruleset)
    assert campaign.start("old-mill", ruleset=copy).setup.forms["ballista"].cost == 110
    with pytest.raises(TypeError):
        ruleset.packs[0].files["towers.toml"] = b""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("towers.toml", "[Forms.BASE]\ndamage = 99"),
        ("towers.toml", "sell_percent = 100"),
        ("enemies.toml", "stages.forest-1.health = [1, 1, 1]"),
        ("summons.toml", "weights.light.stay_seconds = 99"),
        ("magic.toml", "frost.frozen_seconds = 9"),
        ("stages/forest-1.toml", "start_xp.normal = 9000"),
        ("geometry/forest-1.toml", "circles = []"),
    ],
)
def test_changing_one_of_the_games_entries_marks_the_battle(make, name, text):
    ruleset = load_ruleset([read_pack(make({name: text}))])
    plain = campaign.stage_setup("forest-1", summons=["ice-light"])
    match = campaign.start("forest-1", summons=["ice-light"], ruleset=ruleset)
    changed = [k for k in plain.__struct_fields__ if getattr(plain, k) != getattr(match.setup, k)]
    assert len(changed) == 2 and changed[-1] == "is_altered"
    assert Replay(decode_recording(encode_recording(record(match)))).match.is_altered


def test_a_later_pack_changes_only_the_keys_that_it_gives(make):
    later = make({"towers.toml": "forms.ballista.cost = 7"})
    ruleset = load_ruleset([read_pack(EXAMPLE), read_pack(later)])
    form = campaign.forms(ruleset)["ballista"]
    assert (form.cost, form.attack.volley.shots, ruleset.changes_game) == (7, 3, False)


def test_a_pack_may_name_a_later_packs_enemy(make):
    stage = example("stages/old-mill.toml", '"mill-rat"', '"rat"')
    first = make({"stages/old-mill.toml": stage}, "a", over=EXAMPLE)
    ruleset = load_ruleset([read_pack(first), read_pack(make({"enemies.toml": RAT}, "b"))])
    assert "rat" in [kind.id for kind in campaign.enemy_kinds("old-mill", ruleset)]
    assert (
        "a/stages/old-mill.toml: waves[2].groups[1].enemy: unknown enemy 'rat'"
        in mistakes(first)[0]
    )


def test_every_mistake_is_listed_at_once_by_file_and_key(make):
    stage = example("stages/old-mill.toml", '"mill-rat"', '"mil-rat"')
    files = {
        "pack.toml": "format_version = 1",
        "script.py": "",
        "tower.toml": "",
        "enemies.toml": example("enemies.toml", "regrowing", "regroing"),
        "towers.toml": example("towers.toml", "cost = 110", "cost = -1").replace("-evo", "-evi"),
        "stages/old-mill.toml": stage.replace("count = 10,", 'count = 0, route = "mian",', 1),
    }
    assert [each.split("; ")[0] for each in mistakes(make(files, over=EXAMPLE))] == [
        "pack/pack.toml: name: is missing",
        "pack/script.py: cannot be in a pack, which holds .toml, .po, .svg, .png, .ogg",
        "pack/enemies.toml: enemies.mill-rat.traits.regroing: unknown key 'regroing'",
        "pack/stages/old-mill.toml: waves[1].groups[1].count: must be at least 1, not 0",
        "pack/stages/old-mill.toml: waves[1].groups[1].route: unknown route 'mian'",
        "pack/stages/old-mill.toml: waves[2].groups[1].enemy: unknown enemy 'mil-rat'",
        "pack/tower.toml: unknown file 'tower.toml'",
        "pack/towers.toml: forms.ballista.evolves_from: unknown value 'base-evi'",
        "pack/towers.toml: forms.ballista.cost: must be at least 0, not -1",
    ]


@pytest.mark.parametrize(
    "text", ["[forms.base]\ncost = -1", "forms = 3", "[[[", "[forms]\nbase = 1"]
)
@pytest.mark.parametrize("place", [0, 1])
def test_a_broken_pack_takes_no_sound_one_with_it(make, text, place):
    packs = [read_pack(EXAMPLE)]
    packs.insert(place, read_pack(make({"towers.toml": text})))
    assert list(pack_problems(packs)) == ["pack"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"pack.toml": "format_version = 2\nnew = 1"}, "it needs a newer Baluarte"),
        ({"stages/mine.toml": example("stages/old-mill.toml")}, "geometry/mine.toml: is missing"),
        ({"stages/daily.toml": ""}, "stages/daily.toml: adds no stage"),
        ({"geometry/old-mil.toml": ""}, "did you mean 'old-mill'?"),
        (
            {
                f"{each}/wires.toml": example(f"{each}/old-mill.toml")
                for each in ("stages", "geometry")
            },
            "stages/wires.toml: has the name of another mode's stage",
        ),
        (
            {
                "stages/old-mill.toml": example(
                    "stages/old-mill.toml", "name", 'opens_after = "old-mill"\nname'
                )
            },
            "opens_after: goes round in a circle",
        ),
        (
            {
                "enemies.toml": example("enemies.toml")
                + 'traits.splitter = { into = "mill-rat", count = 1 }'
            },
            "enemies.mill-rat.traits: make more than 40 enemies out of one",
        ),
        (
            {"enemies.toml": example("enemies.toml") + RAT.replace("rat", "light")},
            "needs another id",
        ),
        (
            {"art/a.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 9, 30_000)},
            "9 x 30000",
        ),
        ({"art/a.svg": '<svg width="2000mm" height="9"/>'}, "each side must be 1 to 4096"),
        ({"art/a.svg": '<svg viewBox="0 0 1e6 9"/>'}, "each side must be 1 to 4096"),
        ({"art/a.svg": '<svg width="9" height="9"><use href="../b.svg"/></svg>'}, "links to"),
        (
            {f"art/{n}.svg": '<svg width="4096" height="4096"/>' for n in "abcd"},
            "64 million pixels",
        ),
        ({"art/a.svg": "<svg"}, "art/a.svg: cannot be drawn"),
        ({"magic.toml": "#" * 2_000_001}, "more than 2 MB of .toml and .po"),
    ],
)
def test_a_mistake_is_named(make, files, said):
    assert said in "\n".join(mistakes(make(files, over=EXAMPLE)))


@pytest.mark.parametrize(("top", "slash"), [("", "/"), ("Old Mill/", "/"), ("mill\\", "\\")])
def test_a_zip_is_the_same_however_it_was_made(tmp_path, top, slash):
    files = {
        top + path.relative_to(EXAMPLE).as_posix().upper().replace("/", slash): path.read_bytes()
        for path in EXAMPLE.rglob("*.*")
    }
    litter = {"__MACOSX/._pack.toml": "", f"{top}.DS_Store": "", f"{top}README.md": ""}
    pack = read_pack(zipped(tmp_path / "mill.zip", files | litter))
    assert (pack.files, pack.problems) == (read_pack(EXAMPLE).files, ())


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"../outside.toml": ""}, "leads out of the pack"),
        ({"/etc/outside.toml": ""}, "leads out of the pack"),
        ({"C:\\outside.toml": ""}, "leads out of the pack"),
        ({f"art/{number}.svg": "" for number in range(1000)}, "more than 1,000 files"),
        ({f"art/{number}.svg": "" for number in range(3000)}, "more than 1,000 files"),
        ({"music/a.ogg": bytes(100_000_000)}, "larger than 100 MB unpacked"),
        ({"towers.toml": "", "Towers.toml": ""}, "towers.toml: is there twice"),
    ],
)
def test_a_zip_past_a_limit_is_refused(tmp_path, files, said):
    assert said in mistakes(zipped(tmp_path / "a.zip", {"pack.toml": MANIFEST, **files}))[0]


def test_what_is_no_pack_is_refused_with_the_cause(tmp_path):
    whole = zipped(tmp_path / "a.zip", {"pack.toml": MANIFEST})
    (tmp_path / "cut.zip").write_bytes(whole.read_bytes()[:-9])
    (tmp_path / "empty").mkdir()
    assert "is neither a folder nor a zip" in mistakes(tmp_path / "cut.zip")[0]
    assert mistakes(tmp_path / "empty") == ["empty/pack.toml: is missing"]
    assert mistakes(tmp_path / "gone") == ["gone: cannot be read: No such file or directory"]


def test_a_link_is_never_followed(make):
    outside, folder = make({"towers.toml": "sell_percent = 1"}, "outside"), make({})
    (folder / "towers.toml").symlink_to(outside / "towers.toml")
    (folder / "art").symlink_to(outside)
    assert not read_pack(folder).files
    assert [each.split(": ")[:2] for each in mistakes(folder)] == [
        ["pack/art", "is a link"],
        ["pack/towers.toml", "is a link"],
    ]
