import copy
import pickle
from collections import Counter

import pytest
from msgspec.structs import replace

from baluarte_rules import (
    MODES,
    ContentError,
    Recorder,
    RecordingError,
    Replay,
    RulesError,
    advance,
    campaign,
    citadel,
    decode_recording,
    encode_recording,
    mode_of,
    record,
    siege,
    wires,
)
from tests.rules.wires.scenario import RELEASED

TICKS = {"forest-2": 300, "forest-endless": 300, "wires": 300, "siege-yard": 600}
TICKS["citadel-forest"] = 9
every_stage = pytest.mark.parametrize("stage", TICKS)
every_mode = pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.id)


def played(match):
    bot = mode_of(match.setup.stage).bot("novice", 1)
    for _ in range(TICKS[match.setup.stage]):
        advance(match, bot)
    return match


def under_way(stage):
    return played(mode_of(stage).start_for_bot(stage, "expert", 1))


def whole(match):
    return match.setup, match.snapshot().state, match.log, match.checkpoints


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


@every_stage
@pytest.mark.parametrize("copied", [lambda match: match.fork(), copy.deepcopy, pickled])
def test_a_copy_plays_on_as_the_original_would_and_leaves_it_alone(stage, copied):
    match = under_way(stage)
    before = whole(match)
    twin = played(copied(match))
    assert whole(match) == before != whole(twin)
    assert whole(played(match)) == whole(twin)
    Replay(decode_recording(encode_recording(record(twin)))).run()


def test_a_copy_hands_out_the_events_that_were_waiting_and_so_does_the_original():
    match = campaign.start("forest-1")
    match.apply(campaign.CallWave())
    for each in (match.fork(), pickled(match), match):
        assert [type(event) for event in each.take_events()] == [campaign.WaveStarted]


def test_a_very_long_log_pickles_copies_compares_and_is_freed():
    match = siege.start("siege-yard")
    for turn in range(60_000):
        match.apply(siege.Hold(turn % 2, 0, False, False))
    snapshot, log = match.snapshot(), match.log
    assert pickled(match).log == copy.deepcopy(match).log == log
    for copied in (pickled, copy.deepcopy):
        other, moment = siege.start("siege-yard"), copied(snapshot)
        other.restore(moment)
        assert (moment, other.log) == (snapshot, log)


@every_stage
def test_a_seeded_fork_goes_by_its_seed_and_not_by_what_was_hidden(stage):
    match = under_way(stage)
    before = whole(match)
    lookalikes = [match, *(match.fork(seed=seed) for seed in range(10, 20))]
    forks = [each.fork(seed=5) for each in lookalikes]
    assert all(whole(fork) == whole(forks[0]) for fork in forks)
    assert forks[0].log == match.log
    assert len({each.hash() for each in lookalikes}) == len(lookalikes)
    assert played(pickled(forks[0])).hash() == played(forks[1]).hash()
    assert whole(match) == before


@every_stage
def test_a_seeded_fork_refuses_to_be_recorded_and_so_do_its_copies(stage):
    match = mode_of(stage).start(stage)
    fork = match.fork(seed=match.setup.seed)
    for each in (fork, fork.fork(), pickled(fork)):
        for save in (record, lambda match: Recorder(match).capture()):
            with pytest.raises(RecordingError, match="fork with a new seed"):
                save(each)


def test_a_seeded_forks_snapshot_cannot_be_recorded_through_another_match():
    match = wires.start(seed=1)
    start = match.snapshot()
    match.restore(match.fork(seed=1).snapshot())
    with pytest.raises(RecordingError):
        record(match)
    match.restore(start)
    assert record(match).ticks == 0


@pytest.mark.parametrize("seed", [-1, 2**63, 1.5, "1", True])
def test_a_fork_refuses_a_bad_seed(seed):
    with pytest.raises(RulesError, match="the seed must be"):
        wires.start().fork(seed=seed)


def test_the_bag_is_shuffled_and_the_bar_stays():
    match = campaign.start("forest-2", summons=["forest-light", "desert-light", "ice-medium"])
    match.state.bag = ["forest-light", "desert-light"]
    forks = [match.fork(seed=seed).state for seed in range(20)]
    bags = {tuple(state.bag) for state in forks}
    assert bags == {("forest-light", "desert-light"), ("desert-light", "forest-light")}
    assert all(
        replace(each, bag=match.state.bag, rng=match.state.rng) == match.state for each in forks
    )


def test_endless_keeps_its_announced_waves_and_redraws_the_rest():
    match = campaign.start("forest-endless")
    match.apply(campaign.CallWave())
    fork = match.fork(seed=2)
    old, new = ([campaign.wave_of(m.setup, n) for n in range(1, 9)] for m in (match, fork))
    assert fork.next_wave() == match.next_wave()
    assert old[:2] == new[:2]
    assert all(one != other for one, other in zip(old[2:], new[2:], strict=True))


def test_citadel_keeps_its_reports_and_redraws_later_ones():
    match = citadel.start("citadel-forest", difficulty="casual")
    match.state.city.garrison["flyer"] = 100_000
    following, thirds = match.state.scouted[1], []
    for seed in range(8):
        fork = match.fork(seed=seed)
        assert fork.state.scouted == match.state.scouted
        fork.apply(citadel.StartRaid())
        while not fork.is_waiting:
            fork.step()
        assert fork.state.scouted[0] == following
        thirds.append(str(fork.state.scouted[1]))
    assert len(set(thirds)) > 1


def test_citadels_raiders_are_redrawn_until_they_arrive():
    match = citadel.start("citadel-forest")
    match.apply(citadel.StartRaid())
    armies = [match.fork(seed=seed).state.raid.raiders for seed in range(8)]
    assert len({str(army) for army in armies}) > 1
    for kind, (least, most) in match.state.scouted[0].items():
        assert all(least <= army[kind] <= most for army in armies)
    match.step()
    assert match.fork(seed=3).state.raid == match.state.raid


def test_sieges_boss_is_redrawn_unless_it_was_chosen_or_has_come():
    def bosses(match):
        return {match.fork(seed=seed).setup.boss for seed in range(40)}

    match = siege.start("siege-yard")
    assert bosses(match) == set(siege.BOSSES)
    assert bosses(siege.start("siege-yard", boss=match.setup.boss)) == {match.setup.boss}
    match.state.wave = match.state.waves_cleared = siege.WAVES
    match.apply(siege.Ready())
    assert bosses(match) == {match.setup.boss}


@pytest.mark.parametrize(("level", "is_released"), [(1, True), (5, True), (10, True), (10, False)])
def test_wires_redeals_only_the_flocks_and_the_warning_that_are_to_come(level, is_released):
    match = wires.WiresMatch(RELEASED) if is_released else wires.start()
    match.state.rounds_completed = level - 1
    match.apply(wires.StartRound())
    state, gap, lines = match.state, match.setup.discharge, match.open_lines
    deals, warnings = set(), set()
    while state.arrivals:
        fork = match.fork(seed=state.tick)
        new = fork.state
        assert fork.birds_left() == match.birds_left()
        assert fork.earning_seconds_left == match.earning_seconds_left
        assert (new.lines, new.discharge) == (state.lines, state.discharge)
        assert new.next_warning_at > state.tick
        if level >= gap.level:
            waited = new.next_warning_at - state.gap_began_at
            assert gap.least_gap_ticks <= waited <= gap.most_gap_ticks
        flocks = Counter(flock.line for flock in new.flocks)
        assert not is_released or max(flocks.values()) - min(flocks[line] for line in lines) <= 1
        assert all(fork.birds_left(line) == match.birds_left(line) for line in lines)
        other = match.fork(seed=0)
        assert other.fork(seed=state.tick).state == new
        deals.add(str(new.flocks))
        warnings.add(new.next_warning_at)
        for _ in range(37):
            match.step()
            for line in state.lines:
                line.birds.clear()
    assert len(warnings) > 1
    assert len(deals) > 1 or level == 1


@every_mode
def test_a_mode_starts_with_no_bot_under_its_newest_rules(mode):
    stage, level = mode.stages[0], mode.difficulties[-1]
    match = mode.start(stage, 7, level, mode.max_players)
    setup = match.setup
    assert (setup.stage, setup.seed, setup.difficulty) == (stage, 7, level)
    assert (setup.players, setup.rules_version) == (mode.max_players, match.rules_version)
    assert mode.start(stage).setup.seed == 1
    for wrong in ({"seed": -1}, {"difficulty": "easy"}, {"players": 5}, {"stage": "moon"}):
        with pytest.raises(RulesError):
            mode.start(**{"stage": stage} | wrong)


@every_mode
def test_every_mode_refuses_a_setup_that_is_out_of_bounds(mode):
    match = mode.start(mode.stages[0])
    for key, value in (
        ("players", mode.max_players + 1),
        ("seed", 0.5),
        ("rules_version", match.rules_version + 1),
    ):
        with pytest.raises(ContentError, match=key):
            type(match)(replace(match.setup, **{key: value}))
