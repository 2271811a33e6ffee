"""The kinds of turret, barricades, and the two zombies that break them."""

import pytest

from baluarte_rules import siege
from baluarte_rules.siege import UNIT, Build, TurretChanged
from tests.rules.siege.scenario import UNKILLABLE, Scenario


@pytest.mark.parametrize(("y", "seconds"), [(330, 2), (800, 16)])
def test_a_turret_goes_up_faster_with_a_player_beside_it_and_is_silent_until_then(y, seconds):
    scene = Scenario().stand(900, y)
    scene.zombie(900, health=UNKILLABLE, is_still=True)
    scene.buy(Build(900, 400))
    assert not scene.run(seconds - 0.05, siege.ShotFired)
    assert scene.run(0.3, siege.ShotFired)


def test_a_mortar_lobs_over_a_wall_at_a_crowd_but_not_at_its_own_foot():
    scene = Scenario()
    crowd = [scene.zombie(x, health=UNKILLABLE, is_still=True) for x in (530, 540, 550)]
    assert not scene.match.land.sees(645 * UNIT, 330 * UNIT, crowd[1].x, crowd[1].y)
    scene.turret(645, 330, kind="mortar")
    scene.turret(540, 430, kind="mortar")
    assert [each.turret for each in scene.run(1, siege.ShellThrown)] == [0]
    damage = scene.figures.turrets["mortar"][0].damage * 100
    assert [UNKILLABLE - each.health for each in crowd] == [damage] * 3


@pytest.mark.parametrize("levels", [(1,), (1, 1), (1, 4), (4, 1)])
def test_the_coldest_frost_slows_and_wears_off(levels):
    scene = Scenario()
    zombie = scene.zombie(900, health=UNKILLABLE)
    for x, level in zip((900, 950), levels, strict=False):
        scene.turret(x, 430, level, kind="frost")
    scene.run(1.5)
    slow = scene.figures.turrets["frost"][max(levels) - 1].slow_percent
    assert zombie.dx == pytest.approx(zombie.stride * (100 - slow) / 100, abs=8)
    scene.run(10)
    assert zombie.dx == pytest.approx(zombie.stride, abs=8)


@pytest.mark.parametrize("kind", ["rapid", "mortar"])
def test_a_turret_hits_just_the_road_that_its_preview_shows(kind):
    shown = {x for x, _ in siege.turret_sight(Scenario().match, kind, 645 * UNIT, 370 * UNIT).road}
    assert shown
    for _, x, _ in Scenario().match.land.tracks[0].marks[36:68]:
        scene = Scenario()
        scene.zombie(600, is_still=True).x = x
        scene.turret(645, 370, kind=kind)
        assert bool(scene.run(0.05, siege.ShotFired | siege.ShellThrown)) == (x in shown)


def test_a_barricade_holds_walkers_until_they_break_it_but_not_a_leaper():
    scene = Scenario()
    scene.barricade(900)
    walkers, leaper = [scene.zombie(700) for _ in range(5)], scene.zombie(700, "leaper")
    assert len(scene.run(8, siege.ZombieLeapt)) == 1
    assert max(each.x for each in walkers) < 900 * UNIT < leaper.x
    assert "broken" in [each.change for each in scene.run(8, siege.BarricadeChanged)]
    assert min(each.x for each in walkers) > 900 * UNIT and not scene.state.barricades


def test_a_bomber_or_a_boss_breaks_a_barricade_at_once():
    for scene, walk in ((Scenario(), "bomber"), (Scenario(), "boss")):
        scene.barricade(600)
        scene.match.take_events()
        scene.boss() if walk == "boss" else scene.zombie(500, walk)
        if scene.state.boss:
            scene.state.boss.acts_at = 10**6
        assert [each.change for each in scene.run(16, siege.BarricadeChanged)] == ["broken"]


def test_a_player_has_two_barricades_which_keep_apart():
    scene = Scenario()
    reasons = [scene.match.apply(Build(x, 510, "barricade")) for x in (700, 750, 900, 1100)]
    assert reasons == [None, "blocked", None, "barricade-limit"]


def test_a_spitter_wrecks_a_turret_from_beyond_its_range_and_then_walks_on():
    scene = Scenario()
    turret = scene.turret(1000, 430, level=2)
    spitter = scene.zombie(600, "spitter")
    scene.match.take_events()
    events = scene.run(12, TurretChanged | siege.ShotFired)
    assert events == [TurretChanged(0, "wrecked")] and turret.level == 2
    scene.stand(1000, 380)
    assert scene.run(2, TurretChanged) == [TurretChanged(0, "finished")]
    scene.run(15)
    assert spitter.health <= 0


def test_a_hurt_leaper_leaps_and_then_rests():
    scene = Scenario()
    leaper = scene.zombie(500, "leaper")
    assert not scene.run(1, siege.ZombieLeapt)
    leaper.health, before = leaper.health - 1, leaper.x
    scene.run(0.6)
    assert (leaper.x - before) / UNIT == pytest.approx(240, abs=5)
    assert not scene.run(3.3, siege.ZombieLeapt) and scene.run(0.2, siege.ZombieLeapt)
