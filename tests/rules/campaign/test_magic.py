from itertools import product

import pytest
from msgspec.structs import replace

from baluarte_rules.campaign import (
    HEALTH_SCALE,
    CampaignMatch,
    CoreDamaged,
    EnemyHit,
    EnemyKilled,
    ShotFired,
    ShotLanded,
)
from tests.rules.campaign.scenario import END, Scenario, of, points

WIND, FROST, FIRE, LIGHTNING = "forest-light", "ice-light", "desert-light", "forest-medium"
EFFECTS = {
    WIND: {"blown": (0, 3), "slowed": (3, 7)},
    FROST: {"frozen": (0, 5)},
    FIRE: {"burning": (0, 4)},
    LIGHTNING: {"paralysed": (0, 3), "weakened": (0, 5)},
}


def without_kill_roll(s):
    kinds = tuple(replace(kind, fire_kill_percent=0) for kind in s.match.setup.enemies)
    s.match = CampaignMatch(replace(s.match.setup, enemies=kinds))
    return s


def walked(s, enemy, seconds):
    before = enemy.distance
    s.run(seconds)
    return (enemy.distance - before) / 100


def core_loss(s, seconds):
    return points(sum(event.damage for event in of(CoreDamaged, s.run(seconds))))


def test_fifty_damage_on_resistance_ten_takes_a_hundred_health_to_sixty():
    s = Scenario("forest-3", [WIND])
    strong = replace(s.match.setup.summons[WIND], damage=50 * HEALTH_SCALE)
    s.match = CampaignMatch(replace(s.match.setup, summons={WIND: strong}))
    enemy = s.enemy(50, health=100)
    (hit,) = s.strike(WIND, enemy)
    assert (points(enemy.health), points(hit.damage), points(hit.resisted)) == (60, 40, 10)


@pytest.mark.parametrize(
    ("stage", "name", "weight", "damage", "resisted", "immune", "effect"),
    [
        ("forest-3", WIND, "heavy", 0, 7, False, "blown"),
        ("ice-1", WIND, "light", 0, 7, True, "blown"),
        ("ice-1", FROST, "heavy", 0, 6, True, "frozen"),
        ("ice-3", LIGHTNING, "medium", 0, 14, True, "paralysed"),
        ("ice-3", FROST, "heavy", 506, 0, False, "frozen"),
        ("ice-3", "ice-heavy", "heavy", 525, 0, False, "frozen"),
    ],
)
def test_the_effect_lands_whatever_the_damage(
    stage, name, weight, damage, resisted, immune, effect
):
    s = Scenario(stage, [name])
    enemy = s.enemy(50, weight, health=1000)
    (hit,) = s.strike(name, enemy)
    assert (points(hit.damage), points(hit.resisted), hit.immune) == (damage, resisted, immune)
    assert points(enemy.health) == 1000 - damage
    assert effect in s.match.effects_on(enemy)


def test_wind_blows_back_for_three_seconds_and_then_slows_for_four():
    s = Scenario(summons=[WIND])
    enemy = s.enemy(50)
    s.strike(WIND, enemy)
    assert [walked(s, enemy, 1) for _ in range(8)] == [-4, -4, -4, 1, 1, 1, 1, 4]


def test_wind_never_blows_an_enemy_past_its_spawn_point():
    s = Scenario(summons=[WIND])
    enemy = s.enemy(1.05)
    s.strike(WIND, enemy)
    s.run(3)
    assert enemy.distance == 0
    assert walked(s, enemy, 4) == 4


def test_wind_blows_an_enemy_off_the_core():
    s = Scenario(summons=[WIND])
    s.strike(WIND, s.enemy(END))
    assert core_loss(s, 3 + 4 + 2) == 0
    assert core_loss(s, 1) == 1


@pytest.mark.parametrize(("name", "seconds"), [(FROST, 5), (LIGHTNING, 3)])
def test_a_held_enemy_neither_moves_nor_attacks(name, seconds):
    s = Scenario(summons=[name])
    walker = s.enemy(END - 5)
    s.strike(name, s.enemy(END))
    held_at = walker.distance
    assert (core_loss(s, seconds), walker.distance) == (0, held_at)
    assert len(of(CoreDamaged, s.run(0.05))) == 1
    assert walker.distance == held_at + 20


@pytest.mark.parametrize(
    ("weight", "weak", "full"), [("light", 0.95, 1), ("medium", 1.8, 2), ("heavy", 3, 4)]
)
def test_lightning_weakens_by_the_enemys_weight_until_five_seconds_from_impact(weight, weak, full):
    s = Scenario(summons=[LIGHTNING])
    s.strike(LIGHTNING, s.enemy(END, weight))
    assert [core_loss(s, 1) for _ in range(6)] == [0, 0, 0, weak, weak, full]


@pytest.mark.parametrize(("weight", "chance"), [("light", 0.25), ("medium", 0.1), ("heavy", 0.05)])
def test_fire_kills_by_the_enemys_weight_even_when_it_is_immune(weight, chance):
    s = Scenario("ice-2", [FIRE], xp=0)
    kills = []
    for _ in range(400):
        s.state.enemies.clear()
        pack = [s.enemy(50, weight) for _ in range(10)]
        kills += of(EnemyKilled, s.strike(FIRE, pack[0]))
    assert len(kills) / 4000 == pytest.approx(chance, rel=0.2)
    assert {kill.cause for kill in kills} == {"fire"}
    assert s.state.xp == len(kills) * {"light": 2, "medium": 4, "heavy": 10}[weight]


def test_fire_adds_half_to_later_hits_and_keeps_the_fraction():
    s = without_kill_roll(Scenario(summons=[FIRE]))
    s.tower("base")
    enemy = s.enemy(50, health=1000, still=True)
    hits = of(EnemyHit, s.strike(FIRE, enemy) + s.run(6))
    assert [points(hit.damage) for hit in hits] == [8, 52.5, 52.5, 52.5, 52.5, 35]
    assert points(enemy.health) == 747


def test_fire_adds_its_half_after_resistance_and_never_twice():
    s = without_kill_roll(Scenario("forest-2", [FIRE, "forest-heavy"]))
    enemy = s.enemy(50, "medium")
    hits = [s.strike(name, enemy)[0] for name in (FIRE, FIRE, FIRE, "forest-heavy")]
    assert [points(hit.damage) for hit in hits] == [8, 12, 12, (25 - 10) * 1.5]


@pytest.mark.parametrize(("first", "second"), list(product(EFFECTS, repeat=2)))
def test_every_pair_of_magics_ends_on_time_and_the_same_one_restarts(first, second):
    s = without_kill_roll(Scenario(summons={first, second}))
    enemy = s.enemy(50, "heavy")
    s.strike(first, enemy)
    s.run(0.95)
    s.strike(second, enemy)
    spans = {name: (a - 1, b - 1) for name, (a, b) in EFFECTS[first].items()} | EFFECTS[second]
    for tick in range(200):
        expected = {name for name, (a, b) in spans.items() if a * 20 <= tick < b * 20}
        assert set(s.match.effects_on(enemy)) == expected
        held = expected & {"frozen", "paralysed"}
        pace = 0 if held else -4 if "blown" in expected else 1 if "slowed" in expected else 4
        assert walked(s, enemy, 0.05) == pace / 20 == enemy.stride / 100


@pytest.mark.parametrize("name", [WIND, FROST, LIGHTNING])
def test_shots_are_aimed_at_where_an_afflicted_enemy_will_be(name):
    s = Scenario(summons=[name])
    s.tower("b-evo")
    enemy = s.enemy(52, health=10_000)
    enemy.frozen_until = s.match.tick + 30
    s.run(0.8)
    events = s.strike(name, enemy) + s.run(9)
    aims = {shot.shot: shot.aim for shot in of(ShotFired, events)}
    landings = {shot.shot: shot.at for shot in of(ShotLanded, events)}
    assert len(landings) >= 4
    assert landings.items() <= aims.items()
