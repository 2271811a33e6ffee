import pytest

from baluarte.app.campaign.crowded_battle import (
    GUARD_TOWERS,
    SPREADING_TICKS,
    TOWERS,
    crowded_match,
    next_orders,
)
from baluarte_rules.campaign import GuardStruck, ShotFired, Traits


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


def test_the_mixed_crowd_has_every_trait_and_fights_guards():
    match = crowded_match(200, is_mixed=True)
    while not match.state.waves_started:
        for command in next_orders(match):
            match.apply(command)
        match.step()
    events = [event for _ in range(SPREADING_TICKS + 340) for event in match.step()]
    traits = [match.setup.enemies[enemy.kind].traits for enemy in match.state.enemies.values()]
    borne = {name for each in traits for name in Traits.__struct_fields__ if getattr(each, name)}
    assert len(traits) == 200 and all(traits)
    assert borne == set(Traits.__struct_fields__) - {"boss"}
    assert len({event.plot for event in events if isinstance(event, GuardStruck)}) == GUARD_TOWERS
