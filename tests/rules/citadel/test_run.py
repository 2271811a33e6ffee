"""Citadel's orders, seasons, war table, bots, data and recordings."""

from importlib.resources import files
from pathlib import Path

import pytest
from msgspec.structs import replace

from baluarte_rules import (
    RecordingError,
    Replay,
    check_file,
    decode_recording,
    encode_recording,
    record,
)
from baluarte_rules.citadel import (
    Answer,
    Build,
    Buy,
    CitadelMatch,
    Demolish,
    Dismiss,
    Fortify,
    Improve,
    Invest,
    RaidEnded,
    Recruit,
    Repair,
    Scout,
    Sell,
    SetStance,
    StartRaid,
    Upgrade,
    start,
)
from tests.rules.citadel.scenario import (
    FIRST_RELEASE,
    first_setup,
    planned,
    play_raid,
    played_until,
    rich_city,
)


@pytest.mark.parametrize(
    ("goods", "before", "order", "reason"),
    [
        ({"gold": 1999}, [], Build(0, "simple"), "not-enough-gold"),
        ({"wood": 19999}, [], Build(0, "magic"), "not-enough-wood"),
        ({"stone": 11999}, [], Build(0, "simple", 2), "not-enough-stone"),
        ({"iron": 599}, [Build(0, "simple")], Upgrade(0), "not-enough-iron"),
        ({"crystal": 299}, [Build(0, "magic", 5)], Upgrade(0, 2), "not-enough-crystal"),
        ({}, [Build(0, "simple"), Build(1, "magic")], Build(1, "simple"), "only-two-towers"),
        ({}, [], Build(2, "simple"), "only-two-towers"),
        ({}, [Build(1, "simple")], Upgrade(-1), "only-two-towers"),
        ({}, [Build(0, "simple")], Build(0, "magic"), "slot-taken"),
        ({}, [], Demolish(0), "slot-empty"),
        ({}, [Build(0, "simple", 7)], Upgrade(0), "top-level"),
        ({}, [], Build(0, "magic", 8), "top-level"),
        ({}, [Build(0, "simple", 3)], Upgrade(0, -1), "at-least-one"),
        ({}, [], Recruit("archer", -5), "at-least-one"),
        ({}, [], Recruit("archer", 2**62), "not-enough-gold"),
        ({}, [], Recruit("mage", 1), "malformed"),
        ({}, [], Recruit("archer", 1.5), "malformed"),
        ({}, [Recruit("archer", 5)], Dismiss("archer", 6), "not-new-recruits"),
        ({}, [Improve("gold")], Improve("wood"), "already-improved"),
        ({}, [StartRaid()], Recruit("archer", 1), "raid-under-way"),
        ({}, [StartRaid()], Scout(), "raid-under-way"),
        ({}, [], Repair(10), "no-wall"),
        ({}, [Fortify()], Repair(1), "wall-is-whole"),
        ({}, [Fortify()] * 5, Fortify(), "top-level"),
        ({}, [], Sell("wood", 1), "worth-nothing"),
        ({}, [], Sell("wood", -5), "at-least-one"),
        ({}, [], Sell("gold", 5), "malformed"),
        ({"iron": 9}, [], Sell("iron", 10), "not-enough-iron"),
        ({}, [], Buy("stone", 2**62), "not-enough-gold"),
        ({}, [Invest("farms")], Invest("farms"), "already-under-way"),
        ({}, [], Answer(0), "no-dilemma"),
        ({}, [Scout(), Scout()], Scout(), "fully-scouted"),
        ({"crystal": 0}, [], Scout(), "not-enough-crystal"),
    ],
)
def test_a_refused_order_gives_its_reason_and_costs_nothing(goods, before, order, reason):
    match = planned(rich_city(**goods), *before)
    unchanged = match.hash()
    assert (match.apply(order), match.hash()) == (reason, unchanged)


def test_every_level_gained_is_paid_for_and_demolishing_returns_half():
    match = planned(rich_city(), Build(0, "simple"), Upgrade(0, 2))
    assert [10**7 - held for held in match.state.city.goods.values()] == [
        7000,
        56000,
        34000,
        1600,
        0,
    ]
    planned(match, Demolish(0))
    assert [10**7 - held for held in match.state.city.goods.values()] == [
        3500,
        28000,
        17000,
        800,
        0,
    ]


def test_no_tick_passes_while_the_player_plans():
    match = start("citadel-desert")
    unchanged = match.hash()
    assert (match.step(), match.tick, match.hash()) == ([], 0, unchanged)


def test_a_raid_takes_a_tick_a_round_and_brings_plunder_the_wounded_and_the_improved_income():
    match = planned(start("citadel-mountain"), Build(0, "simple"), Recruit("flyer", 20))
    planned(match, Recruit("archer", 10), Improve("wood"))
    ended = next(event for event in play_raid(match) if isinstance(event, RaidEnded))
    city, raid = match.state.city, ended.raid
    assert match.tick == len(raid.rounds) + 2
    assert city.goods["wood"] == 10_000 + 12 * raid.slain + 26_400
    fallen = [count - raid.garrison_left[kind] for kind, count in raid.garrison.items()]
    assert 0 < ended.wounded == sum(count // 2 for count in fallen)
    assert sum(city.garrison.values()) == 30 - raid.lost + ended.wounded
    assert match.refusal(Dismiss("flyer", 1)) == "not-new-recruits"
    assert match.refusal(Improve("wood")) is None


def test_scouts_report_two_raids_in_ranges_that_hold():
    match = rich_city(gold=10**12)
    for _ in range(11):
        now, following = planned(match, Recruit("flyer", 20_000)).state.scouted
        play_raid(match)
        assert all(now[k][0] <= count <= now[k][1] for k, count in match.state.raid.raiders.items())
        assert any(least < most for least, most in now.values())
        assert match.state.scouted[0] == following
    assert (len(match.state.scouted), match.refusal(Improve("gold"))) == (1, "last-season")
    play_raid(match)
    assert (match.outcome, match.stars) == ("won", 3)


def test_the_war_table_neither_reads_nor_moves_the_dice():
    match = planned(start("citadel-forest"), Recruit("warrior", 50))
    unchanged, losses = match.hash(), match.forecast().run(40).expected_losses
    assert match.hash() == unchanged
    match.state.rng.word += 1
    assert match.forecast().run(15).run(25).expected_losses == losses
    assert match.forecast(Build(0, "simple")).run(40).expected_losses < losses


def test_a_recording_made_by_the_first_release_still_plays():
    replay = Replay(decode_recording(FIRST_RELEASE.read_bytes()))
    replay.run()
    assert (replay.match.outcome, replay.match.hash()) == ("won", "d16e42f7ceb8731e")


def test_a_save_from_the_first_release_goes_on_by_its_own_rules():
    match = planned(CitadelMatch(first_setup()), Recruit("archer", 50))
    assert match.price(Recruit("archer", 1000)) == {"gold": 240_000}
    for order in (SetStance("brace"), Fortify(), Buy("wood", 1), Invest("farms"), Scout()):
        assert match.refusal(order) == "not-open-yet"
    play_raid(match)
    assert {(each.stance, each.tactic) for each in match.state.raid.rounds} == {(None, None)}


def test_the_example_in_the_manual_fights_a_whole_raid():
    page = (Path(__file__).parents[3] / "docs/citadel.md").read_text(encoding="utf-8")
    names = {}
    exec(page.split("```python")[1].split("```")[0], names)
    match = names["match"]
    assert [type(each.command) for each in match.log] == [Build, Recruit, StartRaid]
    assert (match.state.season, match.is_waiting) == (2, True)
    assert names["odds"] > 0.5


def test_a_run_saved_in_mid_planning_comes_back_whole():
    match = planned(played_until(7), Recruit("rider", 3))
    replay = Replay(decode_recording(encode_recording(record(match))))
    replay.run()
    assert replay.match.is_waiting and replay.match.hash() == match.hash()


def test_a_recording_that_never_ends_a_turn_is_refused_and_does_not_hang():
    endless = replace(record(start("citadel-forest")), ticks=5)
    with pytest.raises(RecordingError, match="a turn never ends"):
        Replay(decode_recording(encode_recording(endless))).run()


def test_a_recording_that_lacks_a_troop_is_refused():
    recording = record(start("citadel-forest"))
    setup = replace(recording.setup, figures=replace(recording.setup.figures, troops={}))
    with pytest.raises(RecordingError, match=r"troops\.warrior: is missing"):
        decode_recording(encode_recording(replace(recording, setup=setup)))


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        ("citadel", "most_rounds", "most_round", "most_round: unknown key 'most_round'; did you"),
        ("citadel", "[600, 700]", "[700, 600]", "simple_tower[1].damage: has its minimum 700"),
        ("citadel", 'prey = "archer"', 'prey = "archers"', "troops.warrior.prey: unknown value"),
        ("systems", "selling_percent = 60", "selling_percent = 61", "selling_percent: lets a ware"),
        ("systems", ", market = 5", "", "opens.market: is missing"),
        ("dilemmas", "    {},", "    { now = { gold = -1 } },", "answers[3]: must cost no goods"),
    ],
)
def test_a_mistake_in_the_data_is_named(file, old, new, told):
    text = (files("baluarte_rules.citadel") / "data" / f"{file}.toml").read_text()
    (problem,) = check_file("copy.toml", text.replace(old, new, 1).encode())
    assert str(problem).startswith("copy.toml: ") and told in str(problem)
