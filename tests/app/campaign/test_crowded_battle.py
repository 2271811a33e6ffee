import pytest

from baluarte.app.campaign.crowded_battle import SPREADING_TICKS, TOWERS, crowded_match, next_orders
from baluarte_rules.campaign import ShotFired


@pytest.mark.parametrize("enemies", [300, 3000])
def test_the_benchmarks_crowd_is_all_out_alive_and_under_fire(enemies):
    match = crowded_match(enemies)
    while not match.state.waves_started:
        for command in next_orders(match):
            match.apply(command)
        match.step()
    for _ in range(SPREADING_TICKS):
        match.step()
    firing = {e.plot for _ in range(200) for e in match.step() if isinstance(e, ShotFired)}
    assert (len(match.state.enemies), len(firing)) == (enemies, TOWERS)
