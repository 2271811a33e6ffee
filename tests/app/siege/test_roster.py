"""Siege's stored players, and the session that seats them."""

import shutil
from pathlib import Path

import pytest

from baluarte.app import launch
from baluarte.app.session import Request
from baluarte.app.settings import rebound
from baluarte.app.siege.roster import Roster, Seat, Survivor, open_roster
from baluarte.app.siege.session import SiegeSession
from baluarte_rules import record, siege
from baluarte_rules.siege import Build, Hold, Perks, Ready, Record

FIXTURE = Path(__file__).parents[2] / "fixtures" / "siege-v1.json"
PARTY = (Seat("keyboard", "Ana"), Seat("bot"))
LEVEL_TWO = Record({"normal": 6}, 120)


def sitting(request=None, party=PARTY):
    request = request or Request(stage="siege-yard", seed=5)
    session = SiegeSession(
        request, lambda seed: siege.start("siege-yard", seed, perks=[Perks()] * 2), lambda _: party
    )
    session.load(10**6)
    return session


def fighting(seconds):
    session = sitting()
    session.order_for(0, Build(720, 700))
    session.order_for(0, Ready())
    session.hold(0, Hold(fire=True, assist=True))
    session.run(seconds * 60)
    return session


def test_rewinding_and_resuming_never_count_a_kill_twice():
    session = fighting(150)
    kills, waves = session.siege.state.players[0].kills, session.siege.state.waves_cleared
    once = Roster().credited(session.siege, PARTY)
    assert kills > 0 and waves > 0
    assert once.survivors.keys() == {"Ana"}
    assert once.survivor("Ana").record == Record().plus("normal", waves, kills, 0)

    session.timeline.seek(600)
    again = once.credited(session.siege, PARTY)
    session.run(150 * 60 - 600)
    assert again.credited(session.siege, PARTY) == once

    resumed = sitting(Request.of(record(session.match), save=Path("a-save")))
    resumed.run(60 * 60)
    more = resumed.siege.state.players[0].kills
    assert more > kills and once.credited(resumed.siege, PARTY).survivor("Ana").record.kills == more


def test_a_watched_or_taken_over_recording_earns_nothing():
    session = sitting(Request.of(record(fighting(5).match)))
    assert not session.earns_progress and session.local_seats == []
    session.take_over()
    assert not session.earns_progress and session.local_seats == [0]


def test_held_input_is_ordered_only_when_it_changes_and_only_for_ones_own_seat():
    session = sitting()
    for move in (1, 1, 1, 5, 5):
        session.hold(0, Hold(move=move))
        session.run(2)
    assert [(o.tick, o.command.move) for o in session.match.log if o.player == 0] == [
        (0, 1),
        (6, 5),
    ]
    assert session.order_for(1, Ready()) == "watching"


def test_undo_takes_back_a_fresh_purchase_and_nothing_older():
    session = sitting()
    gold = session.siege.state.players[0].gold
    for seconds, is_undone in ((1, True), (6, False)):
        session.run(30)
        assert session.order_for(0, Build(720, 700)) is None
        session.run(seconds * 60)
        assert session.undo() == is_undone
        assert session.siege.state.players[0].gold == gold - (0 if is_undone else 50)


def test_the_debrief_names_what_felled_the_tower():
    session = sitting(Request(stage="siege-yard", seed=5, bot="idle"))
    session.run(10**5)
    debrief = session.debrief()
    assert debrief.findings[0].values["enemy"].key == "siege.walker.name"
    assert debrief.findings[0].values["health"] == 500
    unbuilt = 2 * session.siege.setup.figures.turret.each_player
    assert debrief.findings[1] == ("siege.finding.unbuilt", {"count": unbuilt})
    assert debrief.charts[0].points[-1] == (session.match.tick, 0)


def test_points_can_be_moved_but_not_made():
    survivor = Survivor(LEVEL_TWO)
    for perk, change in [("damage", 1)] * 3 + [("magazine", -1), ("damage", -1), ("accuracy", 1)]:
        survivor = survivor.with_points(perk, change)
    assert (survivor.perks, survivor.free_points) == (Perks(damage=1, accuracy=1), 0)
    assert Survivor(LEVEL_TWO, Perks(damage=3)).perks == Perks()


def test_a_player_carries_three_of_the_special_perks_that_are_open(tmp_path):
    survivor = Survivor(Record({"nightmare": 99}, 10**5, {"nightmare": 9}))
    assert survivor.perks.specials == ("tumbler", "scavenger", "foreman")
    assert survivor.with_special("barbed-wire") is survivor
    survivor = survivor.with_special("tumbler").with_special("shatter").with_special("barbed-wire")
    survivor = survivor.with_character("farmer").with_points("damage", 1)
    open_roster(tmp_path).update(lambda roster: roster.with_survivor("Ana", survivor))
    carried = ("scavenger", "foreman", "barbed-wire")
    stored = open_roster(tmp_path).value.survivor("Ana")
    assert stored.perks == Perks(damage=1, specials=carried, character="farmer")
    assert Survivor(LEVEL_TWO, Perks(specials=carried), chosen_specials=carried).perks == Perks()


def test_bots_have_as_many_points_as_the_best_person():
    roster = Roster().with_survivor("Ana", Survivor(LEVEL_TWO))
    assert [perks.spent for perks in roster.perks_of(PARTY)] == [0, 2]


def test_renaming_keeps_the_level_and_never_overwrites_another_player():
    roster = Roster({"Ana": Survivor(LEVEL_TWO), "Luis": Survivor()}, PARTY)
    for bad in ("Luis", "", "x" * 15, "a\nb"):
        assert roster.renamed("Ana", bad) is roster
    renamed = roster.renamed("Ana", "Añá 遊")
    assert renamed.party[0].name == "Añá 遊" and renamed.survivor("Añá 遊").record.level == 2


def test_a_stored_roster_still_reads(tmp_path):
    shutil.copy(FIXTURE, tmp_path / "siege.json")
    store = open_roster(tmp_path)
    survivor = store.value.survivor("Player 1")
    assert not store.take_troubles()
    assert (survivor.record.level, survivor.perks, survivor.free_points) == (3, Perks(damage=1), 2)
    assert store.value.party == (Seat("keyboard", "Player 1"), Seat("bot"))


def test_a_modes_own_key_trades_only_with_that_modes_actions():
    keys = {"call_wave": 87, "siege__up": 73, "siege__fire": 70}
    assert rebound(keys, "siege__up", 87) == keys | {"siege__up": 87}
    assert rebound(keys, "siege__up", 70) == keys | {"siege__up": 70, "siege__fire": 73}


@pytest.mark.parametrize(("stage", "players"), [("siege-yard", "5"), ("forest-1", "2")])
def test_more_players_than_a_stage_seats_are_refused(stage, players):
    assert launch.parse(["siege-yard", "--players", "4"]).players == 4
    with pytest.raises(launch.LaunchError, match="--players must be from 1 to"):
        launch.parse([stage, "--players", players])
