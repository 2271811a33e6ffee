"""The shop's guns, grenades, dodging, the characters' abilities and the special perks."""

import pytest

from baluarte_rules import siege
from baluarte_rules.siege import UNIT, Buy, Dodge, Equip, Perks, ShotFired, Throw, UseAbility
from baluarte_rules.siege.harm import hurt_player
from tests.rules.siege.scenario import LEFT, UNKILLABLE, UP, Scenario


def armed(gun, **perks):
    """On the road at x = 1000, with the gun in hand and ready."""
    scene = Scenario(perks=Perks(**perks), spread_degrees=0).stand(1000, 500)
    if gun != "pistol":
        scene.buy(Buy(gun))
    scene.run(0.5)
    return scene


def targets(scene, *places, kind="walker"):
    return [scene.zombie(x, kind, UNKILLABLE, is_still=True) for x in places]


def lost(zombies):
    return [(UNKILLABLE - zombie.health) / 100 for zombie in zombies]


def fire_once(scene):
    scene.shoot(LEFT)
    events = scene.run(1 / 60, ShotFired)
    scene.match.apply(siege.Hold())
    return events


def test_the_shop_sells_three_levels_of_a_gun_and_only_between_waves():
    scene = Scenario()
    rifle, damages = scene.figures.guns["rifle"], []
    scene.me.gold = sum(rifle.costs) + 500
    while scene.match.apply(Buy("rifle")) is None:
        damages.append(scene.match.gun_of(0).damage / rifle.damage)
    assert (damages, scene.me.gold) == ([100, 140, 180], 500)
    assert [scene.match.apply(Buy("grenade")) for _ in range(4)][2:] == [None, "grenades-full"]
    scene.match.apply(siege.Ready())
    assert scene.match.apply(Buy("flamer")) == "shop-closed"


def test_changing_guns_takes_time_and_loads_nothing():
    scene = armed("shotgun")
    scene.shoot(UP)
    scene.run(1)
    rounds = scene.me.ammo
    for gun in ("pistol", "shotgun"):
        assert scene.match.apply(Equip(gun)) is None
    assert scene.me.ammo == rounds < scene.match.gun_of(0).magazine
    assert not scene.run(0.25, ShotFired) and scene.run(0.1, ShotFired)


def test_a_shotgun_hurts_most_from_close_by():
    def damage_at(x):
        scene = armed("shotgun")
        zombies = targets(scene, x)
        fire_once(scene)
        return lost(zombies)[0] / scene.figures.guns["shotgun"].damage

    assert damage_at(950) == 7 > damage_at(750) > damage_at(650) == 0


@pytest.mark.parametrize(("specials", "further"), [((), 0), (("through-shot",), 1)])
def test_a_piercer_goes_through_a_file_and_its_shields(specials, further):
    scene = armed("piercer", specials=specials)
    zombies = targets(scene, *range(950, 630, -40), kind="shielded")
    fire_once(scene)
    gun = scene.figures.guns["piercer"]
    struck = gun.pierces + 1 + further
    assert lost(zombies) == [gun.damage] * struck + [0] * (len(zombies) - struck)


def test_a_flame_catches_all_in_its_cone_and_fires_never_add_up():
    scene = armed("flamer")
    zombies, gun = targets(scene, 940, 880, 820, 700, 1080), scene.figures.guns["flamer"]
    fire_once(scene)
    scene.run(0.1)
    fire_once(scene)
    scene.run(6)
    assert lost(zombies) == [2 * gun.damage + 3 * gun.burn] * 3 + [0, 0]


@pytest.mark.parametrize(("specials", "burns"), [((), 0), (("firebomb",), 3)])
def test_a_grenade_flies_over_a_wall_no_further_than_its_range(specials, burns):
    scene = armed("pistol", specials=specials).stand(600, 170)
    zombies, grenade = targets(scene, 600, 660, 760), scene.figures.grenade
    for _ in range(2):
        scene.buy(Buy("grenade"))
    assert [scene.match.apply(Throw(600, 1000)) for _ in range(2)] == [None, "not-ready"]
    (landed,) = scene.run(5, siege.ShellLanded)
    assert landed.shell.y == (170 + grenade.range) * UNIT and scene.me.grenades == 1
    damage = grenade.damage + burns * scene.figures.specials["firebomb"]
    assert lost(zombies) == [damage, damage, 0]


def test_a_dodge_is_quick_cannot_be_hurt_and_needs_a_rest():
    scene = Scenario().stand(900, 800)
    assert scene.match.apply(Dodge(9)) is None
    scene.run(0.25)
    assert not hurt_player(scene.match._field(), 0, 1000)
    scene.run(1.7)
    assert scene.me.x == (900 - 180) * UNIT and scene.match.apply(Dodge(1)) == "not-ready"
    assert hurt_player(scene.match._field(), 0, 1000)
    scene.run(0.05)
    assert scene.match.apply(Dodge(1)) is None


def test_a_friend_brings_the_fallen_back_sooner_and_where_they_fell():
    scene = Scenario(players=2).stand(900, 800).stand(950, 800, seat=1)
    hurt_player(scene.match._field(), 0, UNKILLABLE)
    assert [scene.match.apply(each) for each in (Dodge(1), UseAbility())] == ["player-down"] * 2
    assert not scene.run(2.2, siege.PlayerReturned) and scene.run(0.2, siege.PlayerReturned)
    assert scene.me.x == 900 * UNIT


def test_the_ranger_fires_twice_as_fast_and_spends_nothing():
    scene = armed("pistol", character="ranger")
    assert [scene.match.apply(UseAbility()) for _ in range(2)] == [None, "not-ready"]
    scene.shoot(UP)
    assert len(scene.run(4.9, ShotFired)) == 40 and scene.me.ammo == 12


def test_the_mechanic_mends_finishes_and_hastens_the_turrets_nearby():
    scene = armed("pistol", character="mechanic").stand(1000, 300)
    targets(scene, 900)
    near, far = scene.turret(900, 400), scene.turret(1500, 400)
    near.work_left = far.work_left = 900
    scene.match.apply(UseAbility())
    assert (near.work_left, far.work_left) == (0, 900)
    assert [len(scene.run(6, ShotFired)) for _ in range(2)] == pytest.approx([40, 20], abs=1)


def test_the_farmer_throws_zombies_back_and_stuns_them():
    scene = armed("pistol", character="farmer")
    near, far = scene.zombie(850), scene.zombie(600)
    scene.match.apply(UseAbility())
    scene.run(2.9)
    assert near.x / UNIT == pytest.approx(780, abs=1) and far.x > 750 * UNIT
    scene.run(0.5)
    assert near.dx


def test_the_scholar_heals_and_raises_friends_nearby():
    scene = Scenario(players=3, perks=Perks(character="scholar"))
    scene.stand(900, 800).stand(1100, 800, seat=1)
    for seat, damage in enumerate((5000, UNKILLABLE, 5000)):
        hurt_player(scene.match._field(), seat, damage)
    scene.match.apply(UseAbility())
    assert [player.health for player in scene.state.players] == [10_000, 10_000, 5000]
    assert not hurt_player(scene.match._field(), 0, 1000)


@pytest.mark.parametrize("is_carried", [False, True])
def test_the_other_special_perks_work_only_for_who_carries_them(is_carried):
    def carrying(special):
        return armed("pistol", specials=(special,) * is_carried)

    scene = carrying("tumbler")
    scene.me.ammo = 1
    scene.match.apply(Dodge(1))
    assert scene.me.ammo == (12 if is_carried else 1)

    scene = carrying("scavenger")
    scene.egg(900, 500, 9000)
    scene.shoot(LEFT)
    assert scene.run(3, siege.EggDestroyed) and scene.me.grenades == is_carried

    scene = carrying("foreman").stand(900, 350)
    targets(scene, 900)
    scene.turret(900, 400)
    assert len(scene.run(6, ShotFired)) == pytest.approx(28 if is_carried else 20, abs=1)

    scene = carrying("barbed-wire")
    scene.barricade(700)
    zombies = targets(scene, 680)
    scene.run(0.5)
    assert lost(zombies) == [scene.figures.specials["barbed-wire"] * is_carried]

    scene = carrying("shatter")
    zombies = targets(scene, 900)
    zombies[0].slowed_until = 999
    fire_once(scene)
    assert lost(zombies) == [14 if is_carried else 10]

    scene = carrying("second-wind")
    for health in (5000 * is_carried, 0):
        hurt_player(scene.match._field(), 0, UNKILLABLE)
        assert scene.me.health == health
        scene.run(2)
