"""Citadel's orders, seasons, war table, bots, data and recordings."""

from importlib.resources import files
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from baluarte_rules import (
    RecordingError,
    Replay,
    advance,
    check_file,
    decode_recording,
    encode_recording,
    mode_of,
    record,
)
from baluarte_rules.citadel import (
    RESOURCES,
    TOWER_KINDS,
    TROOPS,
    Build,
    CitadelState,
    Demolish,
    Dismiss,
    Improve,
    RaidEnded,
    Recruit,
    StartRaid,
    Tower,
    Upgrade,
    start,
)
from tests.rules.citadel.scenario import planned, play_raid, rich_city

FIXTURE = Path(__file__).parents[2] / "fixtures" / "citadel-expert-v1.baluarte"
DATA = (files("baluarte_rules.citadel") / "data" / "citadel.toml").read_text()


def played_until(season, stage="citadel-forest", seed=1, bot="expert"):
    match, player = start(stage, seed), mode_of(stage).bot(bot, seed)
    while match.state.season < season:
        assert match.outcome is None
        advance(match, player)
    return match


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


slots, kinds, counts = st.integers(-1, 2), st.sampled_from(TROOPS), st.integers(-1, 9)
orders = (
    st.builds(Build, slots, st.sampled_from(TOWER_KINDS), counts)
    | st.builds(Upgrade, slots, counts)
    | st.builds(Demolish, slots)
    | st.builds(Recruit, kinds, counts)
    | st.builds(Dismiss, kinds, counts)
)


@given(st.lists(orders, max_size=30))
def test_no_series_of_orders_makes_goods_from_nothing(series):
    match = rich_city(**dict.fromkeys(RESOURCES, 200_000))
    for order in series:
        match.apply(order)
        assert all(0 <= held <= 200_000 for held in match.state.city.goods.values())
    msgspec.msgpack.decode(match.snapshot().state, type=CitadelState)


def test_no_tick_passes_while_the_player_plans():
    match = start("citadel-desert")
    unchanged = match.hash()
    assert (match.step(), match.tick, match.hash()) == ([], 0, unchanged)


def test_a_raid_takes_a_tick_a_round_and_brings_plunder_and_the_improved_income():
    match = planned(start("citadel-forest"), Build(0, "simple"), Recruit("warrior", 70))
    planned(match, Improve("wood"))
    ended = next(event for event in play_raid(match) if isinstance(event, RaidEnded))
    city, slain = match.state.city, sum(ended.raid.raiders.values())
    assert match.tick == len(ended.raid.rounds) + 2
    assert city.goods["wood"] == 10_000 + 12 * slain + 26_400
    assert 0 < city.garrison["warrior"] == 70 - ended.raid.lost < 70
    assert match.refusal(Dismiss("warrior", 1)) == "not-new-recruits"
    assert match.refusal(Improve("wood")) is None


def test_scouts_report_two_raids_in_ranges_that_hold():
    match = rich_city(gold=10**9)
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
    match = planned(start("citadel-forest"), Recruit("warrior", 63))
    unchanged, losses = match.hash(), match.forecast().run(40).expected_losses
    assert match.hash() == unchanged
    match.state.rng.word += 1
    assert match.forecast().run(15).run(25).expected_losses == losses
    assert match.forecast(Build(0, "simple")).run(40).expected_losses < losses


@pytest.mark.parametrize("kind", TOWER_KINDS)
def test_a_good_run_can_win_with_a_tower_of_level_7(kind):
    match = played_until(12, "citadel-desert", bot="expert-only-magic")
    standing = match.state.city.towers[0]
    if standing.kind == kind:
        planned(match, Upgrade(0, 7 - standing.level))
    else:
        planned(match, Demolish(0), Build(0, kind, 7))
    play_raid(planned(match, Recruit("warrior", match.state.city.goods["gold"] // 200)))
    assert (match.outcome, match.state.city.towers[0]) == ("won", Tower(kind, 7))


def test_a_recording_made_by_the_first_release_still_plays():
    replay = Replay(decode_recording(FIXTURE.read_bytes()))
    replay.run()
    assert (replay.match.outcome, replay.match.hash()) == ("won", "d16e42f7ceb8731e")


def test_a_run_saved_in_mid_planning_comes_back_whole():
    match = planned(played_until(3), Recruit("rider", 3))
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
    ("old", "new", "told"),
    [
        ("most_rounds", "most_round", "most_round: unknown key 'most_round'; did you mean"),
        ("[600, 700]", "[700, 600]", "simple_tower[1].damage: has its minimum 700 above"),
        ('prey = "archer"', 'prey = "archers"', "troops.warrior.prey: unknown value"),
    ],
)
def test_a_mistake_in_the_data_is_named(old, new, told):
    (problem,) = check_file("copy.toml", DATA.replace(old, new).encode())
    assert f"copy.toml: {told}" in str(problem)
