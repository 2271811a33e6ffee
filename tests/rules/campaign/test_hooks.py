"""Traits, statuses that towers inflict, and ways of attacking."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from baluarte_rules import campaign
from baluarte_rules.campaign import HEALTH_SCALE, Attacks, EnemyHit, ShotFired, Statuses, Traits
from baluarte_rules.campaign.attacks import Chain, Volley
from baluarte_rules.campaign.statuses import Fire, Frost
from baluarte_rules.campaign.traits import Armoured, Burrower, Regrowing, Splitter
from baluarte_rules.campaign.walking import distance_after
from tests.rules.campaign.scenario import END, Scenario, of, points

LIGHT, MEDIUM, HEAVY = campaign.enemy_kinds("forest-1")


def with_heavy(summons=(), **changes):
    return Scenario(summons=summons, enemies=(LIGHT, MEDIUM, replace(HEAVY, **changes)))


def with_base(**changes):
    forms = campaign.forms()
    s = Scenario(forms=forms | {"base": replace(forms["base"], **changes)})
    s.tower("base")
    return s


def damage_dealt(s):
    return [points(hit.damage) for hit in of(EnemyHit, s.until(EnemyHit))]


def test_each_kind_walks_at_its_own_speed():
    s = with_heavy(speed_per_tick=50)
    slow, quick = s.enemy(0), s.enemy(0, "heavy")
    s.run(2)
    assert (slow.distance, quick.distance) == (800, 2000)


@given(
    st.integers(0, END), st.integers(4, 200), st.lists(st.integers(0, 30), min_size=4, max_size=4)
)
def test_a_tower_leads_its_shot_by_the_rule_that_the_enemy_walks_by(at, speed, timers):
    s = with_heavy(speed_per_tick=speed)
    enemy = s.enemy(at, "heavy")
    enemy.blown_until, slowed, enemy.frozen_until, enemy.paralysed_until = timers
    enemy.slowed_until = enemy.blown_until + slowed
    foreseen = distance_after(s.match._field(), enemy, 40)
    s.run(2)
    assert enemy.distance == foreseen


@pytest.mark.parametrize(
    ("form", "armour", "dealt"), [("base", 20, 15), ("b", 20, 12.5), ("base", 99, 3.5)]
)
def test_armour_takes_its_amount_off_a_shot_and_half_of_a_splash(form, armour, dealt):
    s = with_heavy(traits=Traits(armoured=Armoured(armour * HEALTH_SCALE)))
    s.tower(form)
    s.enemy(50, "heavy", still=True)
    assert damage_dealt(s) == [dealt]


def test_regrowth_stops_at_full_health_and_while_burning():
    s = with_heavy(traits=Traits(regrowing=Regrowing(10 * HEALTH_SCALE)))
    hurt, whole, burning = (s.enemy(0, "heavy", health) for health in (100, 495, 100))
    burning.burning_until = 100
    s.run(2)
    assert [points(each.health) for each in (hurt, whole, burning)] == [120, 500, 100]


@pytest.mark.parametrize(("fire_kill_percent", "health", "pieces"), [(0, 1, 3), (100, 500, 0)])
def test_a_splitter_leaves_pieces_unless_fire_kills_it_outright(fire_kill_percent, health, pieces):
    traits = Traits(splitter=Splitter(LIGHT.id, 3))
    s = with_heavy(["desert-light"], traits=traits, fire_kill_percent=fire_kill_percent)
    s.strike("desert-light", s.enemy(50, "heavy", health, still=True))
    assert [(e.kind, e.health) for e in s.state.enemies.values()] == [(0, LIGHT.health)] * pieces


def test_a_burrower_is_passed_by_underground_unless_it_is_frozen():
    s = with_heavy(traits=Traits(burrower=Burrower(10, 80)))
    s.tower("base")
    enemy = s.enemy(45, "heavy")
    assert not of(ShotFired, s.run(2)) and not s.match.can_be_targeted(enemy)
    enemy.frozen_until = s.match.tick + 20
    assert damage_dealt(s) == [35]


def test_a_shot_in_flight_can_kill_one_that_has_just_burrowed():
    s = with_heavy(traits=Traits(burrower=Burrower(42, 80)))
    s.tower("base")
    s.enemy(50, "heavy", health=1)
    s.run(1)
    assert s.state.kills == 1


def test_a_volley_takes_the_first_three_and_never_one_twice():
    s = with_base(attack=Attacks(volley=Volley(3)))
    enemies = [s.enemy(at, still=True) for at in (47, 49, 51, 53)]
    assert [shot.target for shot in of(ShotFired, s.until(ShotFired))] == [
        e.id for e in enemies[:0:-1]
    ]
    del s.state.enemies[enemies[0].id], s.state.enemies[enemies[1].id]
    assert len(of(ShotFired, s.until(ShotFired))) == 2


def test_a_chain_weakens_with_each_jump_and_stops_at_a_gap():
    s = with_base(attack=Attacks(chain=Chain(jumps=4, reach=600, keeps_percent=50)))
    for at in (55, 60, 65, 80):
        s.enemy(at, still=True)
    assert damage_dealt(s) == [35, 17.5, 8.75]


def test_a_towers_status_has_its_own_length_and_its_fire_does_not_kill():
    s = with_base(inflicts=Statuses(frost=Frost(10), fire=Fire(40)))
    enemy, luck = s.enemy(50, "heavy"), s.state.rng.word
    s.until(EnemyHit)
    assert s.match.effects_on(enemy) == {"frozen": 0.5, "burning": 2}
    assert damage_dealt(s) == [52.5] and s.state.rng.word == luck
