"""The traits that work on others, and bosses. test_hooks.py has the rest."""

import pytest
from msgspec.structs import replace

from baluarte_rules.campaign import (
    EnemySpawned,
    MoveEnded,
    MoveSignalled,
    PhaseBegan,
    SetTargeting,
    ShotFired,
    Statuses,
    Traits,
)
from baluarte_rules.campaign.statuses import Hastened
from baluarte_rules.campaign.traits import Armoured, Herald, Mender, Saboteur, Swift, Warden
from tests.rules.campaign.frontier_scenario import (
    HEAVY,
    LIGHT,
    MEDIUM,
    boss,
    damage_dealt,
    frontier,
    health,
)
from tests.rules.campaign.scenario import of, points, wave


def test_swiftness_doubles_speed_until_tar_takes_it_away():
    s = frontier(Traits(swift=Swift()))
    s.tower("tar")
    enemy = s.enemy(42, "heavy")
    s.run(0.1)
    assert enemy.stride == 40
    s.run(1)
    assert enemy.stride == 10


def test_tar_softens_armour():
    s = frontier(Traits(armoured=Armoured(health(20))))
    s.tower("base")
    s.enemy(50, "heavy", still=True).tarred_until = 10**6
    assert damage_dealt(s) == [30]


@pytest.mark.parametrize(("is_held", "healed"), [(False, 30), (True, 10)])
def test_a_mender_heals_those_near_it_unless_it_is_held(is_held, healed):
    s = frontier(Traits(mender=Mender(health(10), 800)))
    mender, near, far = (
        s.enemy(20, "heavy", 10, is_held),
        s.enemy(15, health=10),
        s.enemy(50, health=10),
    )
    s.run(2)
    assert [points(each.health) for each in (mender, near, far)] == [10, healed, 10]


def test_a_bubble_stops_splash_but_not_shots_until_lightning_bursts_it():
    s = frontier(Traits(warden=Warden(800)), summons=["forest-medium"])
    s.tower("b")
    warden = s.enemy(50, "heavy", still=True)
    s.enemy(52, "medium", still=True)
    assert damage_dealt(s) == [0, 0]
    s.strike("forest-medium", warden)
    assert damage_dealt(s) == [65, 65]
    s = frontier(Traits(warden=Warden(800)))
    s.enemy(50, "heavy", still=True)
    s.tower("base")
    assert damage_dealt(s) == [35]


def test_a_herald_hastens_those_near_it_unless_wind_has_it():
    s = frontier(Traits(herald=Herald(800)))
    herald, near, far = s.enemy(20, "heavy"), s.enemy(18), s.enemy(60)
    s.run(1)
    assert (near.stride, far.stride) == (30, 20)
    herald.slowed_until = 10**6
    s.run(1.1)
    assert near.stride == 20


@pytest.mark.parametrize(("is_held", "fires"), [(False, False), (True, True)])
def test_a_saboteur_silences_the_towers_that_it_passes(is_held, fires):
    s = frontier(Traits(saboteur=Saboteur(1400, 60)))
    s.tower("base")
    s.enemy(45 if is_held else 38, "heavy", still=is_held)
    assert bool(of(ShotFired, s.run(5))) == fires


def test_the_support_priority_prefers_a_mender_and_is_otherwise_first():
    s = frontier(Traits(mender=Mender(1, 100)))
    s.tower("base")
    s.do(SetTargeting(0, "support"))
    mender, _, first = (
        s.enemy(45, "heavy", 1, True),
        s.enemy(50, still=True),
        s.enemy(55, still=True),
    )
    assert [shot.target for shot in of(ShotFired, s.run(2))] == [mender.id, first.id]


def test_a_held_boss_still_signals_and_silences_a_tower():
    s = frontier(boss(radius=500, silence_ticks=100))
    s.tower("base")
    s.enemy(10, "heavy", still=True)
    (signal,) = of(MoveSignalled, s.until(MoveSignalled))
    assert signal.aim == s.match.setup.geometry.plots[0]
    (ended,) = of(MoveEnded, s.run(2))
    assert not ended.is_staggered and s.state.towers[0].silenced_until == s.match.tick + 100
    assert [s.match.seconds_silenced(plot) for plot in (0, 1)] == [5, 0]


def test_enough_damage_during_the_signal_staggers_a_move():
    s = frontier(boss(calls=LIGHT.id, count=3, times=2))
    enemy = s.enemy(10, "heavy", still=True)
    s.until(MoveSignalled)
    enemy.health -= health(100)
    events = s.run(100)
    assert [each.is_staggered for each in of(MoveEnded, events)] == [True, False]
    assert len(of(EnemySpawned, events)) == 3


@pytest.mark.parametrize(("is_burning", "left"), [(False, 500), (True, 400)])
def test_a_boss_heals_within_its_phase_unless_it_burns(is_burning, left):
    s = frontier(boss(heal_percent=100))
    enemy = s.enemy(10, "heavy", 400, still=True)
    enemy.burning_until = 10**6 * is_burning
    s.until(MoveEnded)
    assert points(enemy.health) == left


def test_a_move_can_fell_guards_banish_a_summon_and_hasten():
    haste = Statuses(hastened=Hastened(100))
    s = frontier(
        boss(radius=2000, fells_guards=True, banishes=True, inflicts=haste), summons=["ice-light"]
    )
    s.tower("guards")
    s.summon(pin=(100, 30))
    enemy = s.enemy(40, "heavy", still=True)
    s.until(MoveEnded)
    assert [guard.health for guard in s.state.towers[0].squad.guards] == [0, 0]
    assert s.state.casters[0] is None and "hastened" in s.match.effects_on(enemy)


def test_fires_kill_ends_a_phase_and_never_the_boss():
    kind = replace(HEAVY, traits=boss(), fire_kill_percent=100, health=health(900))
    s = frontier(enemies=(LIGHT, MEDIUM, kind), summons=["desert-light"])
    enemy, left = s.enemy(10, "heavy", still=True), []
    for _ in range(3):
        s.strike("desert-light", enemy)
        left.append((enemy.health, [each.phase for each in of(PhaseBegan, s.run(1))]))
    assert left == [(health(600), [1]), (health(300), [2]), (1, [])]


def test_the_clock_does_not_win_while_a_boss_lives():
    s = frontier(boss(), waves=[wave(1, "heavy", rest=2)])
    s.call_wave()
    s.run(1)
    next(iter(s.state.enemies.values())).frozen_until = 10**6
    s.run(50)
    assert (s.match.outcome, s.match.seconds_left) == (None, 0)
    s.run(60)
    assert s.match.outcome == "lost"
