"""What must hold for any mix of traits, guards, devices and magic, with the game's own figures."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack

from baluarte_rules import Replay, decode_recording, encode_recording, record
from baluarte_rules import campaign as c
from baluarte_rules.campaign.device_stats import Rubble, Switch, Trap
from tests.rules.campaign.scenario import Scenario, of

KINDS = tuple(c.named_enemies().values())
TALENTS = c.talent_kinds()
FORMS = c.forms(talents=TALENTS)
XP = 1500
DEVICES = (
    c.Device("trap", (5000, 3000), 0, 100, trap=Trap(800, 2_000_000)),
    c.Device("gate", (0, 3000), 10, 100, switch=Switch("main", "side", 100)),
    c.Device("rubble", (12_000, 3600), 10, rubble=Rubble(20)),
)
plots = st.integers(0, 2)
places = st.tuples(st.integers(3500, 6500), st.just(3000))
groups = st.builds(
    c.Group,
    st.integers(0, len(KINDS) - 1),
    st.integers(0, 1),
    st.integers(1, 3),
    st.just(0),
    st.just(10),
)
waves = st.builds(c.Wave, st.lists(groups, min_size=1, max_size=4).map(tuple), st.just(700))
commands = st.one_of(
    st.builds(c.Plan, plots, st.sampled_from(list(FORMS))),
    st.builds(c.Learn, plots, st.sampled_from([id_ for id_ in TALENTS if TALENTS[id_].ability])),
    st.builds(c.Rally, plots, places),
    st.builds(c.Use, st.integers(0, 2)),
    st.builds(c.Summon, st.integers(0, 2), st.integers(0, 3), st.none() | places),
    st.builds(c.Cancel, plots) | st.builds(c.Sell, plots),
    st.just(c.CallWave()),
)


@settings(max_examples=15)
@given(
    st.lists(waves, min_size=1, max_size=2),
    st.permutations(c.SUMMONS),
    st.lists(
        st.sampled_from(["guard-keep", "conduit-crown", "tar-works", "b-evo"]),
        min_size=2,
        max_size=2,
    ),
    st.lists(st.tuples(commands, st.sampled_from([0, 1, 4])), min_size=6, max_size=14),
)
def test_any_battle_ends_pays_only_what_was_earned_and_replays(waves, summons, towers, script):
    changes = {"enemies": KINDS, "forms": FORMS, "talents": tuple(TALENTS.values())}
    s = Scenario("forest-2", summons[:3], xp=XP, waves=waves, devices=DEVICES, **changes)
    match, state = s.match, s.state
    for plot, form in enumerate(towers):
        s.tower(form, plot)
    events = s.do(c.Repeat(True)) + s.call_wave()
    for command, seconds in script:
        match.apply(command)
        events += s.run(seconds)
    while match.outcome is None and match.tick <= state.clock_ends_tick + 101 * c.TICKS_PER_SECOND:
        events += match.step()
    assert match.outcome is not None

    killed = of(c.EnemyKilled, events)
    spawned = {each.enemy for each in of(c.EnemySpawned, events)}
    assert sorted([*(each.enemy for each in killed), *state.enemies]) == sorted(spawned)
    earned = sum(each.xp for each in killed) + sum(w.bounty for w in of(c.WaveStarted, events))
    assert 0 <= state.xp + sum(match.sell_refund(plot) for plot in range(3)) <= XP + earned
    if match.outcome == "won":
        assert not any(
            KINDS[e.kind].traits and KINDS[e.kind].traits.boss for e in state.enemies.values()
        )
        assert match.tick >= state.clock_ends_tick or not state.enemies

    assert msgpack.decode(match.snapshot().state, type=c.CampaignState, strict=True) == state
    replay = Replay(decode_recording(encode_recording(record(match))))
    replay.run()
    assert replay.match.state == state
