from collections import Counter

import pytest

from baluarte_rules.campaign import (
    EnemyHit,
    Pin,
    SpellBurst,
    SpellCast,
    Summon,
    SummonLeft,
    summon_kinds,
    to_point,
)
from tests.rules.campaign.scenario import Scenario, of

THREE = ["forest-light", "desert-light", "ice-light"]


def test_with_no_summons_the_bar_is_empty():
    s = Scenario()
    assert (s.state.bar, s.state.next_unit) == ([], None)
    assert s.refused(Summon(0, 0)) == "no-summons"


def test_the_bar_has_three_slots_even_for_one_summon():
    s = Scenario(summons=["ice-light"])
    assert (s.state.bar, s.state.next_unit) == (["ice-light"] * 3, "ice-light")


def test_using_a_slot_pulls_in_the_next_unit_and_every_bag_holds_each_summon_once():
    s = Scenario(summons=THREE)
    drawn = list(s.state.bar)
    for turn in range(12):
        bar, coming = list(s.state.bar), s.state.next_unit
        (summoned,) = s.do(Summon(turn % 3, turn % 4))
        assert summoned.summon == bar[turn % 3]
        bar[turn % 3] = coming
        assert s.state.bar == bar
        drawn.append(coming)
        s.run(15)
    assert [sorted(drawn[at : at + 3]) for at in range(0, 15, 3)] == [sorted(THREE)] * 5


def test_the_seed_shuffles_the_bar_and_the_order_of_choosing_does_not():
    bars = Counter(tuple(Scenario(summons=THREE, seed=seed).state.bar) for seed in range(40))
    assert len(bars) == 6
    assert Scenario(summons=THREE).match.hash() == Scenario(summons=THREE[::-1]).match.hash()


def test_one_summon_locks_all_summoning_for_its_own_lock_time():
    s = Scenario(summons=THREE)
    s.summon("desert-light")
    assert s.match.lock_seconds_left == 14
    s.run(13.95)
    assert {s.refused(Summon(slot, 1)) for slot in range(3)} == {"summoning-locked"}
    s.run(0.05)
    assert s.match.lock_seconds_left == 0
    s.do(Summon(0, 1))


@pytest.mark.parametrize(
    ("name", "stay", "casts"), [("ice-light", 30, 2), ("ice-medium", 45, 3), ("ice-heavy", 60, 4)]
)
def test_a_summon_casts_at_once_and_every_15_seconds_until_it_frees_its_circle(name, stay, casts):
    s = Scenario(summons=[name])
    s.enemy(50, health=10_000, still=True).paralysed_until = 10**6
    s.summon()
    cast_ticks = [s.match.tick for _ in range(stay * 20 - 1) if of(SpellCast, s.match.step())]
    assert cast_ticks == [1, 301, 601, 901][:casts]
    assert s.refused(Summon(0, 0)) == "circle-taken"
    assert s.run(0.05) == [SummonLeft(0, name)]
    s.summon()


def test_a_summon_keeps_its_spell_until_an_enemy_is_within_100():
    s = Scenario(summons=["ice-light"])
    s.summon(circle=2)
    s.enemy(98, still=True)
    assert s.run(5) == []
    s.enemy(97.9, still=True)
    assert len(of(SpellCast, s.run(0.05))) == 1


@pytest.mark.parametrize("name", ["ice-light", "ice-medium", "ice-heavy"])
def test_a_burst_hits_those_nearest_its_centre_up_to_its_limit(name):
    s = Scenario(summons=[name])
    enemies = [s.enemy(50 + place * 0.1 * (-1) ** place, still=True) for place in range(40)]
    s.summon(pin=(50, 30))
    hits = of(EnemyHit, s.until(SpellBurst))
    limit = summon_kinds()[name].burst_limit
    assert [hit.enemy for hit in hits] == [enemy.id for enemy in enemies[:limit]]


def test_a_burst_ends_at_its_radius():
    s = Scenario(summons=["ice-light"])
    radius = summon_kinds()["ice-light"].burst_radius / 100
    inside = s.enemy(50 + radius, still=True)
    s.enemy(50 - radius - 0.01, still=True)
    s.summon(pin=(50, 30))
    assert [hit.enemy for hit in of(EnemyHit, s.until(SpellBurst))] == [inside.id]


@pytest.mark.parametrize(
    ("packs", "chosen"),
    [
        ([(20, 5, "light"), (80, 5, "light")], 1),
        ([(50, 8, "light"), (80, 1, "light")], 0),
        ([(50, 4, "heavy"), (80, 4, "light")], 0),
    ],
)
def test_a_summon_aims_at_the_most_threatening_pack(packs, chosen):
    s = Scenario(summons=["ice-light"])
    ids = [{s.enemy(at + n, weight).id for n in range(count)} for at, count, weight in packs]
    s.summon()
    assert {hit.enemy for hit in of(EnemyHit, s.until(SpellBurst))} == ids[chosen]


def test_a_pinned_summon_waits_for_enemies_at_its_spot():
    s = Scenario(summons=["ice-light"])
    s.enemy(10)
    s.summon(pin=(60, 30))
    assert s.run(8) == []
    (cast,) = s.until(SpellCast)
    assert cast.aim == (6000, 3000)
    assert len(of(EnemyHit, s.run(cast.flight_ticks / 20))) == 1


def test_a_pin_can_be_set_later_and_lifted():
    s = Scenario(summons=["ice-light"])
    s.summon()
    s.do(Pin(0, to_point(100, 30)))
    s.enemy(10, still=True)
    assert s.run(3) == []
    s.do(Pin(0, None))
    assert [cast.aim for cast in s.run(0.05)] == [(1000, 3000)]


def test_summoning_orders_that_make_no_sense_are_refused():
    s = Scenario(summons=THREE)
    assert s.refused(Summon(3, 0)) == s.refused(Summon(-1, 0)) == "no-such-slot"
    assert s.refused(Summon(0, 4)) == s.refused(Pin(-1, None)) == "no-such-circle"
    assert s.refused(Pin(0, None)) == "circle-empty"
    assert s.refused(Summon(0, 2, to_point(100.01, 50))) == "out-of-range"
    s.summon(circle=2, pin=(100, 50))
    assert s.refused(Pin(2, to_point(-1, 50))) == "out-of-range"
