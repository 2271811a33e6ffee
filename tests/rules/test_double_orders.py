"""The same order twice in one tick, as from a double click, in every mode."""

import pytest

from baluarte_rules import campaign, citadel, siege, wires
from tests.rules.campaign import scenario
from tests.rules.citadel import scenario as citadel_scenario
from tests.rules.siege import scenario as siege_scenario
from tests.rules.wires import scenario as wires_scenario


def campaign_match():
    """A finished tower on plot 1, and one that is rising on plot 2."""
    s = scenario.Scenario(summons=["forest-light"], waves=[scenario.wave(3)] * 3)
    s.tower("base", 1)
    s.do(campaign.Build(2, "base"))
    return s.match


def wires_match():
    run = wires_scenario.Scenario()
    run.squirrel("normal", 5)
    return run.match


def siege_match():
    scene = siege_scenario.Scenario()
    scene.turret(300, 300)
    return scene.match


def citadel_match():
    match = citadel_scenario.rich_city()
    match.apply(citadel.Build(1, "simple"))
    return match


@pytest.mark.parametrize(
    ("begin", "order", "reason"),
    [
        (campaign_match, campaign.Build(0, "base"), "under-construction"),
        (campaign_match, campaign.Build(1, "base-evo"), "under-construction"),
        (campaign_match, campaign.Sell(1), "no-tower"),
        (campaign_match, campaign.Cancel(2), "no-tower"),
        (campaign_match, campaign.Summon(0, 0), "summoning-locked"),
        (campaign_match, campaign.CallWave(), "wave-still-spawning"),
        (wires_match, wires.Place(0, 3, "normal"), "tile-taken"),
        (wires_match, wires.Upgrade(0, "weight"), "already-upgraded"),
        (wires_match, wires.Remove(0, 5), "no-squirrel"),
        (wires.start, wires.StartRound(), "round-under-way"),
        (siege_match, siege.Build(900, 300), "blocked"),
        (siege_match, siege.Ready(), "wave-under-way"),
        (citadel_match, citadel.Build(0, "simple"), "only-two-towers"),
        (citadel_match, citadel.Demolish(1), "slot-empty"),
        (citadel_match, citadel.Improve("gold"), "already-improved"),
        (citadel_match, citadel.StartRaid(), "raid-under-way"),
    ],
)
def test_the_second_of_two_equal_orders_is_refused_and_changes_nothing(begin, order, reason):
    match = begin()
    assert match.apply(order) is None
    after_one = match.hash()
    assert (match.apply(order), match.hash()) == (reason, after_one)
