from math import dist

from baluarte.app.campaign.match_stats import CampaignStats
from baluarte.app.campaign.tower_record import TowerRecord
from baluarte.app.session import Request, Session
from baluarte_rules import campaign
from baluarte_rules.campaign import Build, CallWave, Cancel, Sell, Summon, Use
from tests.app.battles import new_session, play


def give(session, *steps):
    for step in steps:
        if isinstance(step, int):
            session.run(step)
        else:
            assert session.order(step) is None
            session.take_events()
    return session


def facts(debrief):
    return {phrase.key: next(iter(phrase.values.values())) for phrase in debrief.facts}


def test_the_damage_dealt_adds_up_to_the_health_of_every_enemy():
    session = play(new_session("forest-3"))
    setup, debrief = session.match.setup, session.debrief()
    groups = [group for wave in setup.waves for group in wave.groups]
    health = sum(group.count * setup.enemies[group.kind].health for group in groups)
    health -= sum(enemy.health for enemy in session.match.state.enemies.values())
    rows = [row for bars in debrief.bars for row in bars.rows]
    assert abs(sum(row.value for row in rows) - health / campaign.HEALTH_SCALE) <= len(rows) / 2
    assert len(debrief.field.deaths) == session.match.state.kills
    assert facts(debrief)["debrief.resisted"] > 0 and all(bars.rows for bars in debrief.bars)


def test_a_tower_s_record_follows_the_timeline_and_ends_with_its_sale():
    session = new_session()
    plots = range(len(session.match.state.towers))

    def totals(tick):
        records = [TowerRecord(plot) for plot in plots]
        for each in records:
            each.read(session.timeline.notes, tick)
        return sum(each.kills for each in records), sum(each.damage for each in records)

    give(session, Build(0, "base"), Build(1, "base"), Build(2, "base"), CallWave(), 900)
    match = session.match
    kills, damage = totals(match.tick)
    wounds = sum(match.full_health(each) - each.health for each in match.state.enemies.values())
    assert kills == match.state.kills > 0
    assert damage >= kills * min(kind.health for kind in match.setup.enemies) + wounds
    assert totals(10) == (0, 0)
    give(session, Sell(0), Sell(1), Sell(2))
    assert totals(match.tick) == (0, 0)


def test_only_evolving_counts_as_time_spent_evolving():
    session = give(new_session(), Build(0, "base"), 20, Build(0, "base-evo"), 100)
    give(session, Build(0, "a"), 60, Cancel(0), 40, Build(0, "b"), 20)
    assert facts(session.debrief())["debrief.evolving"] == 5 + 3 + 1


def test_a_defeat_is_explained_and_has_a_moment_before_it():
    session = give(new_session(), Build(0, "base"), 200, CallWave(), 10**4)
    debrief = session.debrief()
    keys = [finding.key for finding in debrief.findings]
    assert keys == ["finding.breach", "finding.unspent", "finding.no_summons"]
    core = debrief.charts[0].points
    assert (core[0], core[-1]) == ((0, 300), (session.match.tick, 0))
    assert facts(debrief)["debrief.breaches"] == len(debrief.field.breaches) > 0
    session.timeline.seek(debrief.turning_tick)
    assert session.match.state.core_health == session.match.setup.core_health
    assert session.match.tick >= 160


def test_a_clean_win_says_so():
    assert play(new_session("forest-1")).debrief().findings[0].key == "finding.untouched"


def battle(stage, **options):
    request = Request(stage=stage, seed=1)
    return Session(request, lambda seed: campaign.start(stage, seed, **options), CampaignStats())


def test_the_wave_that_the_attackers_came_with_is_blamed_and_not_the_latest():
    session = give(battle("forest-endless"), CallWave())
    state, taken = session.match.state, {}
    while not session.is_over:
        ends = [track.length for track in session.match.tracks]
        for enemy in session.match.state.enemies.values():
            if enemy.distance == ends[enemy.route]:
                attack = session.match.setup.enemies[enemy.kind].attack_per_second
                taken[enemy.wave] = taken.get(enemy.wave, 0) + attack / 20 / campaign.HEALTH_SCALE
        session.run(1)
    worst, told = max(taken, key=taken.get), session.debrief().findings[0].values
    assert told["wave"] == worst < state.waves_started
    assert abs(told["health"] - taken[worst]) <= 2


def test_the_health_lost_and_the_health_shown_add_up():
    session = give(new_session(), CallWave())
    match = session.match
    full = match.setup.core_health
    while full - match.state.core_health < 3 * campaign.HEALTH_SCALE or not (
        match.state.core_health % campaign.HEALTH_SCALE
    ):
        session.run(1)
    lost = session.debrief().findings[0].values["health"]
    assert lost + match.summary()["core_health"] == campaign.shown_health(full)


def test_a_frozen_enemy_is_credited_for_each_second_and_once_only():
    session = give(battle("forest-1", summons=["ice-heavy"]), CallWave(), 200, Summon(0, 0))
    frozen_ticks = 0
    for _ in range(400):
        session.run(1)
        enemies = session.match.state.enemies.values()
        frozen_ticks += sum("frozen" in session.match.effects_on(each) for each in enemies)
    told = facts(session.debrief())["debrief.held_by_frost"]
    assert frozen_ticks > 400 and abs(told - frozen_ticks / 20) <= told / 10
    assert facts(give(session, Build(0, "base")).debrief())["debrief.held_by_frost"] == told


def test_wind_reactions_and_traps_are_credited():
    session = battle("forest-4", summons=["forest-light", "forest-medium"], talents=["storm"])
    give(session, CallWave())
    match, trap = session.match, session.match.setup.devices[0]
    while not any(
        dist(match.place_of(each), trap.at) < trap.trap.radius / 2
        for each in match.state.enemies.values()
    ):
        session.run(1)
    give(session, Use(0))
    told = facts(play(session).debrief())
    assert told["debrief.devices"] >= 1 and told["debrief.traps"] > 0
    assert told["debrief.ground_by_wind"] > 0 and told["debrief.reactions"] > 0
    assert "debrief.held_by_guards" not in told
