"""Orders, tactics and the wall in a raid, and what a raid costs to work out."""

import sys
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baluarte_rules.citadel import (
    STANCES,
    TACTICS,
    TERRAINS,
    TROOPS,
    UNITS,
    Fortify,
    Recruit,
    Repair,
    SetStance,
    StartRaid,
)
from baluarte_rules.citadel.combat import fight, fight_round, muster
from baluarte_rules.kernel.rng import Rng
from tests.rules.citadel.scenario import magic, open_city, planned, play_raid, rich_city, simple

HOST = {"warrior": 1000, "mage": 100}


def lined_up(garrison, raiders, *towers, wall=0, terrain="forest", is_warlords=False):
    match = open_city(terrain)
    city, rng = match.state.city, Rng.seeded(1, "test")
    city.garrison, city.towers, city.wall = garrison, [*towers, None, None][:2], wall
    return match.setup, muster(match.setup, city, raiders, is_warlords, rng), rng


def one_round(stance, tactic, raiders=HOST, **options):
    setup, raid, rng = lined_up({"flyer": 1000}, raiders, simple(7), magic(1), **options)
    raid.tactic = tactic
    return fight_round(setup, raid, rng, stance)


def test_an_order_scales_both_sides_and_the_magic_tower_but_not_the_simple_one():
    brace, focus, sally = (one_round(each, "advance") for each in ("brace", "focus", "sally"))
    assert brace.garrison.rolled < focus.garrison.rolled < sally.garrison.rolled
    assert brace.taken < focus.taken < sally.taken
    assert brace.towers[1] < focus.towers[1] < sally.towers[1]
    assert brace.towers[0] == focus.towers[0] == sally.towers[0]
    assert focus.raiders_left["mage"] == 0 < sally.raiders_left["mage"]


def test_the_wall_stops_troops_on_the_ground_unless_the_garrison_sallies():
    braced, battered = (one_round("brace", each, wall=10**5) for each in ("advance", "batter"))
    assert 0 < braced.blocked == braced.wall_lost == 10**5 - braced.wall_left
    assert battered.wall_lost == 3 * battered.blocked
    assert one_round("sally", "advance", wall=10**5).blocked == 0
    assert one_round("brace", "advance", {"flyer": 500, "mage": 50}, wall=10**5).blocked == 0
    broken = one_round("brace", "advance", wall=10)
    assert (broken.blocked, broken.wall_left) == (10, 0)


@pytest.mark.parametrize(
    ("best", "tactic", "raiders", "towers"),
    [
        ("brace", "charge", {"warrior": 1100}, [magic(1)]),
        ("sally", "regroup", {"warrior": 1100}, [magic(1)]),
        ("focus", "advance", {"warrior": 1100, "mage": 80}, [simple(5)]),
    ],
)
def test_each_order_is_the_best_somewhere(best, tactic, raiders, towers):
    def lost(stance):
        setup, raid, rng = lined_up({"flyer": 600}, raiders, *towers)
        raid.tactic = tactic
        fight_round(setup, raid, rng, stance)
        return fight(setup, raid, rng, "focus").lost

    assert all(lost(best) < lost(other) for other in STANCES if other != best)


def test_an_order_stands_until_it_is_changed_and_the_rules_never_wait_for_one():
    match = planned(open_city(), Recruit("warrior", 45), SetStance("brace"), StartRaid())
    for _ in range(3):
        match.step()
    planned(match, SetStance(None))
    captains = match.captains_stance()
    match.step()
    planned(match, SetStance("sally"))
    while not match.is_waiting:
        match.step()
    stances = [each.stance for each in match.state.raid.rounds]
    assert (stances[:3], set(stances[3:])) == (["brace", "brace", captains], {"sally"})
    assert match.state.city.stance is None


@pytest.mark.parametrize("terrain", TERRAINS)
def test_a_warlord_keeps_to_a_pattern(terrain):
    army = {"flyer": 10_000}
    setup, raid, rng = lined_up(army, army, terrain=terrain, is_warlords=True)
    tactics = [each.tactic for each in fight(setup, raid, rng, "brace").rounds]
    assert tactics[:6] == list(setup.city.warlord.tactics * 3)[:6]


def test_raiders_leave_the_narrow_pass_early():
    setup, raid, rng = lined_up({"flyer": 10_000}, {"flyer": 5000}, terrain="mountain")
    fight(setup, raid, rng, "brace")
    assert (raid.ending, len(raid.rounds)) == ("retreated", setup.city.most_rounds)


def test_damage_to_the_wall_lasts_until_it_is_repaired_but_grows_back_in_the_forest():
    walls = {}
    for terrain in ("desert", "forest"):
        match = planned(rich_city(terrain), Fortify(), Recruit("flyer", 60), SetStance("brace"))
        play_raid(match)
        walls[terrain] = match.state.city.wall - match.state.raid.wall
        if terrain == "desert":
            damage = match.wall_strength - match.state.city.wall
            planned(match, Fortify())
            assert match.most_repair() == damage > 0
            assert match.price(Repair(1)) == {"wood": 2, "stone": 1}
            assert planned(match, Repair(damage)).state.city.wall == match.wall_strength
    assert walls["desert"] == 0 < walls["forest"]


def armies(kinds):
    return st.fixed_dictionaries({kind: st.integers(0, 5) | st.integers(0, 5000) for kind in kinds})


towers = st.none() | st.builds(simple, st.integers(1, 7)) | st.builds(magic, st.integers(1, 7))
walls = st.integers(0, 30_000)


@settings(max_examples=60)
@given(armies(TROOPS), armies(UNITS), towers, towers, walls, st.sampled_from([None, *STANCES]))
def test_the_reported_terms_are_exactly_the_health_taken(ours, theirs, one, other, wall, stance):
    setup, raid, rng = lined_up(ours, theirs, one, other, wall=wall)
    fight(setup, raid, rng, stance)
    for army, left, damage in (
        (theirs, raid.raiders_health, sum(each.dealt for each in raid.rounds)),
        (ours, raid.garrison_health, sum(each.taken for each in raid.rounds)),
    ):
        full = sum(setup.figures.unit(kind).health * count for kind, count in army.items())
        assert min(left.values()) >= 0
        assert sum(left.values()) == max(0, full - damage)
    assert 0 <= raid.wall == wall - sum(each.wall_lost for each in raid.rounds)


def lines_run(work):
    """Lines and not calls, so that a loop over the troops would show."""
    count = 0

    def note(*_):
        nonlocal count
        count += 1
        return note

    before = sys.gettrace()
    sys.settrace(note)
    try:
        work()
    finally:
        sys.settrace(before)
    return count


@settings(max_examples=40)
@given(
    armies(TROOPS), armies(UNITS), towers, walls, st.sampled_from(list(product(STANCES, TACTICS)))
)
def test_the_work_of_a_round_does_not_grow_with_headcount(ours, theirs, tower, wall, orders):
    def work(times):
        scaled = ({kind: times * n for kind, n in army.items()} for army in (ours, theirs))
        setup, raid, rng = lined_up(*scaled, tower, wall=wall * times)
        stance, raid.tactic = orders
        return lines_run(lambda: fight_round(setup, raid, rng, stance))

    # A kind that dies out changes the path a little, whatever the size.
    assert work(10**6) < 1.5 * work(1)
