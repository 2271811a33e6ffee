"""Battles with the frontier's rules, on figures of their own so that retuning moves no test."""

from msgspec.structs import replace

from baluarte_rules import campaign
from baluarte_rules.campaign import HEALTH_SCALE, Attacks, EnemyHit, Statuses, Traits
from baluarte_rules.campaign.attacks import Conduit, Guards
from baluarte_rules.campaign.statuses import Frost, Tar
from baluarte_rules.campaign.traits import Boss
from baluarte_rules.campaign.traits.boss import Move
from tests.rules.campaign.scenario import Scenario, of, points

LIGHT, MEDIUM, HEAVY = campaign.enemy_kinds("forest-1")
BASE = campaign.forms()["base"]
FORMS = campaign.forms() | {
    "guards": replace(BASE, id="guards", attack=Attacks(guards=Guards(2, 64 * HEALTH_SCALE, 200))),
    "tar": replace(BASE, id="tar", damage=0, inflicts=Statuses(tar=Tar(60, 50))),
    "conduit": replace(
        BASE, id="conduit", attack=Attacks(conduit=Conduit(Statuses(frost=Frost(10)), 200))
    ),
}


def health(whole_points):
    return whole_points * HEALTH_SCALE


def frontier(heavy=None, **changes):
    """`heavy` gives the heavy enemy its traits."""
    enemies = (LIGHT, MEDIUM, replace(HEAVY, traits=heavy, fire_kill_percent=0))
    return Scenario(**{"forms": FORMS, "enemies": enemies} | changes)


def boss(**settings):
    move = Move("move", warning_ticks=40, rest_ticks=200, stagger=health(100), **settings)
    return Traits(boss=Boss((move, move, move)))


def damage_dealt(s):
    return [points(hit.damage) for hit in of(EnemyHit, s.until(EnemyHit))]
