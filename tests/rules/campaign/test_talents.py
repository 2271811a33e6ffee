"""Loadouts, and what talents give: guards, the conduit, abilities, presences and reactions."""

from itertools import combinations

import pytest

from baluarte_rules import RulesError, campaign
from baluarte_rules.campaign import (
    Ability,
    Build,
    EnemyHit,
    GuardFell,
    Learn,
    Presence,
    Progress,
    Rally,
    Reacted,
    Reaction,
    Sell,
    ShotFired,
    Statuses,
    Talent,
    Traits,
    WaveStarted,
)
from baluarte_rules.campaign.attacks import Chain
from baluarte_rules.campaign.statuses import Seared
from baluarte_rules.campaign.talents import Upgrade
from baluarte_rules.campaign.traits import Burrower, Regrowing
from tests.rules.campaign.frontier_scenario import damage_dealt, frontier, health
from tests.rules.campaign.scenario import of, points, wave

TALENTS = campaign.talent_kinds()


def test_the_first_win_pays_for_a_tower_and_no_stars_pay_for_everything():
    match = campaign.start("forest-4", talents=["guards"], progress=Progress(("forest-1",), 1))
    assert [form.id for form in match.options(0)] == ["base", "guard-post"]
    assert tuple(campaign.start("ice-3").setup.forms) == campaign.FORMS
    assert sum(talent.stars for talent in TALENTS.values()) > 5 * len(campaign.PLAY_ORDER)


def test_every_summon_pair_of_magics_and_final_form_has_its_talents():
    forms = campaign.forms(talents=TALENTS)
    finals = set(forms) - {form.parent for form in forms.values()}
    talents = TALENTS.values()
    assert sorted(t.ability.form for t in talents if t.ability) == sorted(2 * list(finals))
    assert sorted(t.presence.summon for t in talents if t.presence) == sorted(campaign.SUMMONS)
    pairs = {frozenset(t.reaction.magics) for t in talents if t.reaction}
    assert pairs == set(map(frozenset, combinations(campaign.MAGICS, 2)))


@pytest.mark.parametrize(
    ("talents", "progress", "said"),
    [
        (["gaurds"], None, "unknown talent 'gaurds'; did you mean 'guards'"),
        (["guards", "guards"], None, "taken twice"),
        (["reserves"], None, "reserves is locked without guards"),
        (list(TALENTS), None, "over budget"),
        (["guards"], Progress((), 9), "guards is locked until forest-1 is won"),
        (["guards"], Progress(("forest-1",), 0), "over budget: 1 stars of 0"),
    ],
)
def test_a_loadout_is_refused_with_its_reason(talents, progress, said):
    with pytest.raises(RulesError, match=said):
        campaign.start("forest-1", talents=talents, progress=progress)


def test_each_guard_holds_one_enemy_until_it_falls_and_is_replaced():
    s = frontier()
    s.tower("guards")
    first, second, third = (s.enemy(at, "heavy", 5000) for at in (40, 39, 38))
    s.run(3.2)
    assert (first.stride, second.stride, third.stride) == (0, 0, 20)
    assert len(of(GuardFell, s.run(2))) == 2 and first.stride == second.stride == 20
    s.run(10)
    assert [points(guard.health) for guard in s.state.towers[0].squad.guards] == [64, 64]


def test_guards_dig_up_a_burrower_and_let_go_when_they_are_moved():
    s = frontier(Traits(burrower=Burrower(0, 90)))
    s.tower("guards")
    enemy = s.enemy(44, "heavy")
    s.run(1)
    assert s.match.can_be_targeted(enemy) and enemy.health < health(500)
    assert s.refused(Rally(0, (9000, 3000))) == "out-of-range"
    assert s.refused(Rally(1, (5000, 3000))) == "no-guards"
    s.do(Rally(0, (5000, 4400)))
    s.run(0.3)
    assert enemy.stride == 20 and not s.match.can_be_targeted(enemy)


@pytest.mark.parametrize(("circle", "dealt", "effects"), [(0, 70, ["frozen"]), (1, 35, [])])
def test_a_conduit_takes_its_magic_from_the_nearest_circle_alone(circle, dealt, effects):
    s = frontier(summons=["ice-light"])
    s.tower("conduit")
    s.summon(circle=circle, pin=(110, 30))
    enemy = s.enemy(50, "heavy")
    assert (damage_dealt(s), list(s.match.effects_on(enemy))) == ([dealt], effects)


def test_a_presence_never_shortens_a_tower_s_own_chain():
    long, short = (Upgrade(attack=campaign.Attacks(chain=Chain(jumps, 700))) for jumps in (3, 1))
    for first, second in ((long, short), (short, long)):
        form = campaign.upgraded(campaign.upgraded(campaign.forms()["base"], first), second)
        assert form.attack.chain.jumps == 3


def test_an_ability_is_bought_once_for_its_own_form_and_counts_in_the_sale():
    ability = Ability("base", 75, damage_percent=200)
    s = frontier(talents=(Talent("strong", 1, ability=ability),), xp=100)
    s.do(Build(0, "base"))
    assert s.refused(Learn(0, "strong")) == "under-construction"
    s.run(1)
    s.do(Learn(0, "strong"))
    assert s.refused(Learn(0, "strong")) == s.refused(Learn(0, "other")) == "wrong-ability"
    s.enemy(50, "heavy")
    assert damage_dealt(s) == [70]
    s.do(Sell(0))
    assert s.state.xp == 60


def test_a_presence_works_near_its_circle_while_its_summon_stands():
    presence = Presence("ice-light", 1800, towers=Upgrade(reload_percent=50))
    s = frontier(talents=(Talent("quick", 1, presence=presence),), summons=["ice-light"])
    s.tower("base")
    s.tower("base", plot=1)
    s.summon(pin=(110, 30))
    s.enemy(50, "heavy", 10**5, still=True)
    for expected in ([20, 10], [10, 10]):
        shots = [shot.plot for shot in of(ShotFired, s.run(12))]
        assert [shots.count(0), shots.count(1)] == expected
        s.run(24)


def test_a_presence_can_harm_sear_and_pay_on_the_road():
    presence = Presence("ice-light", 2500, None, health(5), Statuses(seared=Seared(40)), 150)
    talents = (Talent("road", 1, presence=presence),)
    s = frontier(
        Traits(regrowing=Regrowing(health(100))), talents=talents, summons=["ice-light"], xp=0
    )
    s.summon(pin=(5, 30))
    s.run(0.95)
    near, far = s.enemy(60, "heavy", 20, True), s.enemy(110, "heavy", 20, True)
    s.run(6)
    assert (near.health, points(far.health), s.state.xp) == (0, 500, 15)


@pytest.mark.parametrize("order", [("ice-light", "desert-light"), ("desert-light", "ice-light")])
def test_two_magics_react_once_on_each_of_a_pack_in_either_order(order):
    reaction = Reaction(("fire", "frost"), radius=1000, damage=health(50))
    s = frontier(talents=(Talent("steam", 1, reaction=reaction),), summons=order)
    pack = [s.enemy(at, "heavy") for at in (50, 51, 52, 59.5)]
    assert not of(Reacted, s.strike(order[0], pack[0]))
    events = s.strike(order[1], pack[0])
    assert [each.caught for each in of(Reacted, events)] == [4]
    assert [hit.enemy for hit in of(EnemyHit, events) if not hit.magic] == [e.id for e in pack]


def test_magics_do_not_react_without_the_talent():
    s = frontier(summons=["ice-light", "desert-light"])
    enemy = s.enemy(50, "heavy")
    assert not of(Reacted, s.strike("ice-light", enemy) + s.strike("desert-light", enemy))


@pytest.mark.parametrize(("percent", "paid"), [(0, 0), (200, 18)])
def test_a_bounty_pays_for_the_seconds_that_a_call_skips(percent, paid):
    s = frontier(
        talents=(Talent("bounty", 1, bounty_percent=percent),), waves=[wave(), wave()], xp=0
    )
    s.call_wave()
    s.run(1)
    assert (
        s.match.next_wave().bounty == of(WaveStarted, s.call_wave())[0].bounty == s.state.xp == paid
    )
