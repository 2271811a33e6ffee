"""Packs in the data folder and on the command line."""

import shutil
from pathlib import Path

import pytest

from baluarte.app import launch, packs
from baluarte.app.session import Request, Session
from baluarte_rules import campaign, record

EXAMPLE = Path(__file__).parents[2] / "docs/example-pack"


def install(home, name, towers=None):
    folder = shutil.copytree(EXAMPLE, packs.folder(home) / name)
    if towers:
        (folder / "towers.toml").write_text(towers)
    return folder


def test_the_game_goes_on_with_the_sound_packs_that_are_on(baluarte_home):
    install(baluarte_home, "Good")
    install(baluarte_home, "off", "sell_percent = 1")
    install(baluarte_home, "bad", "sell_percent = 101")
    (packs.folder(baluarte_home) / "empty.zip").touch()
    names = ("good", "bad", "empty.zip", "removed")
    ruleset, broken = packs.load(packs.switched_on(baluarte_home, names))
    assert [pack.id for pack in ruleset.packs] == ["Good"]
    assert sorted(broken) == ["bad", "empty.zip"]
    assert str(*broken["bad"]) == "bad/towers.toml: sell_percent: must be at most 100, not 101"


def test_the_command_line_takes_several_packs_and_finds_an_installed_stage(baluarte_home):
    with pytest.raises(launch.LaunchError, match="unknown stage 'old-mill'"):
        launch.parse(["old-mill"])
    folder = install(baluarte_home, "mill")
    assert launch.parse(["old-mill"]).pack == (folder,)
    assert launch.parse(["forest-1"]).pack == ()
    both = launch.parse(["old-mill", "--pack", "example-pack", f"--pack={folder}"], EXAMPLE.parent)
    assert both.pack == (EXAMPLE, folder) and launch.parse(both.to_args()) == both


def test_a_broken_pack_that_was_asked_for_stops_the_launch(baluarte_home):
    folder = install(baluarte_home, "bad", "sell_percent = 101")
    with pytest.raises(launch.LaunchError, match=r"bad/towers\.toml: sell_percent"):
        launch.parse(["forest-1", f"--pack={folder}"])


@pytest.mark.parametrize(("towers", "earns"), [(None, True), ("forms.base.cost = 0", False)])
def test_only_a_pack_that_changes_the_game_costs_progress_even_once_gone(
    baluarte_home, towers, earns
):
    ruleset = packs.require([install(baluarte_home, "pack", towers)])
    session = Session(
        Request(stage="forest-1"), lambda seed: campaign.start("forest-1", seed, ruleset=ruleset)
    )
    continued = Session(Request.of(record(session.match), save=Path("save")), None)
    assert session.earns_progress == continued.earns_progress == earns
