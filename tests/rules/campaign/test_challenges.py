"""Endless and the Daily battle."""

from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest
from msgspec.structs import replace

from baluarte_rules import (
    ContentError,
    Replay,
    advance,
    decode_recording,
    encode_recording,
    mode_of,
    record,
    simulate,
)
from baluarte_rules.campaign import (
    ENDLESS_STAGES,
    STAGES,
    CallWave,
    CampaignMatch,
    enemy_kinds,
    ground_of,
    stage_setup,
    start,
    wave_of,
)

DATES = [int(f"{date(2027, 1, 1) + timedelta(days):%Y%m%d}") for days in range(30)]
FIXTURES = Path(__file__).parents[2] / "fixtures"


def count(wave):
    return sum(group.count for group in wave.groups)


def hurried(**figures):
    """Endless with a wave every half second, and a core that outlasts the test."""
    setup = stage_setup("ice-endless")
    endless = replace(setup.endless, spawning_ticks=5, rest_ticks=5, **figures)
    return replace(setup, endless=endless, core_health=10**12)


@pytest.mark.parametrize("stage", ENDLESS_STAGES)
def test_endless_grows_in_health_and_numbers_with_the_third_stages_enemies(stage):
    setup = stage_setup(stage)
    waves = [wave_of(setup, number) for number in range(1, 301)]
    assert setup.enemies == enemy_kinds(stage.replace("endless", "3"))
    assert waves[0].health_percent == 100 and waves[199].health_percent == 4458
    assert all(a.health_percent < b.health_percent for a, b in pairwise(waves))
    assert sum(map(count, waves[20:30])) > 2 * sum(map(count, waves[:10]))
    assert max(map(count, waves)) <= setup.endless.most_enemies
    assert wave_of(setup, 10**9).health_of(setup.enemies[2]) < 2**63
    assert waves[:5] != [wave_of(stage_setup(stage, seed=2), number) for number in range(1, 6)]


@pytest.mark.parametrize("bot", ["idle", "staller-ice-light", "staller-forest-light-early"])
def test_endless_with_no_towers_soon_ends_with_no_score(bot):
    match = simulate("forest-endless", bot)
    assert (match.outcome, match.summary()["score"]) == ("lost", 0)
    assert match.seconds < 180


def test_a_full_field_holds_the_next_wave_until_there_is_room():
    match = CampaignMatch(hurried())
    match.apply(CallWave())
    for _ in range(600):
        match.step()
    endless, started = match.setup.endless, match.state.waves_started
    assert 0 <= len(match.state.enemies) - endless.crowd_limit < endless.most_enemies
    assert match.apply(CallWave()) == "field-full" and match.next_wave().seconds == 0
    match.state.enemies.clear()
    match.step()
    assert (match.state.waves_started, match.score) == (started + 1, started)


def test_wave_200_is_fought_snapshotted_and_replayed():
    setup = hurried(most_enemies=6)
    forms = {
        name: replace(form, damage=10**12, range=30_000, cadence_ticks=1, flight_ticks=1)
        for name, form in setup.forms.items()
    }
    match = CampaignMatch(replace(setup, forms=forms))
    bot = mode_of(setup.stage).bot("novice", 1)
    while match.state.waves_started < 200 or not match.state.enemies:
        advance(match, bot)
    enemy = list(match.state.enemies.values())[-1]
    assert match.full_health(enemy) == setup.enemies[enemy.kind].health * 4458 // 100
    assert match.score == 199

    moment, fingerprint = match.snapshot(), match.hash()
    match.step()
    match.restore(moment)
    replay = Replay(decode_recording(encode_recording(record(match))))
    replay.run()
    assert replay.match.hash() == match.hash() == fingerprint


def test_an_ordinary_stage_has_no_score():
    assert start("forest-1").score is None


def test_the_daily_battle_depends_on_the_date_alone():
    setups = [stage_setup("daily", day) for day in DATES]
    assert setups[0] == stage_setup("daily", DATES[0], summons=["ice-heavy"])
    assert {setup.borrowed_stage for setup in setups} == set(STAGES)
    assert [setup.borrowed_stage for setup in setups] == [ground_of("daily", d) for d in DATES]
    assert all(len(s.summons) == (0 if "summons" in s.restriction.barred else 3) for s in setups)
    assert len({setup.restriction.name for setup in setups}) >= 7
    assert len({setup.waves for setup in setups}) == len(DATES)
    assert len({tuple(setup.summons) for setup in setups}) > 20


@pytest.mark.parametrize(
    "change",
    [{"endless": None}, {"borrowed_stage": None}, {"enemies": enemy_kinds("ice-3")[:2]}],
)
def test_an_endless_setup_with_a_part_missing_is_refused(change):
    with pytest.raises(ContentError):
        CampaignMatch(replace(stage_setup("ice-endless"), **change))


@pytest.mark.parametrize(("name", "score"), [("endless", 14), ("daily", 3730)])
def test_a_kept_recording_still_earns_its_score(name, score):
    replay = Replay(decode_recording((FIXTURES / f"campaign-{name}-v1.baluarte").read_bytes()))
    replay.run()
    assert replay.match.score == score


def test_endless_sends_its_next_wave_though_an_enemy_is_held_out_of_reach():
    match = start("ice-endless", 1)
    match.apply(CallWave())
    while not match.state.enemies:
        match.step()
    (held, *_) = match.state.enemies.values()
    held.frozen_until = 10**9
    while match.outcome is None:
        match.step()
        assert match.seconds < 300
    assert match.state.waves_started > 1 and held.id in match.state.enemies
