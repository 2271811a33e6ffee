"""Weight, breaking, pecking, upgrades and discharges."""

from itertools import pairwise

import pytest

from baluarte_rules import wires
from baluarte_rules.wires import UPGRADES, Place, Shelter, Upgrade
from tests.rules.wires.scenario import Scenario

TOUGH = 100_000


def with_shields(count):
    run = Scenario()
    for tile in range(count):
        run.squirrel("shield", tile)
    return run


def test_exactly_150_holds_and_one_bird_more_breaks_the_line():
    run = with_shields(5)
    run.run(1)
    assert run.match.burden(0).load == run.match.burden(0).limit == 150 and not run.losses()
    run.bird("tornado", doing="hovering")
    assert run.match.burden(0).landing == 5
    assert run.until(wires.LineBroke) == wires.LineBroke(0, 155, 150)
    assert run.losses() == ["fell"] * 5
    assert run.refusal(Place(0, 0, "normal")) == "line-broken"


def test_a_placement_that_would_break_the_line_must_say_so():
    run = with_shields(5)
    assert run.refusal(Place(0, 6, "flying")) == "would-break"
    run.do(Place(0, 6, "flying", even_if_it_breaks=True))
    assert run.losses() == ["fell"] * 6


@pytest.mark.parametrize(("upgrades", "seconds"), [((), 20), (("regeneration",), 5)])
def test_birds_of_a_broken_line_land_again_where_and_as_they_were(upgrades, seconds):
    run = with_shields(4)
    for upgrade in upgrades:
        run.do(Upgrade(0, upgrade))
    bird = run.bird(tiles=8, health=33)
    run.do(Place(0, 6, "shield", even_if_it_breaks=True))
    run.until(wires.LineRestrung)
    assert run.match.seconds == seconds
    run.until(wires.BirdLanded)
    assert (bird.distance, bird.health) == (8000, 33)


def test_hovering_birds_cannot_be_hit():
    run = Scenario()
    run.squirrel("normal", 10)
    run.bird(doing="hovering").busy_until = 100
    run.run(4)
    assert not run.seen(wires.SquirrelAttacked)


def test_birds_wait_to_land_while_birds_alone_would_break_the_line():
    run = Scenario()
    birds = [run.bird("big", doing="hovering") for _ in range(4)]
    run.run(5)
    assert (run.match.burden(0).birds, run.match.burden(0).landing) == (135, 45)
    run.state.lines[0].birds.remove(birds[0])
    run.run(ticks=1)
    assert birds[3].doing == "walking" and not run.seen(wires.LineBroke)


def test_pecking_lowers_the_limit_but_never_below_the_heaviest_bird():
    run = Scenario(birds__cable_pecker={"ticks_per_tile": 1000})
    run.bird("cable-pecker")
    run.until(wires.CablePecked)
    assert (run.match.burden(0).limit, run.match.burden(1).limit) == (146, 150)
    run.run(120)
    assert run.match.burden(0).limit == 45


def test_a_peck_can_break_a_full_line_and_the_new_cable_is_whole():
    run = with_shields(4)
    run.squirrel("normal", 4)
    run.bird("cable-pecker", health=TOUGH)
    assert run.until(wires.LineBroke) == wires.LineBroke(0, 150, 146)
    run.until(wires.LineRestrung)
    assert run.match.burden(0).limit == 150


def test_only_a_regenerating_line_heals():
    run = Scenario()
    run.do(Upgrade(1, "regeneration"))
    run.state.lines[0].pecked = run.state.lines[1].pecked = 20
    run.run(5)
    assert [run.match.burden(line).limit for line in (0, 1)] == [130, 140]
    run.run(20)
    assert [run.match.burden(line).limit for line in (0, 1)] == [130, 150]


def test_upgrades_are_per_line_bought_once_and_each_at_its_own_cost():
    run = Scenario(money=1000)
    run.do(Upgrade(1, "weight"))
    assert [run.match.burden(line).limit for line in range(3)] == [150, 220, 150]
    assert run.state.money == 850 and run.refusal(Upgrade(1, "weight")) == "already-upgraded"
    assert len({run.setup.upgrades[name].cost for name in UPGRADES}) == 3


def warned_with_squirrels(*upgrades):
    run = Scenario()
    for line in range(3):
        run.squirrel("normal", 5, line)
        for upgrade in upgrades:
            run.do(Upgrade(line, upgrade))
    return run, run.warn()


@pytest.mark.parametrize(("upgrades", "seconds"), [((), 3), (("slow",), 5)])
def test_an_unanswered_warning_electrocutes_its_own_line_on_time(upgrades, seconds):
    run, line = warned_with_squirrels(*upgrades)
    run.run(seconds, ticks=-1)
    assert run.match.refusal(Shelter(line)) is None
    run.run(ticks=1)
    assert [(lost.line, lost.how) for lost in run.seen(wires.SquirrelLost)] == [
        (line, "electrocuted")
    ]
    assert run.refusal(Shelter(line)) == "no-warning"
    assert run.refusal(Place(line, 0, "normal")) == "line-live"
    run.run(1.5)
    run.squirrel("normal", 0, line)


def test_only_the_warned_line_can_be_sheltered_and_only_once():
    run, line = warned_with_squirrels()
    assert run.refusal(Shelter((line + 1) % 3)) == "no-warning"
    run.do(Shelter(line))
    assert run.refusal(Shelter(line)) == "no-warning"


def test_sheltering_squirrels_weigh_but_do_not_fight_and_then_attack_backwards():
    run, line = warned_with_squirrels()
    run.do(Shelter(line))
    bird = run.bird(tiles=6.2, line=line)
    run.run(4.5, ticks=-1)
    assert run.match.burden(line).squirrels == 18 and not run.seen(wires.SquirrelAttacked)
    assert bird.distance < wires.middle_of(5) and bird.health == bird.full_health
    run.run(ticks=1)
    assert len(run.seen(wires.SquirrelAttacked)) == 1 and not run.losses()


def test_a_feather_in_the_air_misses_a_squirrel_that_has_sheltered():
    run, line = warned_with_squirrels()
    run.bird("feather-thrower", tiles=8, line=line)
    run.until(wires.BirdAttacked)
    run.do(Shelter(line))
    run.run(1)
    assert not run.seen(wires.SquirrelHurt)


def test_a_line_that_breaks_loses_its_sheltering_squirrels_and_its_warning():
    run, line = warned_with_squirrels()
    run.do(Shelter(line))
    for _ in range(3):
        run.bird("big", line=line, doing="hovering")
    run.run(6)
    assert run.losses() == ["fell"] and not run.seen(wires.DischargeStruck)


@pytest.mark.parametrize(("level", "lines"), [(1, set()), (2, {0, 1}), (4, {0, 1, 2})])
def test_warnings_come_from_level_2_at_uneven_times_on_open_lines(level, lines):
    run, times = Scenario(level), []
    run.state.next_warning_at = 0
    for _ in range(600 * 20):
        times += [
            (run.match.tick, e.line) for e in run.match.step() if type(e) is wires.DischargeWarned
        ]
    assert {line for _, line in times} == lines
    gaps = {later[0] - earlier[0] for earlier, later in pairwise(times)}
    assert len(gaps) >= 5 * len(lines)
    assert all(16.5 * 20 <= gap <= 30.5 * 20 for gap in gaps)
