"""What must hold in any campaign battle, whatever is ordered in it."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack, to_builtins

from baluarte_rules import Replay, decode_recording, encode_recording, record
from baluarte_rules import campaign as c
from tests.rules.campaign.scenario import Scenario, of, wave

SEEDED = settings(max_examples=20)
SUMMONS = ["forest-light", "desert-light", "ice-medium"]
plots = st.integers(0, 2)
pins = st.none() | st.tuples(st.integers(0, 12_800), st.integers(2500, 3500))
EVOLVE = "evolve"
trades = st.one_of(
    st.tuples(st.just(EVOLVE), plots, st.integers(0, 1)),
    st.tuples(st.just(EVOLVE), st.just(0), st.integers(0, 1)),
    st.builds(c.Build, plots, st.sampled_from(c.FORMS)),
    st.builds(c.Cancel, plots),
    st.builds(c.Sell, plots),
)
commands = st.one_of(
    trades,
    st.builds(c.SetTargeting, plots, st.sampled_from(c.TARGETINGS)),
    st.builds(c.Summon, st.integers(0, 2), st.integers(0, 3), pins),
    st.builds(c.Pin, st.integers(0, 3), pins),
    st.just(c.CallWave()),
)
scripts = st.lists(st.tuples(commands, st.integers(0, 90)), min_size=8, max_size=20)


def resolved(match, command):
    """Random forms are seldom the right ones, so `evolve` takes one that the plot offers."""
    if not isinstance(command, tuple):
        return command
    _, plot, choice = command
    options = match.options(plot)
    return c.Build(plot, options[choice % len(options)].id if options else "base")


def battle(seed):
    s = Scenario("forest-2", SUMMONS, seed, 600, [wave(12, spacing=0.5), wave(9, "heavy", rest=60)])
    s.tower("b")
    s.call_wave()
    return s.match


def play(match, steps):
    events = []
    for step in steps:
        if step is None:
            events += match.step()
        else:
            match.apply(resolved(match, step))
    return events + match.take_events()


def moments(script):
    """A command, or None for a tick."""
    return [each for command, wait in script for each in (command, *[None] * wait)]


def leaves(value):
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


@SEEDED
@given(st.integers(0, 2**63 - 1), scripts, st.data())
def test_restoring_any_moment_and_playing_on_gives_the_same_battle(seed, script, data):
    steps = moments(script)
    cut = data.draw(st.integers(0, len(steps)))
    match = battle(seed)
    play(match, steps[:cut])
    snapshot, hash_then, log_then = match.snapshot(), match.hash(), match.log
    ending = (play(match, steps[cut:]), match.hash(), match.log, match.checkpoints)
    for other in (match, c.CampaignMatch(match.setup)):
        other.restore(snapshot)
        assert (other.hash(), other.log) == (hash_then, log_then)
        assert (play(other, steps[cut:]), other.hash(), other.log, other.checkpoints) == ending


@SEEDED
@given(st.integers(0, 1000), scripts)
def test_any_battle_has_a_strict_whole_number_state_and_replays_from_its_file(seed, script):
    match = battle(seed)
    play(match, moments(script))
    assert msgpack.decode(match.snapshot().state, type=c.CampaignState, strict=True) == match.state
    assert {type(leaf) for leaf in leaves(to_builtins(match.state))} <= {int, str, type(None)}
    replay = Replay(decode_recording(encode_recording(record(match))))
    replay.run()
    assert (replay.match.state, replay.match.log) == (match.state, match.log)


@SEEDED
@given(
    st.integers(0, 700),
    st.lists(st.tuples(trades, st.sampled_from([0, 0.5, 1, 5, 10, 20])), min_size=10, max_size=30),
)
def test_no_sequence_of_trades_makes_xp_from_nothing(xp, script):
    s = Scenario(xp=xp)
    finished = 0
    for command, wait in script:
        s.match.apply(resolved(s.match, command))
        done = of(c.ConstructionFinished, s.run(wait))
        finished += sum(s.match.setup.forms[each.form].cost for each in done)
        assert 0 <= s.state.xp <= xp
    for plot in range(3):
        s.match.apply(c.Sell(plot))
    assert s.state.xp == xp - finished * 2 // 5


def test_asking_questions_between_ticks_changes_nothing():
    quiet, curious = battle(1), battle(1)
    for _ in range(600):
        curious.refusal(c.Summon(0, 0))
        curious.next_wave()
        curious.sell_refund(0)
        curious.snapshot()
        assert curious.step() == quiet.step()
    assert curious.hash() == quiet.hash()
