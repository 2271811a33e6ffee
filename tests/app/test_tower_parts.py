from pathlib import Path

from baluarte.app.campaign.tower_parts import missing_parts
from baluarte.cli.main import main
from baluarte_rules import campaign

ROOT = Path(__file__).parents[2]


def test_every_tower_has_all_its_parts():
    assert missing_parts(ROOT) == []


def test_check_lists_each_part_that_a_new_tower_lacks(monkeypatch, capsys):
    forms = campaign.forms()
    monkeypatch.setattr(campaign, "forms", lambda: forms | {"long-bow": forms["a"]})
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
        "scenes/menus/parts/evolution_tree.tscn: LongBow",
    ]
