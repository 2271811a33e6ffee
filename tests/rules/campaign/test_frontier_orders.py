"""Devices, plans, repeated summons, restrictions, and the way through the stages."""

import pytest

from baluarte_rules import RulesError, campaign
from baluarte_rules.campaign import (
    Build,
    Cancel,
    ConstructionStarted,
    Device,
    Plan,
    Progress,
    Repeat,
    Restriction,
    Summoned,
    Traits,
    Use,
    geometry_from_units,
)
from baluarte_rules.campaign.device_stats import Rubble, Switch, Trap
from baluarte_rules.campaign.restricting import restricted
from baluarte_rules.campaign.traits import Burrower
from tests.rules.campaign.frontier_scenario import frontier, health
from tests.rules.campaign.scenario import of, points

FORK = geometry_from_units(
    (124, 30), [], [], {"a": [(0, 30), (120, 30)], "b": [(0, 30), (40, 30), (80, 60), (120, 30)]}
)


def test_a_trap_strikes_even_underground_and_then_recharges():
    trap = Device("trap", (5000, 3000), recharge_ticks=100, trap=Trap(500, health(120)))
    s = frontier(Traits(burrower=Burrower(0, 90)), devices=(trap,))
    under, far = s.enemy(52, "heavy"), s.enemy(60)
    s.do(Use(0))
    assert [points(under.health), points(far.health)] == [380, 100]
    assert (s.refused(Use(0)), s.refused(Use(1))) == ("recharging", "no-such-device")
    s.run(5)
    s.do(Use(0))


def test_a_switch_turns_only_those_that_reach_the_fork_while_it_is_thrown():
    s = frontier(
        devices=(Device("sign", (4000, 3000), switch=Switch("a", "b", 60)),), geometry=FORK
    )
    enemies = [s.enemy(at) for at in (45, 35, 20)]
    s.do(Use(0))
    s.run(10)
    assert [enemy.route for enemy in enemies] == [0, 1, 0]


def test_rubble_is_paid_for_once_and_takes_time_to_clear():
    s = frontier(devices=(Device("rubble", (5000, 3600), cost=60, rubble=Rubble(40)),), xp=100)
    assert s.refused(Build(0, "base")) == s.refused(Plan(0, "a")) == "under-rubble"
    s.do(Use(0))
    s.run(1.9)
    assert (s.refused(Build(0, "base")), s.refused(Use(0))) == ("under-rubble", "already-cleared")
    s.run(0.1)
    s.do(Build(0, "base"))
    assert s.state.xp == 15


def test_a_plan_pays_and_waits_for_each_step_as_a_player_would():
    s = frontier(xp=275)
    s.do(Plan(0, "a-evo"))
    s.run(35.95)
    assert s.state.towers[0].form == "a"
    s.run(0.05)
    assert (s.state.towers[0].form, s.state.xp, s.state.plans) == ("a-evo", 0, {})
    assert (s.refused(Plan(0, "b")), s.refused(Plan(0, None))) == ("wrong-form", "no-plan")


def test_the_oldest_plan_is_saved_for_and_cancelling_ends_it():
    s = frontier(xp=60)
    s.do(Plan(0, "a"))
    s.run(1)
    s.do(Plan(1, "base"))
    assert not of(ConstructionStarted, s.run(5))
    s.state.xp += 15
    assert [each.plot for each in of(ConstructionStarted, s.run(1))] == [0]
    s.do(Cancel(0))
    assert [each.plot for each in of(ConstructionStarted, s.run(1))] == [1]


def test_the_switch_repeats_a_summon_with_its_pin_until_it_is_turned_off():
    s = frontier(summons=["ice-light"])
    s.enemy(10, "heavy", still=True)
    s.summon(circle=1, pin=(90, 30))
    s.do(Repeat(True))
    assert [(each.circle, each.pin) for each in of(Summoned, s.run(70))] == [(1, (9000, 3000))] * 2
    s.do(Repeat(False))
    assert not of(Summoned, s.run(70))


def test_a_restriction_bars_lines_summons_devices_and_further_towers():
    setup = campaign.stage_setup("forest-2", summons=["ice-light"])
    assert list(restricted(setup, Restriction(("b",))).forms) == ["base", "base-evo", "a", "a-evo"]
    with pytest.raises(RulesError, match="bars the summon ice-light"):
        restricted(setup, Restriction(("frost",)))
    trap = Device("trap", (0, 0), trap=Trap(1))
    s = frontier(restriction=Restriction(("devices",), most_towers=1), devices=(trap,))
    s.tower("base-evo")
    assert (s.refused(Build(1, "base")), s.refused(Use(0))) == ("too-many-towers", "devices-barred")


def test_the_play_order_is_open_at_each_step_and_a_boss_needs_two_branches():
    for stage in campaign.PLAY_ORDER:
        assert campaign.is_open(stage, campaign.progress_before(stage).won)
        assert campaign.is_open(stage, ()) == (stage == "forest-1")
    assert not campaign.is_open("ice-boss", ["ice-3", "ice-5"])
    assert campaign.is_open("ice-boss", ["ice-3", "ice-4", "ice-6"])
    assert campaign.is_open("daily", ["forest-3"]) and campaign.is_open("desert-1", ["forest-3"])


def test_endless_draws_on_the_enemies_that_have_been_met():
    setup = campaign.stage_setup("ice-endless", progress=Progress(("forest-6", "forest-boss")))
    waves = [campaign.wave_of(setup, number) for number in range(1, 30)]
    seen = {setup.enemies[group.kind].id for wave in waves for group in wave.groups}
    assert {"puffball", "bog-troll", "ice-light"} <= seen
    assert not seen & {"briar-king", "sun-priest"}
