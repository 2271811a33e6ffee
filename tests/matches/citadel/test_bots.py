"""Whole runs of Citadel, and a thousand raids against the war table's forecast."""

import math
import statistics

import pytest

from baluarte_rules import simulate
from baluarte_rules.citadel import STAGES, Recruit, start
from baluarte_rules.kernel.rng import Rng
from tests.rules.citadel.scenario import planned, play_raid


def test_the_war_table_agrees_with_1000_real_battles():
    match = planned(start("citadel-forest"), Recruit("warrior", 63))
    forecast, planning = match.forecast().run(1000), match.snapshot()
    held, losses = [], []
    for seed in range(1000):
        match.restore(planning)
        match.state.rng = Rng.seeded(seed, "citadel")
        play_raid(match)
        held.append(match.outcome is None)
        losses.append(match.state.lost)
    assert 0.2 < statistics.mean(held) < 0.8
    for real, foreseen in ((held, forecast.chance_to_hold), (losses, forecast.expected_losses)):
        standard_error = statistics.stdev(map(int, real)) * math.sqrt(2 / 1000)
        assert abs(statistics.mean(real) - foreseen) < 3 * standard_error


@pytest.mark.parametrize("stage", STAGES)
def test_idle_and_novice_lose_where_expert_wins(stage):
    idle, novice, expert = (simulate(stage, bot) for bot in ("idle", "novice", "expert"))
    assert [idle.outcome, novice.outcome, expert.outcome] == ["lost", "lost", "won"]
    assert idle.state.season <= 3
