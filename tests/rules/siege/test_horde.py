"""Waves, eggs and hatchlings."""

import math
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from baluarte_rules import siege
from baluarte_rules.siege import UNIT, Ready
from baluarte_rules.siege.eggs import lay_clutch, lay_egg
from baluarte_rules.siege.harm import hurt_player
from baluarte_rules.siege.stats import StageFigures
from baluarte_rules.siege.waves import wave_size
from baluarte_rules.siege.zombies import knock_back, put_on_road, raise_zombie
from tests.rules.siege.scenario import Scenario


def play_wave(scene, number):
    """Removes zombies as they come, and counts them and the eggs."""
    scene.state.wave = scene.state.waves_cleared = number - 1
    for seat in range(len(scene.state.players)):
        scene.match.apply(Ready(), seat)
    kinds = []
    while not scene.match.is_break:
        kinds += ["egg"] * len(scene.run(1, siege.EggLaid))
        kinds += [zombie.kind for zombie in scene.state.zombies.values()]
        scene.state.zombies.clear()
    return kinds


def test_the_towers_have_500_and_1000_health():
    healths = [siege.start(stage).summary()["tower_health"] for stage in siege.STAGES]
    assert healths == [500, 1000, 500, 1000]


@pytest.mark.parametrize(
    ("players", "difficulty", "wave", "count"),
    [(1, "normal", 1, 20), (4, "normal", 1, 50), (2, "nightmare", 3, 66), (4, "hell", 2, 97)],
)
def test_a_wave_grows_with_players_and_difficulty(players, difficulty, wave, count):
    assert len(play_wave(Scenario(players, difficulty), wave)) == count


def test_there_are_ten_waves_with_bombers_closing_three_and_then_the_boss():
    scene = Scenario()
    from_portal = [
        [kind for kind in play_wave(scene, number) if kind not in ("egg", "hatchling")]
        for number in range(1, 11)
    ]
    assert [n for n, kinds in enumerate(from_portal, 1) if kinds[-1] == "bomber"] == [4, 7, 10]
    assert scene.match.boss_body is None
    assert scene.run(25, siege.BossChanged) == [siege.BossChanged("arrived")]


@pytest.mark.parametrize(
    ("difficulty", "first", "eggs"),
    [("normal", 6, 2), ("nightmare", 5, 2), ("suicidal", 4, 2), ("hell", 4, 4)],
)
def test_eggs_begin_in_their_wave_and_each_hatches_once(difficulty, first, eggs):
    assert "egg" not in play_wave(Scenario(difficulty=difficulty), first - 1)
    kinds = Counter(play_wave(Scenario(difficulty=difficulty), first))
    assert (kinds["egg"], kinds["hatchling"]) == (eggs, 5 * eggs)


def test_the_first_wave_waits_for_every_seat():
    scene = Scenario(players=2)
    assert [scene.match.apply(Ready()) for _ in range(2)] == [None, "already-ready"]
    assert not scene.run(60, siege.WaveStarted)
    scene.match.apply(Ready(), 1)
    assert scene.state.wave == 1 and scene.match.apply(Ready()) == "wave-under-way"


def test_an_egg_holds_its_wave_open_until_it_is_destroyed_and_then_pays():
    scene = Scenario(spread_degrees=0).stand(500, 700)
    scene.match.apply(Ready())
    scene.state.spawned = 20
    scene.egg(600, 700, milliseconds=9000)
    assert not scene.run(3, siege.WaveCleared)
    scene.shoot(0)
    events = scene.run(7, siege.EggDestroyed | siege.EggHatched | siege.WaveCleared)
    assert [type(event) for event in events] == [siege.EggDestroyed, siege.WaveCleared]
    assert scene.me.gold == 130 + scene.figures.eggs.gold + scene.figures.wave_gold


def test_eggs_are_laid_far_from_the_defenders():
    scene = Scenario().stand(900, 600)
    for _ in range(100):
        lay_clutch(scene.match._field())
    gaps = sorted(math.dist((egg.x / UNIT, egg.y / UNIT), (900, 600)) for egg in scene.state.eggs)
    assert gaps[10] > 350


def test_hatchlings_hunt_the_nearest_living_player_in_sight_or_else_the_tower():
    scene = Scenario(players=3).stand(900, 800).stand(900, 300, seat=1).stand(100, 200, seat=2)
    scene.egg(900, 650, milliseconds=50)

    def prey():
        scene.run(0.3)
        return {zombie.prey for zombie in scene.state.zombies.values()}

    assert prey() == {0}
    hurt_player(scene.match._field(), 0, 10**6)
    assert prey() == {1}
    hurt_player(scene.match._field(), 1, 10**6)
    assert prey() == {None}
    assert {event.kind for event in scene.run(9, siege.TowerDamaged)} == {"hatchling"}


@pytest.mark.parametrize(
    ("start", "prey"), [((14560, 8960), (20960, 8960)), ((15663, 9251), (22831, 7996))]
)
@pytest.mark.parametrize("last_id", [7, 452])
def test_a_hatchling_that_meets_the_tower_squarely_gets_round_it(start, prey, last_id):
    match = siege.start("siege-plaza")
    me = match.state.players[0]
    (me.x, me.y), match.state.last_id = prey, last_id  # Its id says which flank it makes for.
    hatchling = raise_zombie(match._field(), "hatchling", *start, 1)
    hatchling.goal_x, hatchling.goal_y = prey
    for _ in range(6 * match.ticks_per_second):
        match.step()
    assert hatchling.x > match.land.tower[0]


@pytest.mark.parametrize("stage", siege.STAGES)
def test_hatchlings_get_round_every_obstacle_from_every_side(stage):
    for left, top, right, bottom, _ in siege.start(stage).land.blocks:
        x, y = (left + right) // 2, (top + bottom) // 2
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            match = siege.start(stage)
            me = match.state.players[0]
            across, down = dx * (right - x + 30 * UNIT), dy * (bottom - y + 30 * UNIT)
            me.x, me.y = match.land.free_place(x + across, y + down, 16 * UNIT)
            me.safe_until = 10**6
            lay_egg(match._field(), x - across, y - down, 50)
            for _ in range(300):
                match.step()
            gaps = [math.dist((z.x, z.y), (me.x, me.y)) for z in match.state.zombies.values()]
            assert len(gaps) == 5 and max(gaps) < 42 * UNIT, (x / UNIT, y / UNIT, dx, dy)


@pytest.mark.parametrize("stage", siege.STAGES)
def test_from_anywhere_the_waypoints_lead_to_anywhere(stage):
    land, rng = siege.start(stage).land, random.Random(1)

    def anywhere():
        return land.free_place(rng.randrange(1920 * UNIT), rng.randrange(1080 * UNIT), 13 * UNIT)

    for _ in range(500):
        here, goal = anywhere(), anywhere()
        for _ in range(8):
            there = land.waypoint(*here, *goal)
            assert land.sees(*here, *there)
            here = there
        assert here == goal


@pytest.mark.parametrize("stage", siege.STAGES)
def test_surges_take_the_roads_announced_each_another_and_the_last_all(stage):
    match = siege.start(stage)
    match.apply(Ready())
    surges, taken = [], {}
    while not match.is_break:
        for event in match.step():
            if isinstance(event, siege.SurgeAnnounced):
                assert event.surge.begins_at - match.tick == 4 * 60
                surges.append(event.surge)
        for zombie in match.state.zombies.values():
            begun = [surge for surge in surges if surge.begins_at <= match.tick]
            taken.setdefault(len(begun), set()).add(zombie.route)
        match.state.zombies.clear()
    assert list(taken.values()) == [set(surge.routes) for surge in surges]
    assert taken[1] != taken[2] and len(taken[3]) == len(match.land.tracks) > 1


def test_the_portal_hurts_players_and_wards_zombies_within_its_reach():
    scene = Scenario(spread_degrees=0).stand(370, 620)
    scene.match.apply(Ready())
    assert not scene.run(1, siege.PlayerHurt)
    scene.stand(300, 620)
    assert sum(hurt.damage for hurt in scene.run(1, siege.PlayerHurt)) == 3000
    scene.stand(450, 500).shoot(128)
    hits = [shot.x / UNIT for shot in scene.run(9, siege.ShotFired) if shot.zombie]
    assert 370 < min(hits) < 420


def test_a_map_has_its_own_horde_but_no_kind_comes_before_its_wave():
    scene, plain = Scenario(players=4), Scenario(players=4)
    own = {"siege-yard": StageFigures(count_percent=200, shielded_percent=50)}
    setup = replace(scene.match.setup, figures=replace(scene.figures, stages=own))
    scene.match = siege.SiegeMatch(setup)
    scene.state = scene.match.state
    assert play_wave(scene, 1) == 2 * play_wave(plain, 1) == ["walker"] * 100
    assert 110 < play_wave(scene, 3).count("shielded") < 150


def test_a_bomber_blows_up_at_the_tower_and_pays_nothing():
    scene = Scenario().stand(200, 200)
    scene.zombie(1700, "bomber")
    assert len(scene.run(2, siege.Exploded)) == 1
    assert (scene.match.summary()["tower_health"], scene.me.gold, scene.me.kills) == (350, 130, 0)


def test_a_killed_bomber_takes_its_neighbours_with_it():
    scene = Scenario(spread_degrees=0).stand(900, 600)
    scene.zombie(900, "bomber", health=1, is_still=True)
    near, far = (scene.zombie(x, is_still=True) for x in (800, 700))
    scene.shoot(192)
    scene.run(0.05)
    assert near.health <= 0 and far.health == 3000
    assert (scene.me.health, scene.me.kills) == (4000, 2)


def test_the_match_is_lost_when_the_tower_falls():
    scene = Scenario().stand(200, 200)
    scene.state.tower_health = 100
    scene.zombie(1700)
    assert scene.run(2, siege.SiegeEnded) == [siege.SiegeEnded("lost")]
    assert scene.state.tower_health == 0


EDGES = [(x, y) for x in (0, 960, 1920) for y in (0, 540, 1080) if (x, y) != (960, 540)]


@pytest.mark.parametrize("stage", siege.STAGES)
def test_a_wave_ends_though_its_last_zombies_are_at_the_edge_of_the_field(stage):
    """The player never leaves the tower, so whatever is stuck out there holds the wave open."""
    for x, y in EDGES:
        match = siege.start(stage)
        match.apply(Ready())
        match.state.spawned = wave_size(match.setup, 1)
        lay_egg(match._field(), x * UNIT, y * UNIT, 50)
        for route, track in enumerate(match.land.tracks):
            zombie = put_on_road(match._field(), "runner", route, track.length)
            knock_back(match._field(), zombie, 0)
        match.apply(siege.Hold(fire=True, assist=True))
        while not match.is_break:
            match.step()
            assert match.seconds < 90 and match.outcome is None, (x, y)
        assert match.state.players[0].kills == 5 + len(match.land.tracks)


@pytest.mark.parametrize("stage", siege.STAGES)
def test_a_boss_lured_to_the_edge_of_the_field_comes_back_to_the_tower(stage):
    for x, y in EDGES:
        match = siege.start(stage, boss="butcher")
        match.state.wave = match.state.waves_cleared = siege.WAVES
        match.apply(Ready())
        body, full = match.boss_body, match.state.tower_health
        body.x, body.y = match.land.free_place(x * UNIT, y * UNIT, body.radius)
        body.left, match.state.boss.acts_at = 100 * UNIT, 10**6
        while match.state.tower_health == full:
            match.step()
            assert match.seconds < 120, (x, y)
