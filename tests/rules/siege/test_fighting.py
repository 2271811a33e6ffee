"""Players, their guns and their turrets."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baluarte_rules import siege
from baluarte_rules.siege import UNIT, Build, Hold, Perks, Relocate, ShotFired, Upgrade
from baluarte_rules.siege.harm import hurt_player
from baluarte_rules.siege.units import DIRECTIONS, angle_of
from tests.rules.siege.scenario import DOWN, LEFT, RIGHT, UNKILLABLE, UP, Scenario


def test_whole_number_angles_agree_with_real_ones():
    for angle, (x, y) in enumerate(DIRECTIONS):
        turn = math.tau * angle / 4096
        assert math.dist((x, y), (4096 * math.cos(turn), 4096 * math.sin(turn))) < 1
        assert (angle_of(x, y) - angle + 1) % 4096 <= 2


@pytest.mark.parametrize("move", range(1, 17))
def test_a_player_walks_as_fast_in_every_direction_and_as_predicted(move):
    scene = Scenario().stand(950, 600)
    predicted = start = scene.me.x, scene.me.y
    for _ in range(30):
        predicted = siege.walked(scene.match, 0, *predicted, move)
    scene.match.apply(Hold(move=move))
    scene.run(0.5)
    assert (scene.me.x, scene.me.y) == predicted
    assert math.dist(start, predicted) / UNIT == pytest.approx(225 / 2, rel=0.02)


def test_obstacles_and_the_edge_stop_a_player_but_turrets_do_not():
    scene = Scenario().stand(300, 230)
    scene.turret(400, 230)
    scene.match.apply(Hold(move=1))
    scene.run(3)
    assert scene.me.x == (580 - 16) * UNIT
    scene.match.apply(Hold(move=9))
    scene.run(4)
    assert scene.me.x == 50 * UNIT


def test_a_shot_hits_only_the_first_zombie_on_its_line():
    scene = Scenario(spread_degrees=0).stand(900, 500)
    far, near, behind = (scene.zombie(x, is_still=True) for x in (600, 700, 1100))
    scene.shoot(LEFT)
    assert [shot.zombie for shot in scene.run(0.1, ShotFired)] == [near.id]
    assert (far.health, near.health, behind.health) == (3000, 2000, 3000)


@pytest.mark.parametrize(("x", "y", "aim"), [(600, 160, DOWN), (1200, 900, UP)])
def test_an_obstacle_stops_shots(x, y, aim):
    scene = Scenario(spread_degrees=0).stand(x, y)
    zombie = scene.zombie(x, is_still=True)
    scene.shoot(aim)
    assert {shot.struck for shot in scene.run(1, ShotFired)} == {"wall"}
    assert zombie.health == zombie.full_health


def test_where_a_turret_stands_decides_what_it_can_hit():
    scene = Scenario()
    scene.zombie(540, health=UNKILLABLE, is_still=True)
    for x, y in ((645, 330), (435, 330), (1000, 330)):
        scene.turret(x, y, level=6)
    assert {shot.turret for shot in scene.run(3, ShotFired)} == {1}


def test_a_shield_takes_shots_from_the_front_only_until_it_breaks():
    scene = Scenario(spread_degrees=0).stand(900, 500)
    zombie = scene.zombie(600, "shielded")
    scene.shoot(LEFT)
    assert [shot.struck for shot in scene.run(2, ShotFired)] == ["shield"] * 5 + ["flesh"] * 3
    zombie = scene.zombie(1000, "shielded")
    scene.shoot(RIGHT)
    scene.run(1)
    assert zombie.health <= 0 and zombie.shield == 5000


@pytest.mark.parametrize("points", [0, 1, 7, 40])
def test_a_gun_fires_exactly_as_often_as_its_points_say(points):
    scene = Scenario(perks=Perks(fire_rate=points), magazine=10_000)
    scene.shoot(UP)
    assert len(scene.run(25, ShotFired)) == pytest.approx(100 + 3 * points, abs=1)


@pytest.mark.parametrize("level", range(1, 7))
def test_a_turret_fires_exactly_as_its_card_says(level):
    scene = Scenario()
    zombie = scene.zombie(900, health=UNKILLABLE, is_still=True)
    scene.turret(900, 400, level)
    scene.run(2)
    card, before = scene.match.setup.figures.turret.levels[level - 1], zombie.health
    assert len(scene.run(card.cadence_ms / 10, ShotFired)) == 100
    assert before - zombie.health == 100 * card.damage * 100


def test_points_buy_damage_magazine_and_accuracy():
    def shots(perks):
        scene = Scenario(perks=perks).stand(400, 700)
        scene.shoot(RIGHT)
        events = scene.run(60, ShotFired | siege.ReloadStarted)
        magazine = [type(event) for event in events].index(siege.ReloadStarted)
        stray = max(abs(e.y / UNIT - 700) for e in events if isinstance(e, ShotFired))
        return scene.match.arms[0].gun.damage, magazine, stray

    assert shots(Perks()) == (1000, 12, pytest.approx(460 * math.sin(math.radians(5)), rel=0.06))
    narrow = pytest.approx(460 * math.sin(math.radians(5 * 0.95**10)), rel=0.06)
    assert shots(Perks(damage=5, magazine=3, accuracy=10)) == (1200, 15, narrow)


def test_reloading_takes_its_time_and_cannot_be_stacked():
    scene = Scenario()
    assert scene.match.apply(siege.Reload()) == "magazine-full"
    scene.shoot(UP)
    scene.run(0.5)
    assert [scene.match.apply(siege.Reload()) for _ in range(2)] == [None, "reloading"]
    assert not scene.run(65 / 60, ShotFired)
    assert scene.run(1 / 60, ShotFired) and scene.me.ammo == 11


def test_auto_aim_spends_nothing_without_a_target():
    scene = Scenario().stand(900, 700)
    scene.match.apply(Hold(fire=True, assist=True))
    assert not scene.run(1, ShotFired)
    scene.zombie(800)
    assert scene.run(2, siege.ZombieKilled)


def test_the_dead_do_nothing_and_come_back_at_the_tower_in_time():
    scene = Scenario().stand(300, 800)
    scene.match.apply(Hold(move=1, fire=True))
    hurt_player(scene.match._field(), 0, UNKILLABLE)
    assert not scene.run(13.95, ShotFired | siege.PlayerReturned) and scene.me.x == 300 * UNIT
    assert scene.run(0.05, siege.PlayerReturned) and scene.me.health == 10_000
    assert math.dist((scene.me.x / UNIT, scene.me.y / UNIT), (1800, 500)) < 130


def test_a_kill_pays_every_player_once_however_many_guns_hit():
    scene = Scenario(players=4)
    for seat in range(4):
        scene.turret(800 + 60 * seat, 400, seat=seat)
    before = [player.gold for player in scene.state.players]
    for _ in range(2):
        scene.zombie(900, health=1, is_still=True)
    assert len(scene.run(3, siege.ZombieKilled)) == 2
    assert [p.gold - old for p, old in zip(scene.state.players, before, strict=True)] == [1] * 4
    assert sum(player.kills for player in scene.state.players) == 2


@pytest.mark.parametrize(
    ("command", "seat", "reason"),
    [
        (Build(900, 510), 1, "on-road"),
        (Build(600, 300), 1, "blocked"),
        (Build(1800, 420), 1, "blocked"),
        (Build(900, 20), 1, "blocked"),
        (Build(710, 300), 1, "blocked"),
        (Build(900, 300), 0, "turret-limit"),
        (Build(250, 400), 1, "near-portal"),
        (Build(430, 500, "barricade"), 1, "near-portal"),
        (Build(900, 300, "barricade"), 1, "off-road"),
        (Build(900, 300, "laser"), 1, "malformed"),
        (siege.Buy("rifle"), 2, "no-gold"),
        (siege.Buy("pistol"), 1, "malformed"),
        (siege.Equip("rifle"), 1, "not-owned"),
        (siege.Equip("pistol"), 1, "in-hand"),
        (siege.Throw(900, 500), 1, "no-grenades"),
        (siege.Dodge(0), 1, "malformed"),
        (Build(900, 300), 2, "no-gold"),
        (Build(900.5, 300), 1, "malformed"),
        (Hold(move=17), 0, "malformed"),
        (Upgrade(0), 0, "top-level"),
        (Upgrade(1), 1, "not-your-turret"),
        (Upgrade(9), 0, "not-your-turret"),
        (Relocate(1, 900, 300), 1, "not-your-turret"),
        (Relocate(1, 900, 500), 0, "on-road"),
    ],
)
def test_a_refused_order_says_why_and_changes_nothing(command, seat, reason):
    scene = Scenario(players=3)
    for x, level in ((700, 6), (750, 1), (800, 1), (1000, 1)):
        scene.turret(x, 300, level)
    scene.state.players[2].gold = 49
    before = scene.match.hash()
    assert (scene.match.apply(command, seat), scene.match.hash()) == (reason, before)


def test_two_players_building_on_one_spot_pay_once():
    scene = Scenario(players=2)
    assert [scene.match.apply(Build(900, 300), seat) for seat in (0, 1)] == [None, "blocked"]
    assert [player.gold for player in scene.state.players] == [80, 130]


_X, _Y, _TURRET = st.integers(0, 1920), st.integers(0, 1080), st.integers(0, 3)


@settings(max_examples=25, deadline=None)
@given(
    st.lists(
        st.builds(Build, _X, _Y)
        | st.builds(Upgrade, _TURRET)
        | st.builds(Relocate, _TURRET, _X, _Y)
    )
)
def test_every_accepted_purchase_costs_gold_that_the_player_has(commands):
    scene = Scenario()
    scene.me.gold = 400
    for command in commands:
        before = scene.me.gold
        is_accepted = scene.match.apply(command) is None
        assert 0 <= scene.me.gold < before if is_accepted else scene.me.gold == before


@pytest.mark.parametrize("points", [1, 7, 40])
@pytest.mark.parametrize("level", range(1, 7))
def test_a_turret_hastened_by_points_fires_as_its_card_says(level, points):
    scene = Scenario(perks=Perks(fire_rate=points))
    scene.zombie(900, health=UNKILLABLE, is_still=True)
    scene.turret(900, 400, level)
    while not scene.run(1 / 60, ShotFired):
        pass
    cadence = 1 / scene.match.arms[0].turrets[level - 1].shots_per_second
    assert len(scene.run(100.5 * cadence, ShotFired)) == 100


def test_bombers_that_set_each_other_off_hit_their_neighbour_and_are_paid_for_once():
    scene = Scenario(spread_degrees=0).stand(1300, 500)
    bombers = [scene.zombie(x, "bomber", health=1, is_still=True) for x in (900, 905, 910)]
    neighbour = scene.zombie(895, health=UNKILLABLE, is_still=True)
    gold, bomber = scene.me.gold, scene.match.setup.figures.zombies["bomber"]
    scene.shoot(LEFT)
    killed = [event.zombie.id for event in scene.run(0.1, siege.ZombieKilled)]
    assert sorted(killed) == [each.id for each in bombers]
    assert (scene.me.kills, scene.me.gold - gold) == (3, 3 * bomber.gold)
    assert UNKILLABLE - neighbour.health == 3 * bomber.damage * 100
