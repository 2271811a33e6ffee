import pytest

import baluarte_rules
from baluarte_rules import Order, RulesError
from baluarte_rules import campaign as c
from baluarte_rules.kernel.rng import Rng
from tests.rules.campaign.scenario import Scenario

SUMMONS = ["forest-light", "desert-light", "ice-medium"]


def test_a_snapshot_from_later_on_or_from_an_abandoned_branch_restores_its_own_log():
    s = Scenario()
    start = s.match.snapshot()
    s.run(1)
    s.tower("base")
    later = s.match.snapshot()
    s.match.restore(start)
    s.tower("base", plot=1)
    s.match.restore(later)
    assert (s.match.tick, s.match.log) == (40, [Order(20, 0, c.Build(0, "base"))])


def test_a_snapshot_of_another_battle_is_refused():
    with pytest.raises(RulesError, match="another setup"):
        Scenario(seed=1).match.restore(Scenario(seed=2).match.snapshot())


@pytest.mark.parametrize(
    "command",
    [
        c.Build(0.0, "base"),
        c.Build(True, "base"),
        c.Build(2**70, "base"),
        c.Summon(0, 0, (50.5, 30.0)),
        c.SetTargeting(0, "prettiest"),
        baluarte_rules.Command(),
        object(),
    ],
)
def test_a_malformed_command_never_reaches_the_state(command):
    assert Scenario(summons=SUMMONS).refused(command) == "malformed"


def test_a_seat_that_the_match_lacks_is_refused():
    assert Scenario().match.apply(c.CallWave(), player=1) == "no-such-player"


def test_an_orders_events_are_handed_out_once():
    match = Scenario().match
    match.apply(c.CallWave())
    assert [type(event) for event in match.step()] == [c.WaveStarted, c.EnemySpawned]
    assert match.take_events() == []


def test_the_generator_gives_the_published_splitmix64_sequence():
    rng = Rng(1234567)
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [rng.below(2**64) for _ in expected] == expected
