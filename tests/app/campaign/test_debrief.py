from baluarte.app.campaign.tower_record import TowerRecord
from baluarte_rules import campaign
from baluarte_rules.campaign import Build, CallWave, Cancel, Sell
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
