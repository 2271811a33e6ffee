"""The search for a way out of a defeat, and a person who watches or follows what it finds."""

import json
from functools import cache

import pytest
from msgspec.structs import replace

from baluarte.app.advice.playout import BURST, SECONDS_PER_ORDER, finish
from baluarte.app.advice.search import Search
from baluarte.app.campaign.adviser import CampaignAdviser
from baluarte.app.earnings import judge
from baluarte.app.profile import Profile
from baluarte.app.session import Request
from baluarte_rules import Replay, advance, campaign, decode_recording, encode_recording, record
from tests.app.battles import open_session, two_tower_defeat


@cache
def winning_line():
    return finish(Search(two_tower_defeat(), CampaignAdviser()).run()).line


def at_the_mark(tmp_path):
    line = winning_line()
    session = open_session(Request.of(two_tower_defeat(), tmp_path / "save"))
    session.follow(line)
    session.timeline.seek_before_orders(line.tick)
    session.play_on()
    session.paused = False
    session.wait_for_step()
    return session


def test_the_line_keeps_the_players_orders_up_to_a_late_mark_and_wins_at_a_human_pace():
    lost, line = two_tower_defeat(), winning_line()
    assert lost.outcome == "lost" and lost.ticks // 4 < line.tick < lost.ticks
    assert list(line.recording.orders[: line.own_orders]) == list(lost.orders)
    replay = Replay(decode_recording(encode_recording(line.recording)))
    replay.run()
    assert replay.match.outcome == "won"
    ticks = [each.tick for each in line.steps]
    gaps = [later - tick for tick, later in zip(ticks, ticks[BURST:], strict=False)]
    assert min(gaps) >= SECONDS_PER_ORDER * campaign.TICKS_PER_SECOND


def test_a_person_who_gives_each_step_when_the_battle_waits_wins_without_the_ribbon(tmp_path):
    session, given = at_the_mark(tmp_path), 0
    while not session.is_over:
        if session.paused:
            assert session.order(session.guide.coming()[0].command) is None
            given += 1
        else:
            session.run(8)
        assert not session.guide.has_strayed
    assert session.match.hash() == winning_line().recording.hash
    assert given == len(winning_line().steps)
    earnings = judge(session, Profile(), session.match.stars, None)
    assert earnings.stars and not earnings.ribbon


def test_a_step_that_is_passed_over_is_waited_for_once_and_the_claim_is_withdrawn(tmp_path):
    session = at_the_mark(tmp_path)
    assert session.paused and not session.guide.has_strayed
    session.paused = False
    session.run(1)
    assert not session.paused and session.guide.has_strayed
    session.timeline.seek_before_orders(winning_line().tick)
    assert not session.guide.has_strayed


def test_an_aim_inside_the_ghosts_ring_counts_as_the_advised_one():
    match, adviser = campaign.start("forest-2", summons=["forest-light"]), CampaignAdviser()
    advised, step = campaign.Pin(0, (50_000, 30_000)), campaign.DISTANCE_SCALE
    assert adviser.is_near(match, campaign.Pin(0, (50_000 + step // 2, 30_000)), advised)
    assert not adviser.is_near(match, campaign.Pin(0, (50_000 + 20 * step, 30_000)), advised)
    assert not adviser.is_near(match, campaign.Pin(1, advised.point), advised)
    assert not adviser.is_near(match, campaign.Summon(7, 0), campaign.Summon(0, 0))


@pytest.mark.parametrize(("ticks_watched", "earns"), [(0, True), (1, False)])
def test_a_watched_line_earns_progress_only_if_it_is_taken_over_before_its_orders(
    ticks_watched, earns
):
    line = winning_line()
    session = open_session(replace(Request.of(line.recording), line=line))
    assert session.match.tick == line.tick
    session.run(ticks_watched)
    session.take_over()
    assert (session.earns_progress, session.rewinds) == (earns, 1)


def test_advise_prints_the_tick_and_sentences_and_records_the_win(run, tmp_path):
    file, out = tmp_path / "lost.baluarte", tmp_path / "won.baluarte"
    file.write_bytes(encode_recording(two_tower_defeat()))
    status, printed, _ = run("advise", file, "--record", out, "--json", "--lang", "es")
    advice = json.loads(printed)
    assert (status, advice["tick"]) == (0, winning_line().tick)
    assert advice["sentences"][0].startswith("Vuelve") and 2 <= len(advice["sentences"]) <= 3
    assert "{" not in "".join(advice["sentences"])
    assert json.loads(run("replay", out, "--json")[1])["outcome"] == "won"


def test_advise_names_what_is_wrong_with_a_file_and_writes_nothing(run, tmp_path):
    lost, file, out = two_tower_defeat(), tmp_path / "battle", tmp_path / "out"
    cases = {
        "was won": encode_recording(winning_line().recording),
        "is unfinished": encode_recording(record(campaign.start("forest-1"))),
        "does not play as": encode_recording(replace(lost, orders=lost.orders[1:])),
        "damaged": encode_recording(lost)[:-20],
    }
    for message, data in cases.items():
        file.write_bytes(data)
        status, printed, error = run("advise", file, "--record", out)
        assert status and message in error and not printed and not out.exists()
    file.write_bytes(encode_recording(lost))
    assert "would replace the defeat" in run("advise", file, "--record", file)[2]


def test_a_hopeless_battle_gets_no_line_and_names_a_loadout_that_was_played_to_a_win():
    setup = campaign.stage_setup("forest-2")
    hopeless = campaign.CampaignMatch(replace(setup, start_xp=0, core_health=1))
    hopeless.apply(campaign.CallWave())
    while hopeless.outcome is None:
        advance(hopeless)
    adviser = CampaignAdviser()
    adviser.tries = 2
    finding = finish(Search(record(hopeless), adviser).run())
    assert finding.line is None
    assert [each.key for each in finding.sentences] == ["advice.none", "advice.loadout_wins"]
    assert finding.other_loadout.outcome == "won"
