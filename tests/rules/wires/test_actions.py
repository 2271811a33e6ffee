"""Sheltering with a cost, what is done by hand, twists and bosses."""

import pytest
from msgspec.structs import replace

from baluarte_rules import RulesError, wires
from baluarte_rules.wires import (
    Actions,
    BuyRescue,
    Hire,
    Move,
    Place,
    Shelter,
    Surge,
    Throw,
    Twist,
    Upgrade,
)
from tests.rules.wires.scenario import RELEASED, Scenario

ACTIONS = Actions(50, 30, 50, 8, 45, 900, 10, 60, 40, 120)
SHOCK = {"shock_damage": 80, "slowed_shock_damage": 260}
STARTLE = {"startle_ticks": 20, "slowed_startle_ticks": 50}


def today(**changes):
    discharge = replace(RELEASED.discharge, **SHOCK, **STARTLE)
    return Scenario(setup=replace(RELEASED, actions=ACTIONS, discharge=discharge, **changes))


def test_a_false_alarm_leaves_the_line_bare_for_a_while():
    run = today()
    run.squirrel("normal", 5)
    run.bird("big", tiles=9)
    run.do(Shelter(0))
    assert run.refusal(Shelter(0)) == "already-sheltering"
    run.run(3.95)
    assert not run.seen(wires.SquirrelAttacked)
    run.run(0.05)
    assert run.seen(wires.SquirrelAttacked)


@pytest.mark.parametrize(
    ("is_slowed", "seconds_left", "damage"),
    [(False, 1, 80), (False, 1.1, 0), (True, 2.5, 260), (True, 3, 0)],
)
def test_birds_are_shocked_only_if_the_squirrels_leave_late(is_slowed, seconds_left, damage):
    run = today()
    for line in range(3 * is_slowed):
        run.do(Upgrade(line, "slow"))
    line = run.warn()
    run.squirrel("normal", 0, line)
    bird = run.bird("big", line=line)
    run.run((5 if is_slowed else 3) - seconds_left)
    run.do(Shelter(line))
    run.run(seconds_left + 2.9)
    assert (bird.full_health - bird.health, run.losses()) == (damage, [])
    assert bool(run.seen(wires.BirdsDodged)) == (not damage) and run.match.is_sheltering(line)
    run.run(0.1)
    assert not run.match.is_sheltering(line)


def test_a_moved_squirrel_weighs_at_once_and_fights_later():
    run = today()
    run.squirrel("normal", 5)
    run.bird("big", tiles=6, line=1)
    run.do(Move(0, 5, 1, 2))
    assert [run.match.burden(line).squirrels for line in (0, 1)] == [0, 18]
    assert run.refusal(Move(1, 2, 0, 5)) == "squirrel-away"
    assert run.refusal(Move(0, 5, 0, 6)) == "no-squirrel"
    run.until(wires.SquirrelAttacked)
    assert run.match.tick == ACTIONS.move_ticks


def test_a_move_that_would_break_a_line_asks_first():
    run = today()
    run.squirrel("normal", 5)
    for _ in range(3):
        run.bird("big", line=1)
    assert run.refusal(Move(0, 5, 1, 2)) == "would-break"
    run.do(Move(0, 5, 1, 2, even_if_it_breaks=True))
    assert run.losses() == ["fell"]


def test_a_thrown_acorn_costs_hurts_those_near_it_and_must_be_waited_for():
    run = today()
    birds = [run.bird("big", tiles=6), run.bird("big", tiles=8), run.bird("big", tiles=6, line=1)]
    run.do(Throw(0, 6000))
    assert (run.refusal(Throw(0, 6000)), run.refusal(Throw(0, -1))) == ("not-ready", "no-such-tile")
    run.run(1)
    assert ([700 - bird.health for bird in birds], run.state.money) == ([45, 0, 0], 9992)


def test_a_rescue_saves_its_line_once():
    run = today()
    run.do(BuyRescue(0))
    bird = run.bird("big", tiles=1)
    run.until(wires.RescueSprung)
    assert (bird.distance, bird.health, run.match.outcome) == (12_000, 580, None)
    assert run.refusal(BuyRescue(0)) == "rescue-bought"
    run.until(wires.TreeReached)


def test_a_run_of_the_first_release_has_no_actions():
    run = Scenario()
    assert {run.refusal(each) for each in (Throw(0, 0), BuyRescue(0), Move(0, 0, 0, 1))} == {
        "not-here"
    }
    assert today().refusal(Surge(0)) == "not-here"


def test_each_worker_costs_more_than_the_last():
    run = today(worker=replace(RELEASED.worker, cost_step=40))
    run.do(Hire())
    run.do(Hire())
    assert run.state.money == 10_000 - 20 - 60


def test_birds_that_stop_at_a_squirrel_stand_in_a_file():
    run = today(habits=replace(RELEASED.habits, queue_gap=600))
    run.squirrel("shield", 2)
    birds = [run.bird(tiles=tiles, health=10**5) for tiles in (6, 6.75, 7.5)]
    run.run(12)
    assert [bird.distance for bird in birds] == [3200, 3800, 4400]


def test_wind_holds_birds_back_and_then_hurries_them():
    run = today(twist=Twist("wind", gust_ticks=80, gust_percent=50))
    bird = run.bird()
    run.run(4)
    assert bird.distance == 11_000
    run.run(4)
    assert 7900 < bird.distance <= 8000


@pytest.mark.parametrize(("lamps", "is_seen"), [((), False), (((1, 9),), False), (((0, 9),), True)])
def test_by_night_a_far_bird_is_seen_only_under_a_lamp(lamps, is_seen):
    run = today(twist=Twist("night", sight=2000, lamps=lamps))
    run.squirrel("normal", 5)
    run.bird(tiles=9.5)
    run.run(1)
    assert bool(run.seen(wires.SquirrelAttacked)) == is_seen


def test_a_bird_crosses_once():
    run = today(
        twist=Twist("crossing", crossing=8000, crosses_to=(2, 1, 0)),
        lines=replace(RELEASED.lines, levels=(1, 1, 1)),
    )
    birds = [run.bird(tiles=9, line=line) for line in range(3)]
    run.run(10)
    assert [bird.line for bird in birds] == [2, 1, 0] and len(run.seen(wires.BirdHopped)) == 2


def test_a_short_line_has_fewer_tiles():
    run = today(twist=Twist("short", tiles=(12, 6, 8)))
    assert run.refusal(Place(1, 6, "normal")) == "no-such-tile"
    run.squirrel("normal", 7, line=2)


def test_ice_gathers_until_it_is_knocked_off_or_breaks_the_line():
    run = today(twist=Twist("ice", ice_ticks=20, most_ice=40, ice_knocked_off=15))
    for tile in range(4):
        run.squirrel("shield", tile)
    run.run(30)
    run.do(Throw(0, 0))
    run.run(15)
    assert (run.match.burden(0).load, run.losses()) == (150, [])
    run.run(1)
    assert run.losses() == ["fell"] * 4


def test_the_transformer_warns_the_chosen_line_and_recharges():
    run = today(twist=Twist("transformer", surge_ticks=200))
    run.do(Surge(2))
    assert run.match.warned_line == 2
    run.run(9)
    assert run.refusal(Surge(1)) == "not-ready"


@pytest.mark.parametrize("shelters", [False, True])
def test_a_boss_hops_to_the_weakest_line_calls_birds_and_stuns_those_in_the_open(shelters):
    owl = replace(RELEASED.birds["big"], hops=1, stun_ticks=100, calls=2)
    run = today(birds=RELEASED.birds | {"owl": owl})
    run.squirrel("shield", 0, line=1)
    squirrel, boss = run.squirrel("normal", 0, line=2), run.bird("owl", tiles=5)
    boss.health //= 2
    run.run(3)
    assert (boss.line, len(run.state.lines[0].birds)) == (2, 2)
    if shelters:
        run.do(Shelter(2))
    run.until(wires.LineStunned)
    assert bool(squirrel.stunned_until) != shelters


def test_a_neighbourhood_is_played_with_four_kinds_and_all_else_unlocked():
    match = wires.start(1, "wires-2", ["shield", "normal"])
    assert match.refusal(Place(2, 0, "shield")) is match.refusal(Upgrade(2, "regeneration")) is None
    assert match.refusal(Place(0, 0, "boxer")) == "not-in-party"
    with pytest.raises(RulesError, match="at most 4 different"):
        wires.start(1, "wires-2", wires.SQUIRRELS)
