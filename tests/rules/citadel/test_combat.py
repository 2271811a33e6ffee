"""Citadel's Fixed figures, and the rounds of a raid before orders and walls change them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baluarte_rules.citadel import TERRAINS, TROOPS, UNITS, attack_range, current_figures
from tests.rules.citadel.scenario import battle, first_round, magic, setup_on, simple

HORDE = {"flyer": 100_000}


def test_the_simple_tower_has_its_fixed_figures():
    assert [(level.cost, level.damage) for level in current_figures().simple_tower] == [
        ((2000, 8000, 3000, 200, 0), (600, 700)),
        ((3000, 16000, 9000, 400, 0), (1100, 1200)),
        ((2000, 32000, 22000, 1000, 0), (2000, 2500)),
        ((4000, 60000, 40000, 4000, 0), (5000, 7000)),
        ((8000, 90000, 60000, 10000, 0), (10000, 12000)),
        ((8000, 120000, 80000, 15000, 50), (15000, 18000)),
        ((8000, 150000, 100000, 20000, 100), (20000, 25000)),
    ]


def test_the_magic_tower_has_its_fixed_figures():
    assert [(level.cost, level.factor_percent) for level in current_figures().magic_tower] == [
        ((0, 20000, 10000, 500, 0), 50),
        ((5000, 50000, 30000, 2000, 0), 70),
        ((10000, 75000, 50000, 7000, 0), 90),
        ((15000, 100000, 70000, 15000, 0), 110),
        ((20000, 120000, 90000, 20000, 0), 130),
        ((50000, 150000, 110000, 25000, 100), 150),
        ((100000, 180000, 130000, 30000, 200), 170),
    ]


@pytest.mark.parametrize(("towers", "bonus"), [([magic(1)], 2500), ([magic(7), magic(7)], 17000)])
def test_magic_towers_add_their_factors_of_the_mean_attack_after_terrain(towers, bonus):
    setup, garrison = setup_on("mountain", warrior=(8, 12)), {"warrior": 1000}
    assert attack_range(setup, garrison) == (4000, 6000)
    assert sum(first_round(garrison, HORDE, *towers, setup=setup).towers) == bonus


def test_magic_towers_do_nothing_without_troops():
    raid = battle({}, {"warrior": 1}, magic(7), magic(7))
    assert (raid.rounds[0].dealt, raid.ending) == (0, "fell")


def test_the_bonus_goes_by_those_alive_in_each_round():
    raid = battle({"warrior": 1000}, {"flyer": 1000}, magic(1), rounds=2)
    alive = raid.rounds[0].garrison_left["warrior"]
    assert alive < 1000
    assert [each.towers[0] for each in raid.rounds] == [3500, alive * 7 // 2]


def test_a_simple_tower_rolls_over_its_whole_range():
    rolls = {first_round({}, HORDE, simple(1), seed=seed).towers[0] for seed in range(1500)}
    assert rolls == set(range(600, 701))


def test_each_mage_cancels_100_of_the_simple_towers_summed_damage():
    terms = first_round({}, {"mage": 9, **HORDE}, simple(1), simple(1))
    assert (terms.cancelled, terms.dealt) == (900, sum(terms.towers) - 900)


@pytest.mark.parametrize("mages", [7, 8, 100_000])
def test_enough_mages_bring_a_simple_tower_to_exactly_nothing(mages):
    raid = battle({}, {"mage": mages}, simple(1))
    assert (raid.rounds[0].dealt, raid.raiders_health) == (0, {"mage": mages * 60})


def test_mages_touch_neither_magic_towers_nor_troops():
    terms = first_round({"warrior": 1000}, {"mage": 5000}, simple(1), magic(1))
    assert terms.dealt == terms.garrison.rolled + 3500


def test_dead_mages_cancel_nothing():
    raid = battle({"archer": 100}, {"mage": 5, "flyer": 5000}, simple(7), simple(7), rounds=8)
    alive = [5, *(each.raiders_left["mage"] for each in raid.rounds[:-1])]
    assert alive[-1] < 5
    assert [each.cancelled for each in raid.rounds] == [100 * count for count in alive]


@pytest.mark.parametrize(
    ("terrain", "favoured", "hurt"),
    [
        ("mountain", "flyer", "warrior"),
        ("desert", "warrior", "flyer"),
        ("forest", "archer", "rider"),
        ("steppe", "rider", "archer"),
    ],
)
def test_terrain_changes_attack_by_half_for_both_sides(terrain, favoured, hurt):
    setup = setup_on(terrain, **dict.fromkeys(TROOPS, (10, 10)))
    for kind in TROOPS:
        terms = first_round({kind: 100}, {kind: 100}, setup=setup)
        change = {favoured: 500, hurt: -500}.get(kind, 0)
        for blow in (terms.garrison, terms.raiders):
            assert (blow.rolled, blow.terrain) == (1000 + change, change)


def test_each_kind_doubles_on_one_other_only():
    doubling = {
        (kind, foe)
        for kind in TROOPS
        for foe in UNITS
        if first_round({kind: 10}, {foe: 1000}).garrison.doubled
    }
    ring = ("warrior", "archer"), ("archer", "flyer"), ("flyer", "rider"), ("rider", "warrior")
    assert doubling == set(ring)


def test_damage_is_shared_by_headcount_and_towers_are_never_doubled():
    setup = setup_on(warrior=(10, 10))
    raid = battle({"warrior": 400}, {"archer": 100, "flyer": 300}, magic(1), setup=setup, rounds=1)
    assert raid.raiders_health == {"archer": 6000 - 2000 - 500, "flyer": 48000 - 3000 - 1500}


def test_overkill_passes_on_undoubled():
    setup = setup_on(warrior=(10, 10))
    raid = battle({"warrior": 100}, {"archer": 10, "flyer": 10}, setup=setup, rounds=1)
    assert raid.raiders_health == {"archer": 0, "flyer": 1600 - 500 - 200}


def test_wounds_carry_over_and_both_sides_strike_at_once():
    raid = battle({"warrior": 1}, {"warrior": 1}, setup=setup_on(warrior=(40, 40)))
    assert (len(raid.rounds), raid.lost, raid.slain, raid.ending) == (3, 1, 1, "held")


def test_with_no_garrison_simple_towers_get_one_round():
    raids = [battle({}, {"warrior": count}, simple(1)) for count in (6, 8)]
    assert [(raid.ending, len(raid.rounds)) for raid in raids] == [("held", 1), ("fell", 1)]


def test_raiders_retreat_after_20_rounds():
    raid = battle({"warrior": 1}, {"warrior": 1}, setup=setup_on(warrior=(1, 1)))
    assert (raid.ending, len(raid.rounds)) == ("retreated", 20)


@pytest.mark.parametrize("level", range(1, 8))
def test_simple_is_better_with_few_troops_and_magic_with_many_or_against_mages(level):
    def gain(archers, mages):
        terms = [
            first_round({"archer": archers}, {**HORDE, "mage": mages}, tower(level))
            for tower in (simple, magic)
        ]
        return terms[1].dealt - terms[0].dealt

    assert gain(30, 0) < 0 < gain(1000, 0)
    assert gain(30, 250) > 0


def armies(kinds):
    return st.fixed_dictionaries({kind: st.integers(0, 5) | st.integers(0, 5000) for kind in kinds})


towers = st.none() | st.builds(simple, st.integers(1, 7)) | st.builds(magic, st.integers(1, 7))


@given(armies(TROOPS), armies(UNITS), towers, towers, st.sampled_from(TERRAINS))
def test_the_reported_terms_are_exactly_the_health_taken(garrison, raiders, first, second, terrain):
    setup = setup_on(terrain)
    raid = battle(garrison, raiders, first, second, setup=setup)
    for army, left, damage in (
        (raiders, raid.raiders_health, sum(each.dealt for each in raid.rounds)),
        (garrison, raid.garrison_health, sum(each.taken for each in raid.rounds)),
    ):
        full = sum(setup.figures.unit(kind).health * count for kind, count in army.items())
        assert min(left.values()) >= 0
        assert sum(left.values()) == max(0, full - damage)
