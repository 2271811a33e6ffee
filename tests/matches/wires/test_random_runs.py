"""What must hold in any neighbourhood, whatever is ordered in it."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from baluarte_rules import Replay, decode_recording, encode_recording, record
from baluarte_rules import wires as w

lines, tiles = st.integers(0, 2), st.integers(0, 11)
commands = st.one_of(
    st.builds(w.Place, lines, tiles, st.sampled_from(w.SQUIRRELS), st.booleans()),
    st.builds(w.Move, lines, tiles, lines, tiles, st.booleans()),
    st.builds(w.Throw, lines, st.integers(0, 12_000)),
    st.builds(w.Upgrade, lines, st.sampled_from(w.UPGRADES)),
    *(st.builds(each, lines) for each in (w.Shelter, w.BuyRescue, w.Surge)),
)


@settings(max_examples=15)
@given(
    st.sampled_from(w.NEIGHBOURHOODS),
    st.permutations(w.SQUIRRELS),
    st.lists(st.tuples(commands, st.sampled_from([0, 0, 30, 100])), min_size=15, max_size=40),
)
def test_its_last_round_ends_a_refusal_costs_nothing_and_it_replays(stage, party, script):
    setup = w.run_setup(1, stage, party[:4])
    match = w.WiresMatch(replace(setup, start_money=3000, rounds=setup.rounds[-1:]))
    match.apply(w.StartRound())
    for command, ticks in script:
        before = match.hash()
        if reason := match.apply(command):
            assert reason in w.REFUSALS and match.hash() == before
        for _ in range(ticks):
            match.step()
    while match.outcome is None and match.seconds < 900:
        match.step()
    assert match.outcome is not None
    replay = Replay(decode_recording(encode_recording(record(match))))
    replay.run()
    assert replay.match.hash() == match.hash()
