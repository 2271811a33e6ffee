"""What the boss's bar promises is what the rules do."""

import pytest
from msgspec.structs import replace

from baluarte.app.campaign.boss_watch import bosses_of, is_overtime
from baluarte_rules.campaign import (
    CallWave,
    CampaignMatch,
    CoreDamaged,
    Group,
    MoveEnded,
    Wave,
    named_enemies,
    stage_setup,
)


def signalling(boss, rest_ticks=2000):
    named = named_enemies()
    enemies = (named.pop(boss), *named.values())
    waves = (Wave((Group(0, 0, 1, 0, 1),), rest_ticks),)
    match = CampaignMatch(replace(stage_setup("forest-1"), enemies=enemies, waves=waves))
    match.apply(CallWave())
    while not any(view.signal for view in bosses_of(match)):
        match.step()
    return match


def endings(match):
    return [event.is_staggered for event in match.step() if isinstance(event, MoveEnded)]


@pytest.mark.parametrize("boss", ["briar-king", "glass-scorpion", "hollow-queen"])
def test_a_move_falls_as_its_countdown_ends(boss):
    match = signalling(boss)
    ticks = bosses_of(match)[0].signal.ticks_left
    assert [endings(match) for _ in range(ticks)] == [[]] * (ticks - 1) + [[False]]
    assert bosses_of(match)[0].signal is None


@pytest.mark.parametrize("is_near_the_next_phase", [False, True])
def test_the_damage_shown_is_the_least_that_staggers(is_near_the_next_phase):
    match = signalling("briar-king")
    enemy = bosses_of(match)[0].enemy
    if is_near_the_next_phase:
        enemy.health = match.state.bosses[enemy.id].health_at_signal = enemy.health * 2 // 3 + 50
    enemy.health -= bosses_of(match)[0].signal.to_stagger - 1
    assert endings(match) == []
    enemy.health -= 1
    assert endings(match) == [True]


def test_overtime_is_shown_exactly_while_the_core_drains():
    match = signalling("briar-king", rest_ticks=100)
    seen = set()
    for _ in range(60):
        is_drained = any(isinstance(event, CoreDamaged) for event in match.step())
        seen.add((is_drained, is_overtime(match)))
    assert seen == {(False, False), (True, True)}
