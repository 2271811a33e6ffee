"""Small files that ask for huge work, and long matches that make large files."""

import gzip
import json
import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from baluarte.app import tick_limit
from baluarte.app.campaign.crowded_battle import crowded_match
from baluarte.app.causes import cause_of
from baluarte.app.session import Request, Session
from baluarte_rules import (
    ContentError,
    Order,
    Recorder,
    RecordingError,
    Replay,
    campaign,
    decode_recording,
    encode_recording,
    mode_of,
    record,
    siege,
)
from baluarte_rules.campaign import Build, CallWave, CampaignMatch, Group, Wave
from baluarte_rules.campaign.attacks import Attacks
from baluarte_rules.campaign.attacks.chain import Chain
from baluarte_rules.campaign.attacks.volley import Volley
from baluarte_rules.kernel import recorder, recording
from tests.app.battles import new_session, open_session, play


def heap_setup(enemies=2000, **figures):
    """A hundred towers that reach everywhere, and one heap of enemies."""
    setup = campaign.stage_setup("forest-1")
    quick = {"damage": 1, "range": 30_000, "build_ticks": 1, "flight_ticks": 1}
    return replace(
        setup,
        geometry=replace(setup.geometry, plots=setup.geometry.plots[:1] * 100),
        forms={"base": replace(setup.forms["base"], **quick | figures)},
        waves=(Wave((Group(0, 0, enemies, 0, 0),), 9000),),
        start_xp=10**6,
    )


def armed(setup):
    match = CampaignMatch(setup)
    for order in (*(Build(plot, "base") for plot in range(100)), CallWave()):
        assert match.apply(order) is None
    return match


def edited(stage, change):
    file = json.loads(gzip.decompress(encode_recording(record(mode_of(stage).start(stage)))))
    change(file)
    return gzip.compress(json.dumps(file).encode())


@pytest.mark.parametrize(
    ("figures", "said"),
    [
        ({"splash_radius": 30_000}, "4,000,000 splash hits a second"),
        ({"attack": Attacks(volley=Volley(6))}, "24,000,000 looks"),
        ({"attack": Attacks(chain=Chain(6, 100))}, "28,000,000 looks"),
    ],
)
def test_towers_that_would_do_too_much_are_refused_before_they_fire(figures, said):
    with pytest.raises(ContentError, match=f"forms.base: asks for too much work: {said}"):
        CampaignMatch(heap_setup(cadence_ticks=1, **figures))


def test_the_benchmarks_crowd_is_within_the_limits():
    waves = crowded_match(10_000).setup.waves
    assert sum(group.count for wave in waves for group in wave.groups) == 10_000


def many_birds(file):
    file["setup"]["rounds"][0]["flocks"] = [{"bird": "normal", "size": 20, "count": 50}] * 2


def many_zombies(file):
    file["setup"]["figures"]["zombies_base"] = 20
    file["setup"]["figures"]["difficulties"]["normal"]["count_percent"] = 1000


@pytest.mark.parametrize(
    ("stage", "change", "reason"),
    [
        ("wires", many_birds, "too_heavy"),
        ("siege-yard", many_zombies, "too_heavy"),
        (
            "siege-yard",
            lambda f: f.update(orders=[[0, 0, {"do": "hold"}]] * 5001),
            "too_many_orders",
        ),
        (
            "siege-yard",
            lambda f: f.update(format_version=2, commands=[], orders=[0, 0, 0]),
            "damaged",
        ),
        ("siege-yard", lambda f: f.update(format_version=2), "damaged"),
        ("siege-yard", lambda f: f["setup"].update(boss="dentist"), "lacks"),
        ("siege-yard", lambda f: f["setup"].update(stage="siege-moon"), "lacks"),
        ("wires", lambda f: f["setup"]["birds"].update(emu=f["setup"]["birds"]["big"]), "lacks"),
        ("citadel-forest", lambda f: f["setup"].update(terrain="swamp"), "lacks"),
        ("citadel-forest", lambda f: f["setup"].update(stage="citadel-swamp"), "lacks"),
        ("citadel-forest", lambda f: f["setup"].update(difficulty="mythic"), "lacks"),
    ],
)
def test_a_recording_of_any_mode_is_refused_with_its_cause(stage, change, reason):
    with pytest.raises(RecordingError) as refusal:
        decode_recording(edited(stage, change))
    assert cause_of(refusal.value).key == f"cause.recording.{reason}"


def test_a_tick_that_does_too_much_is_broken_off_in_play_and_in_loading():
    match = armed(heap_setup(300, cadence_ticks=200, splash_radius=30_000))
    session = Session(Request(stage="forest-1"), lambda _: CampaignMatch(match.setup))
    for order in match.log:
        session.order(order.command)
    with pytest.raises(RecordingError, match="too much work"):
        session.run(10)
    while match.tick < session.match.tick:
        match.step()
    assert session.match.hash() == match.hash() and not session.timeline.is_in_past
    assert len(match.step()) > tick_limit.MAX_EVENTS
    with pytest.raises(RecordingError, match="too much work"):
        open_session(Request.of(record(match)))


def test_loading_gives_way_when_its_time_is_up():
    session = Session(Request.of(record(play(new_session(), 100).match)), campaign.start)
    assert session.load(100, seconds=-1) == 0.01


def test_a_seek_in_slices_ends_where_a_whole_one_does_and_plays_on_alike():
    whole, sliced = play(new_session(), 900), play(new_session(), 900)
    whole.timeline.seek(795)
    sliced.timeline.seek(795, seconds=-1)
    assert sliced.timeline.goal == 795 > sliced.match.tick
    while sliced.timeline.goal:
        sliced.timeline.seek(795, seconds=-1)
    assert sliced.match.hash() == whole.match.hash()
    assert play(sliced, 1000).timeline.notes == play(whole, 1000).timeline.notes


def test_two_hours_of_four_restless_players_fit_a_file(monkeypatch):
    """At an eighth of the scale: a quarter of an hour, under an eighth of each limit on size."""
    for limit in ("MAX_FILE_BYTES", "MAX_UNPACKED_BYTES", "MAX_ORDERS"):
        monkeypatch.setattr(recording, limit, getattr(recording, limit) // 8)
    luck, ticks = random.Random(1), 15 * 60 * siege.SiegeMatch.ticks_per_second
    holds = [siege.Hold(move, aim, True) for move in range(17) for aim in range(256)]
    orders = tuple(
        Order(at // 4, at % 4, hold) for at, hold in enumerate(luck.choices(holds, k=4 * ticks))
    )
    start = record(mode_of("siege-yard").start("siege-yard", players=4))
    data = encode_recording(replace(start, orders=orders, ticks=ticks))
    assert decode_recording(data).orders == orders


def test_a_stored_recording_of_version_2_still_plays():
    data = (Path(__file__).parents[1] / "fixtures/siege-table-v2.baluarte").read_bytes()
    replay = Replay(decode_recording(data))
    replay.run()
    assert (
        b'"format_version":2' in gzip.decompress(data) and replay.match.hash() == "c4bd1d8009a3c02d"
    )


def test_the_recorder_follows_rewinds_from_one_version_of_the_format_to_the_other(monkeypatch):
    for module in (recorder, recording):
        monkeypatch.setattr(module, "MOST_PLAIN_ORDERS", 7)
    session, versions = new_session(), []
    saver = Recorder(session.match)
    for back_to, on_to in ((0, 10), (10, 1500), (1100, 1300), (0, 1), (1, 1500)):
        session.timeline.seek(back_to)
        play(session, on_to)
        data = saver.capture()()
        assert data == encode_recording(record(session.match))
        assert decode_recording(data) == record(session.match)
        versions.append(json.loads(gzip.decompress(data))["format_version"])
    assert versions == [1, 2, 2, 1, 2]
