import pytest

from baluarte_rules.campaign import (
    FORMS,
    Build,
    Cancel,
    ConstructionCancelled,
    ConstructionFinished,
    ConstructionStarted,
    EnemyHit,
    EnemyKilled,
    Sell,
    SetTargeting,
    ShotFired,
    ShotLanded,
    Source,
    TowerSold,
    forms,
)
from tests.rules.campaign.scenario import Scenario, of, points


def test_building_pays_at_once_and_finishes_on_time():
    s = Scenario(xp=30)
    assert s.do(Build(0, "base")) == [ConstructionStarted(0, "base", 20, 25)]
    assert s.state.xp == 5
    assert s.run(0.95) == []
    assert s.run(0.05) == [ConstructionFinished(0, "base")]


@pytest.mark.parametrize(
    ("form", "options"),
    [
        (None, ["base"]),
        ("base", ["base-evo"]),
        ("base-evo", ["a", "b"]),
        ("a", ["a-evo"]),
        ("b", ["b-evo"]),
        ("a-evo", []),
        ("b-evo", []),
    ],
)
def test_a_tower_evolves_only_along_the_tree(form, options):
    s = Scenario()
    if form:
        s.tower(form)
    assert [each.id for each in s.match.options(0)] == options
    for other in sorted({*FORMS, "cannon"} - set(options)):
        assert s.refused(Build(0, other)) == "wrong-form"


def test_orders_that_make_no_sense_at_a_plot_are_refused():
    s = Scenario(xp=74)
    assert s.refused(Build(3, "base")) == s.refused(Sell(-1)) == "no-such-plot"
    for command in (Sell(0), Cancel(0), SetTargeting(0, "last")):
        assert s.refused(command) == "no-tower"
    s.tower("base")
    assert s.refused(Build(0, "base-evo")) == "not-enough-xp"
    assert s.refused(Cancel(0)) == "not-under-construction"


def test_a_double_click_builds_once_and_pays_once():
    s = Scenario(xp=100)
    s.do(Build(0, "base"))
    assert s.refused(Build(0, "base")) == "under-construction"
    assert (s.state.xp, s.match.options(0)) == (75, [])


def test_a_tower_holds_fire_while_it_is_built_and_while_it_evolves():
    s = Scenario()
    s.enemy(50, health=10_000, still=True)
    for form, seconds in (("base", 1), ("base-evo", 5), ("a", 10), ("a-evo", 20)):
        s.do(Build(0, form))
        assert of(ShotFired, s.run(seconds - 0.05)) == []
        assert [shot.form for shot in of(ShotFired, s.run(0.05))] == [form]


@pytest.mark.parametrize(
    ("form", "cadence", "damage"),
    [
        ("base", 1.2, 35),
        ("base-evo", 1, 45),
        ("a", 0.9, 55),
        ("a-evo", 0.7, 70),
        ("b", 1.5, 65),
        ("b-evo", 1.75, 90),
    ],
)
def test_a_hundred_cadences_hold_exactly_a_hundred_shots(form, cadence, damage):
    s = Scenario()
    s.tower(form)
    enemy = s.enemy(50, health=100_000, still=True)
    assert len(of(ShotFired, s.run(100 * cadence))) == 100
    assert points(enemy.health) == 100_000 - 100 * damage


def test_an_idle_tower_banks_no_shots():
    s = Scenario()
    s.tower("base")
    s.run(60)
    s.enemy(50, health=10_000, still=True)
    assert len(of(ShotFired, s.run(1.2))) == 1


@pytest.mark.parametrize(("at", "shots"), [(41.99, 0), (42, 1), (58, 1), (58.01, 0)])
def test_range_reaches_exactly_as_far_as_it_says(at, shots):
    s = Scenario()
    s.tower("base")
    s.enemy(at, still=True)
    assert len(of(ShotFired, s.run(1))) == shots


@pytest.mark.parametrize("targeting", [None, "first", "last", "strongest", "weakest", "nearest"])
@pytest.mark.parametrize("on_side_route", [(), ("first", "weakest"), ("last", "strongest")])
def test_each_priority_picks_its_enemy_from_any_route(targeting, on_side_route):
    s = Scenario()
    s.tower("base-evo")
    places = {"last": 44, "strongest": 47, "nearest": 50, "weakest": 53, "first": 56}
    healths = {"strongest": 900, "weakest": 100}
    ids = {}
    for name, x in places.items():
        side = name in on_side_route
        ids[name] = s.enemy(x - 40 * side, health=healths.get(name, 500), route=int(side)).id
    s.enemy(90, health=1)
    s.enemy(10, health=5000)
    if targeting:
        s.do(SetTargeting(0, targeting))
    assert [shot.target for shot in of(ShotFired, s.run(0.05))] == [ids[targeting or "first"]]


def test_a_shot_lands_where_it_was_aimed_though_its_target_left_the_range():
    s = Scenario()
    s.tower("base")
    enemy = s.enemy(57.7)
    (fired,) = of(ShotFired, s.run(0.05))
    landed, hit = s.run(fired.flight_ticks / 20)
    assert landed == ShotLanded(fired.shot, 0, "base", fired.aim, 0)
    assert (hit.source, points(enemy.health)) == (Source("tower", "base", 0), 65)


@pytest.mark.parametrize(("form", "damage"), [("b", 65), ("b-evo", 90)])
def test_splash_does_full_damage_to_its_edge_and_none_beyond(form, damage):
    s = Scenario()
    s.tower(form)
    s.do(SetTargeting(0, "nearest"))
    radius = forms()[form].splash_radius / 100
    offsets = (0, radius, -radius, radius + 0.01, -radius - 0.01)
    enemies = [s.enemy(50 + offset, still=True) for offset in offsets]
    enemies.append(s.enemy(10, still=True, route=1))
    s.until(ShotLanded)
    assert [100 - points(e.health) for e in enemies] == [damage, damage, damage, 0, 0, damage]


def test_splash_lands_though_its_target_died_a_tick_before_and_xp_is_paid_once():
    s = Scenario(summons=["ice-heavy"])
    s.tower("b")
    target = s.enemy(52, health=1)
    neighbour = s.enemy(50, health=1000)
    xp = s.state.xp
    (fired,) = of(ShotFired, s.run(0.05))
    s.run((fired.flight_ticks - 2) / 20)
    assert [kill.enemy for kill in of(EnemyKilled, s.strike("ice-heavy", target))] == [target.id]
    assert [hit.enemy for hit in of(EnemyHit, s.run(0.05))] == [neighbour.id]
    assert (points(neighbour.health), s.state.xp) == (1000 - 25 - 65, xp + 2)


@pytest.mark.parametrize(("weight", "xp"), [("light", 2), ("medium", 4), ("heavy", 10)])
def test_two_shots_that_land_together_pay_for_one_kill(weight, xp):
    s = Scenario(xp=50)
    s.tower("base", 0)
    s.tower("base", 1)
    s.enemy(50, weight, health=10)
    events = s.until(EnemyKilled)
    assert len(of(ShotLanded, events)) == 2
    assert [(points(h.damage), points(h.overkill)) for h in of(EnemyHit, events)] == [(35, 25)]
    assert [(kill.xp, kill.cause) for kill in of(EnemyKilled, events)] == [(xp, "shot")]
    assert (s.state.xp, s.state.enemies) == (xp, {})


def test_towers_ignore_resistances():
    s = Scenario("ice-3")
    s.tower("base")
    enemy = s.enemy(50)
    s.until(EnemyHit)
    assert points(enemy.health) == 365


def test_cancelling_the_first_form_empties_the_plot():
    s = Scenario(xp=25)
    s.do(Build(0, "base"))
    s.run(0.95)
    assert s.do(Cancel(0)) == [ConstructionCancelled(0, "base", None, 25)]
    assert (s.state.xp, s.state.towers[0], s.run(1)) == (25, None, [])


@pytest.mark.parametrize("wait", [0, 4])
def test_cancelling_refunds_the_step_and_restores_the_form_with_its_reload(wait):
    s = Scenario(xp=75)
    s.tower("base")
    s.enemy(50, health=10_000, still=True)
    s.until(ShotFired)
    s.run(0.5)
    s.do(Build(0, "base-evo"))
    s.run(wait)
    assert s.match.cancel_refund(0) == 50
    s.do(Cancel(0))
    assert s.state.xp == 50
    assert of(ShotFired, s.run(0.65)) == []
    assert [shot.form for shot in of(ShotFired, s.run(0.05))] == ["base"]


@pytest.mark.parametrize(
    ("form", "refund"),
    [("base", 15), ("base-evo", 45), ("a", 93), ("b", 93), ("a-evo", 165), ("b-evo", 165)],
)
def test_selling_refunds_three_fifths_of_all_finished_forms(form, refund):
    s = Scenario()
    s.tower(form)
    xp = s.state.xp
    assert s.match.sell_refund(0) == refund
    assert s.do(Sell(0)) == [TowerSold(0, form, refund)]
    assert (s.state.xp, s.state.towers[0]) == (xp + refund, None)


def test_selling_during_an_evolution_cancels_it_first():
    s = Scenario(xp=75)
    s.tower("base")
    s.do(Build(0, "base-evo"))
    assert s.match.sell_refund(0) == 65
    cancelled = ConstructionCancelled(0, "base-evo", "base", 50)
    assert s.do(Sell(0)) == [cancelled, TowerSold(0, "base", 15)]
    assert s.state.xp == 65


def test_a_sold_towers_shot_still_lands():
    s = Scenario()
    s.tower("base")
    enemy = s.enemy(50)
    s.until(ShotFired)
    s.do(Sell(0))
    s.run(1)
    assert points(enemy.health) == 65
