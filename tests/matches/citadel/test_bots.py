"""Whole runs of Citadel, and a thousand raids against the war table's forecast."""

import math
import statistics
from functools import cache

import pytest

from baluarte_rules import mode_of, simulate
from baluarte_rules.citadel import STAGES, TROOPS, Build, Recruit, SetStance, StartRaid, start
from baluarte_rules.kernel.rng import Rng
from tests.rules.citadel.scenario import planned, played_until


def first_season():
    match = planned(start("citadel-forest"), Build(0, "simple"), Recruit("warrior", 10))
    while match.forecast().run(20).chance_to_hold < 0.5:
        planned(match, Recruit("warrior", 1))
    return match


def the_warlord():
    match = played_until(6, "citadel-desert")
    planned(match, SetStance("focus"))
    match.state.city.garrison = dict.fromkeys(TROOPS, 0)
    while match.forecast().run(10).chance_to_hold < 0.4:
        match.state.city.garrison = {kind: n + 8 for kind, n in match.state.city.garrison.items()}
    assert match.state.city.wall and match.warlord
    return match


def mid_raid():
    """The first that is still in doubt after a round."""
    for seed in range(100):
        match = planned(first_season().fork(seed), StartRaid())
        match.step(), match.step()
        if 0.25 < match.forecast().run(20).chance_to_hold < 0.75:
            return match
    raise AssertionError("no raid was in doubt")


@pytest.mark.parametrize("situation", [first_season, the_warlord, mid_raid])
def test_the_war_table_agrees_with_1000_real_raids(situation):
    match = situation()
    forecast, moment = match.forecast().run(1000), match.snapshot()
    held, losses = [], []
    for seed in range(1000):
        match.restore(moment)
        match.state.rng = Rng.seeded(seed, "citadel")
        match.apply(StartRaid())
        while match.state.raid.ending is None:
            match.step()
        held.append(match.state.raid.ending != "fell")
        losses.append(match.state.raid.lost)
    assert 0.1 < statistics.mean(held) < 0.9
    for real, foreseen in ((held, forecast.chance_to_hold), (losses, forecast.expected_losses)):
        standard_error = statistics.stdev(map(int, real)) * math.sqrt(2 / 1000)
        assert abs(statistics.mean(real) - foreseen) < 3 * standard_error


@cache
def wins(stage, bot, seed):
    return simulate(stage, bot, seed).outcome == "won"


@pytest.mark.parametrize("stage", STAGES)
def test_idle_soon_loses_where_the_expert_can_win(stage):
    idle = [simulate(stage, "idle", seed) for seed in range(1, 6)]
    assert all(run.outcome == "lost" for run in idle) and idle[0].state.season <= 3
    assert any(wins(stage, "expert", seed) for seed in (1, 2, 3))


@pytest.mark.parametrize(
    ("bot", "won"), [("novice", (0, 1)), ("expert-only-warrior", (0, 1)), ("expert", (3, 4))]
)
def test_only_the_expert_wins_most_terrains(bot, won):
    """Any one run may go either way. `baluarte balance citadel` counts many seeds."""
    assert sum(wins(stage, bot, 1) for stage in STAGES) in won


def test_the_balance_notes_count_what_a_run_earned_and_left():
    run = simulate("citadel-mountain", "idle")
    notes = {name: note(run) for name, note in mode_of("citadel-mountain").balance.notes}
    assert (notes["raids"], notes["in_doubt"]) == (2, 0)
    assert (notes["earned_gold"], notes["left_gold"]) == (32_000, run.state.city.goods["gold"])
