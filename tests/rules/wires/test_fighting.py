"""Each squirrel and each bird does what its card says."""

import pytest

from baluarte_rules import wires
from baluarte_rules.wires import BIRDS, SQUIRRELS, TILE, Remove, middle_of
from tests.rules.wires.scenario import Scenario

TOUGH = 100_000
ROOTED = {"ticks_per_tile": 72_000}


@pytest.mark.parametrize("kind", SQUIRRELS)
def test_a_squirrel_lands_exactly_its_hits_per_second(kind):
    still = {f"squirrels__{kind}": {"knockback": 0, "charm_ticks": 0}}
    run = Scenario(birds__normal=ROOTED, **still)
    run.squirrel(kind, 5)
    run.run(7)
    bird, figures = run.bird(tiles=6.4, health=TOUGH), run.setup.squirrels[kind]
    run.run(100)
    assert len(run.seen(wires.SquirrelAttacked)) == figures.hits_per_100_seconds
    assert TOUGH - bird.health == figures.damage * len(run.seen(wires.BirdHit))


@pytest.mark.parametrize("kind", [bird for bird in BIRDS if bird != "cable-pecker"])
def test_a_bird_takes_exactly_its_seconds_for_each_tile(kind):
    run = Scenario()
    bird = run.bird(kind)
    run.run(ticks=10 * run.setup.birds[kind].ticks_per_tile)
    assert bird.distance == 2 * TILE


@pytest.mark.parametrize(("beyond", "shots"), [(0, 1), (1, 0)])
def test_range_is_in_tiles_and_includes_its_edge(beyond, shots):
    run = Scenario(birds__normal=ROOTED)
    run.squirrel("normal", 2)
    run.bird().distance = middle_of(2) + 5 * TILE + beyond
    run.run(ticks=1)
    assert len(run.seen(wires.SquirrelAttacked)) == shots


def test_a_bird_stops_at_a_squirrel_beats_it_and_walks_on():
    run = Scenario()
    run.squirrel("normal", 5)
    bird = run.bird(tiles=7, health=TOUGH)
    run.until(wires.SquirrelLost)
    assert (bird.distance, len(run.seen(wires.SquirrelHurt))) == (6200, 6)
    run.run(1)
    assert bird.distance == 5700 and run.losses() == ["beaten"]


def test_three_birds_walk_on_when_their_squirrel_is_removed():
    run = Scenario()
    run.squirrel("shield", 5)
    birds = [run.bird(tiles=6.2, health=TOUGH) for _ in range(3)]
    run.run(2)
    money = run.state.money
    run.do(Remove(0, 5))
    run.run(2)
    assert [bird.distance for bird in birds] == [5200] * 3 and run.state.money == money


def test_a_bird_dies_once_under_many_shots_and_pays_nothing():
    run = Scenario()
    for tile in range(3):
        run.squirrel("normal", tile)
    money = run.state.money
    run.bird(tiles=5, health=4)
    run.run(2)
    assert [hit.damage for hit in run.seen(wires.BirdHit)] == [4]
    assert (run.state.kills, run.state.money, run.state.shots) == (1, money, [])


@pytest.mark.parametrize(
    ("kind", "line", "is_hit"), [("flying", 1, True), ("flying", 2, False), ("normal", 1, False)]
)
def test_only_a_flying_squirrel_hits_the_neighbouring_line(kind, line, is_hit):
    run = Scenario()
    run.squirrel(kind, 5)
    run.bird(tiles=7, line=line)
    run.run(1)
    assert bool(run.seen(wires.BirdHit)) == is_hit


@pytest.mark.parametrize(("tile", "start", "end"), [(5, 7, 7400), (11, 11.9, 12_000)])
def test_a_boxer_knocks_a_bird_back_but_never_off_the_line(tile, start, end):
    run = Scenario(birds__normal=ROOTED)
    run.squirrel("boxer", tile)
    bird = run.bird(tiles=start, health=TOUGH)
    run.until(wires.BirdHit)
    assert bird.distance == end


def test_a_charm_turns_a_bird_round_for_its_time_and_no_longer():
    run = Scenario()
    run.squirrel("charmer", 2)
    bird = run.bird(tiles=6, health=TOUGH)
    run.until(wires.BirdHit)
    run.do(Remove(0, 2))
    start = bird.distance
    run.run(4)
    assert bird.distance == start + 2000
    run.run(1)
    assert bird.distance == start + 1500


def test_a_feather_thrower_attacks_from_its_range():
    run = Scenario()
    boxer = run.squirrel("boxer", 2)
    bird = run.bird("feather-thrower", tiles=7)
    run.until(wires.SquirrelHurt)
    assert bird.distance == middle_of(2) + 3 * TILE and boxer.health == 220 - 9


def test_a_shield_stops_feathers_so_the_thrower_closes_in():
    run = Scenario()
    behind, shield = run.squirrel("normal", 4), run.squirrel("shield", 5)
    run.bird("feather-thrower", tiles=9, health=TOUGH)
    run.until(wires.SquirrelHurt)
    assert len(run.seen(wires.FeatherStopped)) >= 2
    assert not run.seen(wires.BirdAttacked)[-1].threw
    assert (behind.health, shield.health) == (60, 900 - 9)


def test_a_tornado_whirls_past_the_first_squirrel_only():
    run = Scenario()
    second = run.squirrel("normal", 3)
    run.squirrel("shield", 8)
    run.bird("tornado", health=TOUGH)
    assert run.until(wires.SquirrelHurt).squirrel is second
    assert len(run.seen(wires.BirdWhirled)) == 1


def test_a_kidnapper_that_reaches_the_pole_takes_its_squirrel_for_good():
    run = Scenario()
    run.squirrel("normal", 8)
    run.bird("kidnapper", health=TOUGH)
    run.until(wires.SquirrelSeized)
    shots = len(run.seen(wires.SquirrelAttacked))
    assert run.refusal(Remove(0, 8)) == "squirrel-carried"
    assert run.refusal(wires.Place(0, 8, "normal")) == "tile-taken"
    assert run.until(wires.SquirrelLost).how == "kidnapped"
    assert len(run.seen(wires.SquirrelAttacked)) == shots and run.match.burden(0).load == 0


def test_a_kidnapper_is_shot_first_and_drops_its_squirrel_when_killed():
    run = Scenario()
    run.squirrel("normal", 5)
    captive = run.squirrel("normal", 7)
    run.bird(tiles=5.2, health=TOUGH)
    run.bird("kidnapper", tiles=8.2, health=20)
    run.until(wires.SquirrelRescued, seconds=3)
    assert run.state.lines[0].tiles[7] is captive and captive.carried_by is None


def test_a_charm_brings_a_kidnapper_back_but_no_further_than_its_squirrels_tile():
    run = Scenario()
    run.squirrel("normal", 7)
    bird = run.bird("kidnapper", tiles=8.2, health=TOUGH)
    run.run(2)
    run.squirrel("charmer", 5)
    run.run(3)
    assert bird.distance == middle_of(7)


@pytest.mark.parametrize(
    ("kind", "blows"), [("normal", 100), ("feather-thrower", 80), ("tornado", 200), ("big", 50)]
)
def test_a_bird_lands_exactly_its_hits_per_second(kind, blows):
    run = Scenario(birds__tornado={"whirls_past": 0})
    run.squirrel("normal", 5).health = TOUGH
    run.bird(kind, tiles=6.2, health=TOUGH)
    run.run(100)
    assert len(run.seen(wires.BirdAttacked)) == blows


def test_a_shot_whose_target_has_gone_hits_nobody_else():
    run = Scenario(birds__normal=ROOTED)
    run.squirrel("normal", 2)
    run.squirrel("normal", 1)
    run.bird(tiles=6, health=1)
    neighbour = run.bird(tiles=6.01)
    run.until(wires.BirdKilled)
    assert len(run.seen(wires.SquirrelAttacked)) == 2
    assert (neighbour.health, run.state.kills, run.state.shots) == (50, 1, [])

    run = Scenario()
    run.squirrel("boxer", 2)
    run.bird("feather-thrower", tiles=5)
    run.until(wires.BirdAttacked)
    run.do(Remove(0, 2))
    successor = run.squirrel("boxer", 2)
    run.run(0.5)
    assert (successor.health, run.state.shots) == (220, [])


def test_a_second_charm_restarts_the_first_and_adds_neither_time_nor_pace():
    run = Scenario()
    bird = run.bird(tiles=4, health=TOUGH)
    for _ in range(2):
        run.squirrel("charmer", 2)
        run.until(wires.BirdHit)
        run.do(Remove(0, 2))
    start = bird.distance
    run.run(4)
    assert bird.distance == start + 2000
    run.run(1)
    assert bird.distance == start + 1500


@pytest.mark.parametrize("pusher", ["boxer", "charmer"])
@pytest.mark.parametrize("kind", BIRDS)
def test_a_round_ends_though_its_last_bird_is_pushed_to_the_end_of_the_line(kind, pusher):
    run = Scenario()
    for tile in (9, 10, 11):
        run.squirrel(pusher, tile)
    run.bird(kind)
    run.state.arrivals.clear()
    run.until(wires.RoundCleared | wires.RunEnded, seconds=120)
    assert run.seen(wires.BirdHit)
