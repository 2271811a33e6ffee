import pytest

from baluarte_rules.campaign import (
    HEALTH_SCALE,
    STAGES,
    BattleEnded,
    Build,
    CallWave,
    EnemyArrived,
    EnemyKilled,
    EnemySpawned,
    Wave,
    WavePreview,
    WaveStarted,
    stage_setup,
)
from tests.rules.campaign.scenario import END, Scenario, of, points, wave


def three_waves():
    return Scenario(waves=[wave(3, rest=10), wave(2, "heavy", rest=20, route=1), wave(rest=80)])


def test_the_clock_and_the_waves_wait_for_the_first_call():
    s = three_waves()
    full = s.match.seconds_left
    assert full == 2.05 + 10 + 1.05 + 20 + 0.05 + 80
    assert s.run(100) == []
    assert s.match.seconds_left == full
    assert s.match.next_wave() == WavePreview(1, None, True, {"forest-light": 3}, (0,))
    assert s.call_wave() == [WaveStarted(1, 0)]
    s.run(1)
    assert s.match.seconds_left == pytest.approx(full - 1)


def test_a_wave_spawns_each_group_at_its_own_time_and_spacing():
    groups = wave(3, spacing=0.5).groups + wave(2, "heavy", 0, route=1, at=2).groups
    s = Scenario(waves=[Wave(groups, 100)])
    s.call_wave()
    spawns = [
        (s.match.tick, event.kind, event.route)
        for _ in range(100)
        for event in of(EnemySpawned, s.match.step())
    ]
    assert spawns == [(1, 0, 0), (11, 0, 0), (21, 0, 0), (41, 2, 1), (41, 2, 1)]


def test_the_next_wave_comes_when_its_countdown_ends():
    s = three_waves()
    s.call_wave()
    assert s.match.next_wave() == WavePreview(2, 12.05, False, {"forest-heavy": 2}, (1,))
    assert of(WaveStarted, s.run(12)) == []
    assert s.run(0.05) == [WaveStarted(2, 0)]


def test_calling_early_moves_later_waves_up_and_leaves_the_clock_alone():
    s = three_waves()
    s.call_wave()
    s.run(2)
    assert s.refused(CallWave()) == "wave-still-spawning"
    s.run(0.05)
    clock = s.match.seconds_left
    assert s.call_wave() == [WaveStarted(2, 200)]
    assert s.refused(CallWave()) == "wave-still-spawning"
    assert (s.match.seconds_left, s.match.next_wave().seconds) == (clock, 21.05)
    s.run(21.05)
    assert (s.match.next_wave(), s.refused(CallWave())) == (None, "no-more-waves")


def test_all_weights_walk_alike_and_walking_makes_no_events():
    s = Scenario()
    enemies = [s.enemy(0, weight) for weight in ("light", "medium", "heavy")]
    assert s.run(10) == []
    assert {s.match.place_of(enemy) for enemy in enemies} == {(4000, 3000)}


@pytest.mark.parametrize(("stage", "attack"), [("ice-1", 7), ("desert-2", 14), ("forest-3", 28)])
def test_enemies_stay_at_the_routes_end_and_attack_until_killed(stage, attack):
    s = Scenario(stage)
    enemies = [s.enemy(END - 4, weight, health=1) for weight in ("light", "medium", "heavy")]
    assert len(of(EnemyArrived, s.run(1))) == 3
    s.run(3)
    assert {enemy.distance for enemy in enemies} == {END * 100}
    assert points(s.state.core_health) == 300 - 3 * attack
    s.tower("base", plot=2)
    assert len(of(EnemyKilled, s.run(3))) == 3
    assert s.run(3) == []


def test_the_battle_is_lost_when_the_core_reaches_zero_and_then_stands_still():
    s = Scenario()
    s.enemy(END, "heavy")
    assert s.until(BattleEnded)[-1] == BattleEnded("lost", 0)
    assert (s.match.seconds, s.state.core_health) == (75, 0)
    final = s.match.hash()
    assert (s.run(1), s.match.hash()) == ([], final)
    assert s.refused(Build(0, "base")) == "match-over"


def test_the_battle_is_won_when_the_clock_runs_out_with_enemies_alive():
    s = Scenario(waves=[wave(rest=80)])
    s.call_wave()
    s.until(BattleEnded)
    assert (s.match.outcome, s.match.seconds, s.match.seconds_left) == ("won", 80.05, 0)
    assert len(s.state.enemies) == 1


def test_a_core_that_falls_as_the_clock_runs_out_is_a_defeat():
    s = Scenario(waves=[wave(rest=80)], core_health=50 * HEALTH_SCALE)
    s.call_wave()
    s.until(BattleEnded)
    assert (s.match.outcome, s.match.seconds_left) == ("lost", 0)


def test_the_battle_is_won_early_only_when_the_last_wave_is_dead():
    s = Scenario(waves=[wave(rest=40), wave(2, spacing=30, rest=80)])
    s.tower("a")
    s.call_wave()
    assert s.until(BattleEnded)[-1] == BattleEnded("won", 3)
    assert s.state.kills == 3
    assert s.match.seconds_left > 60


def test_the_battle_ends_though_the_last_enemy_is_held_out_of_reach():
    s = Scenario(waves=[wave(rest=80)])
    s.tower("a-evo")
    s.enemy(0, still=True)
    s.call_wave()
    s.until(BattleEnded)
    assert (s.match.outcome, s.match.seconds_left) == ("won", 0)


@pytest.mark.parametrize(
    ("health", "stars"), [(300, 3), (269.01, 3), (269, 2), (149.01, 2), (149, 1), (0.01, 1)]
)
def test_stars_follow_the_cores_health_as_it_is_shown(health, stars):
    s = Scenario(waves=[wave(rest=1)])
    s.state.core_health = round(health * HEALTH_SCALE)
    s.call_wave()
    assert s.match.stars == 0
    assert s.until(BattleEnded) == [BattleEnded("won", stars)]
    assert s.match.stars == stars


@pytest.mark.parametrize("stage", STAGES)
def test_a_stages_clock_ends_80_seconds_after_its_last_spawn(stage):
    assert stage_setup(stage).waves[-1].rest_ticks == 80 * 20


@pytest.mark.parametrize("magic", ["forest-light", "ice-light"])
def test_the_battle_ends_though_the_last_enemy_is_pushed_or_frozen_at_its_spawn_point(magic):
    s = Scenario(summons=[magic], waves=[wave(rest=30)])
    s.call_wave()
    s.run(0.05)
    (enemy,) = s.state.enemies.values()
    while s.match.outcome is None:
        enemy.health = 10**6
        s.strike(magic, enemy)
        assert s.match.seconds < 60
    assert (s.match.outcome, s.match.seconds_left, enemy.distance < 100) == ("won", 0, True)
