"""How a battle of Wires begins, and begins again after a loss."""

from baluarte.app.session import Request
from baluarte.app.wires.starting import go_back_to_last_round_cleared, open_session
from baluarte_rules import wires
from tests.app.battles import play


def test_a_player_takes_their_picks_and_a_bot_its_own_party():
    picks = ("normal", "boxer", "charmer", "shield")
    assert open_session(Request(stage="wires-2", picks=picks)).match.setup.party == picks
    for stage in wires.NEIGHBOURHOODS:
        party = open_session(Request(stage=stage, picks=picks, bot="expert")).match.setup.party
        assert set(party) == set(wires.bot_party(stage))


def test_the_lost_round_begins_again_before_its_purchases_as_a_rewind():
    session = play(open_session(Request(stage="wires", seed=1)), like="novice")
    match, rounds = session.match, session.match.state.rounds_completed
    assert match.outcome == "lost" and rounds > 0
    go_back_to_last_round_cleared(session)
    assert (match.outcome, match.is_in_round, match.level) == (None, False, rounds + 1)
    assert all(order.tick < match.tick for order in match.log)
    assert session.rewinds == 1
