"""Money, unlocks, rounds and the end of a run."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baluarte_rules import Replay, decode_recording, encode_recording, record, wires
from baluarte_rules.wires import (
    BIRDS,
    SQUIRRELS,
    UPGRADES,
    Hire,
    Place,
    Remove,
    Retire,
    Shelter,
    StartRound,
    Upgrade,
)
from tests.rules.wires.scenario import Scenario


def test_the_ten_levels_unlock_as_designed():
    setup = wires.run_setup()
    assert (len(setup.rounds), setup.lines.levels, setup.discharge.level) == (10, (1, 2, 4), 2)
    assert [setup.squirrels[name].level for name in SQUIRRELS] == [1, 3, 5, 7, 9]
    assert [setup.upgrades[name].level for name in UPGRADES] == [6, 8, 10]
    assert [wires.first_level_of(setup, name) for name in BIRDS] == [1, 3, 4, 6, 8, 9]


@pytest.mark.parametrize(
    ("level", "money", "command", "reason"),
    [
        (1, 19, Place(0, 0, "normal"), "too-few-acorns"),
        (1, 19, Hire(), "too-few-acorns"),
        (6, 149, Upgrade(0, "weight"), "too-few-acorns"),
        (2, 999, Place(0, 0, "flying"), "not-unlocked"),
        (5, 999, Upgrade(0, "weight"), "not-unlocked"),
        (3, 999, Place(2, 0, "normal"), "line-locked"),
        (9, 999, Place(0, 12, "normal"), "no-such-tile"),
        (9, 999, Place(-1, 0, "normal"), "no-such-tile"),
        (9, 999, Shelter(3), "no-such-tile"),
        (9, 999, Place(0, 0, "worker"), "malformed"),
        (9, 999, Place(0, 0.5, "normal"), "malformed"),
        (9, 999, Remove(0, 0), "no-squirrel"),
        (9, 999, StartRound(), "round-under-way"),
        (10, 999, Retire(), "run-not-won"),
        (11, 999, Retire(), "round-under-way"),
    ],
)
def test_a_refused_order_gives_its_reason_and_costs_nothing(level, money, command, reason):
    assert Scenario(level, money).refusal(command) == reason


def test_two_orders_for_one_tile_in_one_tick_make_one_payment():
    run = Scenario(money=100)
    run.squirrel("normal", 3)
    assert run.refusal(Place(0, 3, "normal")) == "tile-taken" and run.state.money == 80


def test_three_workers_earn_10_a_trip_each_and_a_fourth_is_refused():
    run = Scenario(money=100)
    run.do(Hire())
    run.do(Hire())
    assert run.refusal(Hire()) == "too-many-workers"
    run.run(12, ticks=-1)
    assert run.state.money == 60
    run.run(ticks=1)
    assert run.state.money == 90


def test_neither_waiting_nor_stalling_earns_anything():
    match = wires.start()
    for _ in range(1000):
        match.step()
    assert (match.state.money, match.state.workers) == (60, [0])

    run = Scenario(money=0, birds__normal={"ticks_per_tile": 1000})
    run.state.arrivals.clear()
    run.bird()
    run.run(100)
    assert run.match.is_in_round and run.state.money == 0


@pytest.mark.parametrize("level", [1, 4, 10, 12])
def test_a_round_brings_the_birds_that_it_showed_on_open_lines_within_its_time(level):
    match = wires.start(level)
    match.state.rounds_completed = level - 1
    shown = match.birds_left()
    match.apply(StartRound())
    assert match.birds_left() == shown
    assert {arrival.line for arrival in match.state.arrivals} == set(match.open_lines)
    assert match.earning_seconds_left * 20 == match.setup.rounds[min(level, 10) - 1].ticks


def test_one_bird_at_the_tree_loses_and_the_rounds_are_counted():
    run = Scenario(level=4)
    run.bird(tiles=0.5)
    run.run(1, ticks=-1)
    assert run.match.outcome is None
    run.run(ticks=1)
    assert (run.match.outcome, run.match.summary()["rounds"]) == ("lost", 3)


def test_the_board_carries_over_healed_and_restrung():
    run = Scenario(level=9)
    squirrel = run.squirrel("normal", 0)
    squirrel.health, run.state.lines[0].pecked, run.state.lines[1].restrung_at = 1, 8, 999
    run.warn()
    run.state.arrivals.clear()
    run.run(ticks=1)
    assert (run.match.level, run.match.is_in_round, run.state.discharge) == (10, False, None)
    assert run.state.lines[0].tiles[0].health == 60 and run.match.burden(0).limit == 142
    assert run.state.lines[1].restrung_at is None


def cleared_round_10():
    run = Scenario(level=10)
    run.state.arrivals.clear()
    run.run(ticks=1)
    assert run.match.is_won and run.match.outcome is None
    return run


def test_after_round_10_the_player_may_finish_as_the_winner():
    run = cleared_round_10()
    run.do(Retire())
    assert run.match.outcome == "won"


def test_endless_birds_are_tougher_and_cannot_take_the_win_away():
    run = cleared_round_10()
    run.do(StartRound())
    bird = run.until(wires.BirdLanded).bird
    assert bird.health == run.setup.birds[bird.kind].health * 115 // 100
    assert run.until(wires.RunEnded).outcome == "won" and run.state.rounds_completed == 10


LINES, TILES = st.integers(0, 2), st.integers(0, 11)
PLACES = st.builds(Place, LINES, TILES, st.sampled_from(SQUIRRELS), st.booleans())
ORDERS = st.one_of(
    PLACES,
    st.builds(Remove, LINES, TILES),
    st.builds(Upgrade, LINES, st.sampled_from(UPGRADES)),
    st.builds(Shelter, LINES),
    st.sampled_from([Hire(), StartRound()]),
)


@settings(max_examples=40, deadline=None)
@given(
    st.lists(PLACES, min_size=5, max_size=30),
    st.lists(st.tuples(st.sampled_from(BIRDS), st.integers(1, 12), LINES), min_size=1, max_size=20),
    st.integers(0, 105),
)
def test_any_board_lets_its_round_end_and_never_hangs_above_a_limit(places, birds, pecked):
    run = Scenario()
    for line in run.state.lines:
        line.pecked = pecked
    for place in places:
        run.match.apply(place)
    for kind, tiles, line in birds:
        run.bird(kind, tiles, line, doing="hovering")
    run.state.arrivals.clear()
    while run.match.is_in_round and run.match.outcome is None:
        run.run(1)
        assert run.match.seconds < 900
        assert all(each.load <= each.limit for each in map(run.match.burden, range(3)))


@settings(max_examples=20, deadline=None)
@given(st.integers(0, 99), st.lists(st.tuples(ORDERS, st.integers(0, 120)), max_size=30))
def test_any_run_makes_no_money_from_nothing_and_restores_and_replays(seed, script):
    match = wires.start(seed)
    match.apply(StartRound())
    for order, ticks in script:
        before = match.state.money
        match.apply(order)
        assert 0 <= match.state.money <= before
        match.restore(match.snapshot())
        for _ in range(ticks):
            match.step()
    assert match.state.money <= 60 + match.state.earned
    replay = Replay(decode_recording(encode_recording(record(match))))
    replay.run()
    assert replay.match.hash() == match.hash()
