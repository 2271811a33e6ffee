"""What the editor's plugin does to the data files, tried without the engine."""

import shutil
import tomllib
from pathlib import Path

import pytest

from baluarte.app import packs
from baluarte.app.campaign.editing import bot_trial, templates
from baluarte.app.campaign.editing.figures import rows_of
from baluarte.app.campaign.editing.items import KINDS, Item, Section, item_of_scene, items_of
from baluarte.app.campaign.editing.source import Source, write
from baluarte.app.campaign.editing.toml_edits import EditError, value_at, with_value
from baluarte.app.campaign.editing.wave_layout import dragged, laid_out
from baluarte_rules import campaign
from baluarte_rules.campaign.schemas import GroupEntry, WaveEntry

ROOT = Path(__file__).parents[3]
GAME = Source(ROOT)
FILE = """\
# About the file.
speed = 4  # units

[enemies.hare]
health = 90  # frail
resistance = { wind = 5 }
traits.swift = {}

# The boss.
[enemies.king]
health = 900

[[enemies.king.traits.boss.phases]]
name = "brood"

# The waves.

[[waves]]
groups = [{ enemy = "hare" }]

# The last.
[[waves]]
groups = [
    { enemy = "hare" },  # first
    { enemy = "king" },
]
"""
HARE = "enemies", "hare"


@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        (("speed",), 4.2, "speed = 4 ", "speed = 4.2 "),
        (("name",), 'A "B"', "# units\n", '# units\nname = "A \\"B\\""\n'),
        ((*HARE, "health"), 120, "health = 90 ", "health = 120 "),
        ((*HARE, "xp"), 3, "swift = {}\n", "swift = {}\nxp = 3\n"),
        ((*HARE, "resistance", "fire"), "immune", "wind = 5", 'wind = 5, fire = "immune"'),
        ((*HARE, "resistance"), None, "resistance = { wind = 5 }\n", ""),
        ((*HARE, "traits", "swift", "by"), 2, "swift = {}", "swift = { by = 2 }"),
        ((*HARE, "traits", "herald"), {"r": 1}, "t = {}\n", "t = {}\ntraits.herald = { r = 1 }\n"),
        ((*HARE, "traits"), None, "traits.swift = {}\n", ""),
        (("enemies", "king", "traits", "swift"), {}, "900\n", "900\ntraits.swift = {}\n"),
        (
            ("enemies", "king", "traits"),
            None,
            '[[enemies.king.traits.boss.phases]]\nname = "brood"\n\n',
            "",
        ),
        (
            ("enemies", "king", "traits", "boss", "phases", 1),
            {"name": "b"},
            '"brood"\n',
            '"brood"\n\n[[enemies.king.traits.boss.phases]]\nname = "b"\n',
        ),
        (("enemies", "rat"), {"health": 1}, "},\n]\n", "},\n]\n\n[enemies.rat]\nhealth = 1\n"),
        (("waves", 0), None, '[[waves]]\ngroups = [{ enemy = "hare" }]\n\n', ""),
        (("waves", 1, "groups", 0, "at"), 2, '"hare" },  #', '"hare", at = 2 },  #'),
        (("waves", 1, "groups", 1), None, '    { enemy = "king" },\n', ""),
        (
            ("waves", 0, "groups", 1),
            {"enemy": "b"},
            '[{ enemy = "hare" }]',
            '[\n    { enemy = "hare" },\n    { enemy = "b" },\n]',
        ),
    ],
)
@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_an_edit_changes_only_its_own_lines(key, value, old, new, encoding, ending):
    def saved(text):
        return text.replace("\n", ending).encode(encoding)

    assert FILE.count(old) == 1
    assert with_value(saved(FILE), key, value) == saved(FILE.replace(old, new))


def test_a_key_in_capitals_and_a_comment_in_an_older_encoding_are_kept():
    data = "[Enemies.Hare]  # pequeña\nHEALTH = 1\n".encode("cp1252")
    assert with_value(data, (*HARE, "health"), 2) == data.replace(b"1", b"2")


def rows(item):
    return {row.key: row for section in item.sections() for row in rows_of(item, section)}


def test_every_scene_of_an_item_shows_figures_and_the_originals_are_fixed():
    for kind in KINDS:
        for item in items_of(GAME, kind):
            assert any(row.control == "number" for row in rows(item).values()), item
            if item.has_scene:
                assert item_of_scene(ROOT, item.scene.relative_to(ROOT).as_posix()) == item

    def fixed(kind, id_):
        return {row.label for row in rows(Item(GAME, kind, id_)).values() if row.is_fixed}

    assert fixed("towers", "b") == {
        *("Evolves from", "Damage", "Range", "Cadence seconds", "Cost", "Build seconds")
    }
    assert fixed("towers", "tar-pot") == fixed("enemies", "thorn-hare") == set()
    fire = rows(Item(GAME, "magic", "fire"))
    assert fire["fire", "burning_seconds"].is_fixed and not fire["flight_seconds",].is_fixed
    assert fire["weights", "heavy", "burst_radius"].control == "number"
    assert rows(Item(GAME, "enemies", "ice-heavy"))["stages", "ice-3", "health", 2].value == 1100


@pytest.mark.parametrize(
    ("kind", "id_"),
    [("enemies", "thorn-hare"), ("enemies", "briar-king"), ("towers", "conduit"), ("towers", "a")],
)
def test_all_that_a_form_offers_to_add_or_remove_keeps_the_files_comments(kind, id_):
    item = Item(GAME, kind, id_)
    before = GAME.path(item.file).read_bytes()
    found = rows(item).values()
    edits = [(key, value) for row in found for _, key, value in row.additions]
    edits += [(row.key, row.value) for row in found if row.control == "unset"]
    edits += [(row.removes, None) for row in found if row.removes]
    assert len(edits) > 10
    for key, value in edits:
        after = with_value(before, key, value)
        assert after != before and after.count(b"#") == before.count(b"#"), key
        assert value is None or value_at(tomllib.loads(after.decode()), key) == value


@pytest.fixture
def pack(baluarte_home):
    source, change = templates.new_pack(ROOT, "Río Viejo")
    write(change)
    assert source.pack == baluarte_home / "packs/rio-viejo"
    return source


def make(source, kind, name, model):
    item, change = templates.new_item(source, kind, name, model)
    write({path: data for path, data in change.items() if not path.is_relative_to(ROOT)})
    return item


def test_a_new_pack_with_an_enemy_a_tower_and_a_stage_is_played_by_bots(pack):
    enemy = make(pack, "enemies", 'The "Mud" Crab', "crawler")
    make(pack, "towers", "Sling", "tar-pot")
    stage = make(pack, "stages", "Old Ford", "forest-2")
    traits = rows(enemy)["enemies", "the-mud-crab", "traits"].additions
    assert [name.lower() for name, _, _ in traits] == list(campaign.Traits.__struct_fields__)
    for _, key, value in traits:
        assert pack.with_value(enemy.file, key, value)
    write(pack.with_value(enemy.file, *traits[0][1:]))
    write(pack.with_value(enemy.file, ("enemies", enemy.id, "health"), 90_000))
    group = rows_of(stage, Section("Group", stage.file, ("waves", 1, "groups", 0)))
    assert enemy.id in group[1].words
    write(pack.with_value(stage.file, group[1].key, enemy.id))
    write(pack.with_texts("es", {enemy.text_keys()[0]: "Cangrejo \\ ñ"}))
    assert [pack.text(enemy.text_keys()[0], each) for each in ("en", "es")] == [
        *('The "Mud" Crab', "Cangrejo \\ ñ")
    ]

    ruleset = packs.require([pack.pack])
    assert not ruleset.changes_game and "sling" in campaign.forms(ruleset)
    assert campaign.named_enemies(ruleset)[enemy.id].traits.armoured
    result = bot_trial.play(bot_trial.Job(stage.id, "normal", str(pack.pack)), "novice")
    assert not result.has_won and result.kills
    assert (2, enemy.id) in [(leak.wave, leak.enemy) for leak in result.leaks]


@pytest.mark.parametrize(
    ("kind", "name", "said"),
    [
        ("enemies", "Thorn Hare", "already one called thorn-hare"),
        ("enemies", "Light", "needs another id"),
        ("enemies", " ?! ", "a letter"),
        ("enemies", "x" * 41, "at most 40"),
        ("towers", "Scaffold", "already a file"),
        ("stages", "Wires", "already one called wires"),
    ],
)
def test_a_name_that_will_not_do_is_refused(kind, name, said):
    with pytest.raises(EditError, match=said):
        templates.new_item(GAME, kind, name, templates.models(ROOT, kind)[0])


@pytest.mark.parametrize("kind", ["enemies", "towers", "stages"])
def test_each_scene_made_from_a_template_uses_only_files_that_are_there(kind):
    for model in templates.models(ROOT, kind)[::4]:
        item, change = templates.new_item(GAME, kind, "New One", model)
        scene = change[item.scene].decode()
        used = {ROOT / part.partition('"')[0] for part in scene.split('path="res://')[1:]}
        assert all(path.is_file() or path in change for path in used) and used & change.keys()
        assert " uid=" not in scene.partition("\n")[0]


def test_an_edit_that_brings_a_mistake_is_refused_but_a_faulty_file_can_be_mended(baluarte_home):
    pack = Source(ROOT, shutil.copytree(ROOT / "docs/example-pack", baluarte_home / "packs/mill"))
    with pytest.raises(EditError, match="never leads back to a plot"):
        pack.with_value("towers.toml", ("forms", "ballista", "evolves_from"), "ballista")
    with pytest.raises(EditError, match="longer than 40"):
        pack.with_texts("en", {"enemy.mill-rat.name": "x" * 41})
    pack.path("enemies.toml").write_text('[enemies.mill-rat]\nweight = "lite"\nhealth = 0\n')
    assert pack.with_value("enemies.toml", ("enemies", "mill-rat", "health"), 5)


def test_groups_that_overlap_get_lanes_of_their_own_and_drags_snap():
    first, second = GroupEntry("light", 11, 1), GroupEntry("heavy", 2, 1, at=4)
    late = GroupEntry("light", 1, 1, at=20)
    one, two = laid_out([WaveEntry((first, second, late), 10), WaveEntry((first,))], shortest=5)
    assert [bar.lane for bar in (*one.bars, *two.bars)] == [0, 1, 0, 2] and int(two.start) == 30
    assert dragged(second, 2.4, by_end=False) == ("at", 6.5)
    assert dragged(second, -9, by_end=False) == ("at", 0)
    assert dragged(first, 5.1, by_end=True) == ("spacing", 1.5)
