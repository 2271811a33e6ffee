"""Every text exists in every language."""

import re
from pathlib import Path

import pytest

from baluarte.app.launch import LANGUAGES
from baluarte_rules import MODES, campaign, citadel

ROOT = Path(__file__).parents[2]
KEY = re.compile(r"[a-z_]+(\.[a-z0-9_-]+)+")
SHOWN_IN_SCENES = re.compile(
    r'^(?:text|tooltip_text|placeholder_text|title) = "(.+)"$', re.MULTILINE
)


def entries(language):
    found = []
    for file in sorted((ROOT / "assets/text" / language).glob("*.po")):
        pairs = re.findall(r'^msgid "(.+)"\nmsgstr "(.*)"$', file.read_text("utf-8"), re.MULTILINE)
        found += pairs
    return found


ENGLISH = dict(entries("en"))
AREAS = {key.partition(".")[0] for key in ENGLISH}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_key_once_with_the_same_blanks(language):
    keys = [key for key, _ in entries(language)]
    assert sorted(keys) == sorted(ENGLISH)
    for key, text in entries(language):
        assert text and set(re.findall(r"\{\w*\}", text)) == set(
            re.findall(r"\{\w*\}", ENGLISH[key])
        ), key


def test_the_project_loads_every_text_file():
    listed = set(re.findall(r'res://(assets/text/[^"]+)', (ROOT / "project.godot").read_text()))
    assert listed == {file.relative_to(ROOT).as_posix() for file in ROOT.glob("assets/text/*/*.po")}


def test_scenes_show_only_keys_that_exist_or_sample_figures():
    shown = {
        (file.name, text)
        for file in ROOT.glob("scenes/**/*.tscn")
        for text in SHOWN_IN_SCENES.findall(file.read_text("utf-8"))
    }
    assert len(shown) > 50
    assert {
        each for each in shown if re.search("[A-Za-z]{3}", each[1]) and each[1] not in ENGLISH
    } == set()


def test_scripts_use_only_keys_that_exist():
    used = {
        text
        for folder in ("nodes", "app")
        for file in (ROOT / "python/baluarte" / folder).rglob("*.py")
        for text in re.findall(r"""(?<=["'}])[\w.-]+(?=["'{])""", file.read_text("utf-8"))
        if KEY.fullmatch(text)
    }
    keys = {
        each
        for each in used
        if each.partition(".")[0] in AREAS and not each.endswith((".json", ".toml"))
    }
    assert len(keys) > 50
    # Some are the first half of a key that the script completes.
    assert {key for key in keys if not any(known.startswith(key) for known in ENGLISH)} == set()


def test_everything_in_the_rules_has_a_name():

    wanted = {f"stage.{stage}.name" for mode in MODES for stage in mode.stages}
    wanted |= {f"difficulty.{each}" for mode in MODES for each in mode.difficulties}
    wanted |= {f"refusal.{reason}" for reason in campaign.REFUSALS + citadel.REFUSALS}
    wanted |= {f"{kind}.{each}.name" for kind in ("summon", "enemy") for each in campaign.SUMMONS}
    wanted |= {f"form.{form}.{part}" for form in campaign.FORMS for part in ("name", "flavour")}
    wanted |= {f"magic.{magic}.{part}" for magic in campaign.MAGICS for part in ("name", "effect")}
    wanted |= {
        f"{at}{each}" for at in ("targeting.", "card.targeting_") for each in campaign.TARGETINGS
    }
    wanted |= {f"attack.{each}.text" for each in campaign.Attacks.__struct_fields__}
    traits = campaign.Traits.__struct_fields__
    wanted |= {f"trait.{each}.{part}" for each in traits for part in ("name", "text", "answers")}
    for enemy in campaign.named_enemies().values():
        wanted |= {f"enemy.{enemy.id}.name", f"enemy.{enemy.id}.flavour"}
        if enemy.traits and enemy.traits.boss:
            wanted |= {f"move.{move.name}.name" for move in enemy.traits.boss.phases}
    assert wanted - ENGLISH.keys() == set()
