from pathlib import Path

from msgspec.structs import replace

from baluarte.app.campaign.evolution_layout import places
from baluarte.app.campaign.tower_parts import missing_parts
from baluarte.cli.main import main
from baluarte_rules import campaign

ROOT = Path(__file__).parents[3]


def test_every_tower_has_all_its_parts():
    assert missing_parts(ROOT) == []


def test_check_lists_each_part_that_a_new_tower_lacks(monkeypatch, capsys):
    forms = campaign.forms()
    monkeypatch.setattr(
        campaign, "forms", lambda **_: forms | {"long-bow": replace(forms["a"], id="long-bow")}
    )
    assert main(["check"]) == 1
    assert [line.partition(": is missing")[0] for line in capsys.readouterr().out.splitlines()] == [
        "scenes/campaign/towers/long_bow.tscn",
        "scenes/campaign/shots/long_bow.tscn",
        "assets/art/towers/icon_long_bow.svg",
        "assets/audio/shot_long_bow.ogg",
        "assets/text/en/campaign_names.po: form.long-bow.name",
        "assets/text/en/campaign_names.po: form.long-bow.flavour",
        "assets/text/es/campaign_names.po: form.long-bow.name",
        "assets/text/es/campaign_names.po: form.long-bow.flavour",
    ]


def test_check_covers_the_towers_that_talents_open(tmp_path):
    missing = {problem.file for problem in missing_parts(tmp_path)}
    assert {"scenes/campaign/towers/tar_works.tscn", "assets/art/guards/guard_keep.svg"} <= missing
    assert "scenes/campaign/shots/guard_keep.tscn" not in missing


def test_the_chart_of_evolutions_gives_each_form_its_own_place():
    parents = {"base": None, "a": "base", "b": "base", "c": "base", "a2": "a", "wall": None}
    assert places(parents) == {
        "base": (0, 1),
        "a": (1, 0),
        "a2": (2, 0),
        "b": (1, 1),
        "c": (1, 2),
        "wall": (0, 3),
    }
