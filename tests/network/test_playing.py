"""Matches over a pretend network: staying in step, coming back, and what is not felt."""

import logging

import pytest

from baluarte.app.session import Request
from baluarte.app.siege.roster import Survivor
from baluarte.app.siege.session import TriggerPulled
from baluarte_rules import Replay, record
from baluarte_rules.siege import Build, Hold, Perks, Ready, Record, Reload, ShotFired, walked
from tests.network.table import Table, roster_of

BAD_LINE = {"delay": 0.1, "jitter": 0.03, "loss": 0.05}
LEFT = 9


def pair(**line):
    table = Table(**line)
    guest = table.join("Gus")
    return table, table.begin(), guest


def test_four_players_on_three_machines_clear_waves_with_one_hash_on_a_bad_line(caplog):
    caplog.set_level(logging.INFO, "baluarte.network")
    table = Table(**BAD_LINE)
    guests = table.join("Gus", "Gil"), table.join("Ida")
    host = table.begin()
    assert [guest.session.local_seats for guest in guests] == [[1, 2], [3]]
    table.until(lambda: host.match.state.waves_cleared == 2, 300, table.play)
    table.run(1)
    for wave in (1, 2):
        reports = [line for line in caplog.messages if line.startswith(f"wave {wave} cleared")]
        assert len(reports) == 3 and len(set(reports)) == 1
    assert [guest.session.restorations for guest in guests] == [0, 0]
    assert {turret.owner for turret in host.match.state.turrets} == {0, 1, 2, 3}
    assert table.end.largest_unreliable < 1200


def test_a_match_ends_alike_everywhere_replays_and_is_followed_by_another():
    table = Table(**BAD_LINE)
    guest = table.join("Gus")
    host = table.begin(difficulty="hell")
    host.order_for(0, Ready())
    guest.session.order_for(1, Ready())
    assert not host.can_be_saved
    table.until(lambda: guest.session.is_over, 300)
    assert host.match.outcome == "lost" and host.can_be_saved and guest.session.can_be_saved
    replay = Replay(record(guest.session.match))
    replay.run()
    assert replay.match.hash() == host.match.hash()
    table.run(20)
    newcomer = table.join("Ida")
    table.begin("siege-crossroads")
    assert guest.session.match.setup.stage == "siege-crossroads"
    assert table.agree(guest) and table.agree(newcomer)


def test_guests_take_the_seats_of_bots_and_bring_their_own_points():
    table = Table(roster_of("Hana", bots=3, boss="widow"))
    veteran = Survivor(Record({"normal": 30}, 5000), Perks(damage=2))
    guest = table.join("Gus", roster=roster_of("Gus").with_survivor("Gus", veteran))
    host = table.begin()
    assert [seat.control for seat in host.party] == ["keyboard", "remote", "bot", "bot"]
    assert [seat.control for seat in guest.session.party] == ["remote", "keyboard", "bot", "bot"]
    assert host.match.setup == guest.session.match.setup
    assert (host.match.setup.perks[1], host.match.setup.boss) == (Perks(damage=2), "widow")


def test_the_first_tick_waits_for_a_guest_that_is_loading_but_not_for_ever():
    table = Table()
    table.join("Gus")
    table.guests.clear()
    host = table.host.begin(Request(stage="siege-yard"))
    table.run(10)
    assert host.match.tick == 0
    table.run(3)
    assert host.match.tick > 0 and host.away == (1,)


def test_a_late_players_last_input_is_repeated_and_then_a_bot_stands_in():
    table, host, guest = pair()
    guest.session.hold(1, Hold(LEFT))
    table.run(0.2)
    table.cut.add("Gus")
    before = host.match.state.players[1].x
    table.run(1)
    assert host.match.state.players[1].x < before and host.away == ()
    table.run(2)
    assert host.away == (1,) and host.match.state.players[1].assist
    table.cut.clear()
    table.run(1)
    assert host.away == () and not host.match.state.players[1].assist
    assert table.agree(guest)


def test_every_order_is_carried_out_once_however_many_packets_are_lost():
    table, host, guest = pair(delay=0.05, jitter=0.1, loss=0.4)
    guest.session.hold(1, Hold(fire=True))
    for _ in range(5):
        table.until(lambda: guest.session.match.refusal(Reload(), 1) is None)
        assert guest.session.order_for(1, Reload()) is None
        table.run(3)
    assert sum(order.command == Reload() for order in host.match.log) == 5


@pytest.mark.parametrize("harm", ["gold", "outcome"])
def test_a_guest_that_drifts_is_restored_from_the_hosts_snapshot(harm):
    table, host, guest = pair(**BAD_LINE)
    table.run(8, table.play)
    if harm == "gold":
        guest.session.match.state.players[1].gold += 1
    else:
        guest.session.match.state.tower_health = 0
    table.run(3, table.play)
    assert guest.session.restorations == 1 and not guest.session.is_over
    assert table.agree(guest) and host.match.outcome is None


def test_a_snapshot_leaves_out_the_order_that_the_next_frame_brings():
    table, host, guest = pair()
    table.run(0.5)
    before = host.state_for_guests()
    places = (Build(x, 180) for x in range(100, 1800, 50))
    assert any(host.order_for(0, place) is None for place in places)
    assert host.state_for_guests() == before != host.match.snapshot().state
    table.run(1)
    assert table.agree(guest) and guest.session.match.state.turrets


def test_a_guest_whose_line_breaks_comes_back_by_itself():
    table, host, guest = pair(**BAD_LINE)
    session = guest.session
    table.cut.add("Gus")
    table.run(20, table.play)
    assert guest.is_cut_off and host.away == (1,) and table.host.guest_count == 0
    table.cut.clear()
    table.run(8, table.play)
    assert guest.session is session and session.restorations and host.away == ()
    assert table.agree(guest)


def test_a_restarted_game_gets_its_seat_back_by_code_and_name_and_nobody_else_does():
    table, host, guest = pair(**BAD_LINE)
    table.run(5, table.play)
    assert table.join("Gus", address="impostor").ending == "under-way"
    guest.close()
    table.run(5, table.play)
    assert host.away == (1,)
    assert table.join("Ida").ending == "under-way"
    assert table.join("Gus", code="WRONG").ending == "wrong-code"
    again = table.join("Gus")
    table.run(2, table.play)
    assert again.session.local_seats == [1] and host.away == () and table.agree(again)
    assert not again.session.can_be_saved


@pytest.mark.parametrize("ending", ["closed", "lost"])
def test_a_guest_keeps_its_progress_when_the_host_goes(ending):
    table, _, guest = pair()
    session = guest.session
    table.until(lambda: session.match.state.waves_cleared, 200, table.play)
    table.host.close() if ending == "closed" else table.cut.add("host")
    table.until(lambda: guest.ending, 40)
    survivors = guest.roster.credited(session.match, session.party).survivors
    assert guest.ending == ending and list(survivors) == ["Gus"]
    assert survivors["Gus"].record.waves == {"normal": 1}
    assert survivors["Gus"].record.kills == session.match.state.players[1].kills > 0


def test_walking_shows_on_the_same_tick_and_ends_where_the_host_has_it():
    table, host, guest = pair(delay=0.1)
    table.run(1)
    session = guest.session
    expected = session.place_of(1)
    session.hold(1, Hold(LEFT))
    for _ in range(40):
        table.tick()
        expected = walked(session.match, 1, *expected, LEFT)
        assert session.place_of(1) == expected
    assert session.match.state.players[1].x > expected[0]
    session.hold(1, Hold())
    table.run(1)
    assert session.place_of(1) == host.place_of(1) == expected


def test_on_a_bad_line_a_walk_never_jerks_backwards():
    table, host, guest = pair(**BAD_LINE)
    table.run(3)
    session, places = guest.session, []
    session.hold(1, Hold(LEFT))
    table.run(1.2, lambda: places.append(session.place_of(1)[0]))
    assert places == sorted(set(places), reverse=True)
    session.hold(1, Hold())
    table.run(2)
    assert session.place_of(1) == host.place_of(1)


def test_the_muzzle_flashes_at_once_and_once_for_each_shot():
    table, _, guest = pair(delay=0.1)
    table.run(1)
    guest.session.hold(1, Hold(fire=True))
    table.tick()
    assert table.events[guest] == [TriggerPulled(1)]
    seen = []
    table.run(8, lambda: seen.extend(table.events[guest]))
    guest.session.hold(1, Hold())
    table.run(1, lambda: seen.extend(table.events[guest]))
    flashes, shots = (sum(isinstance(e, kind) for e in seen) for kind in (TriggerPulled, ShotFired))
    assert flashes == shots > guest.session.match.arms[1].magazine


def test_nobody_can_change_the_speed_rewind_or_undo():
    _, host, guest = pair()
    for session in (host, guest.session):
        session.change_speed(2)
        assert session.speed == 1 and session.is_shared
        assert not session.can_rewind and not session.undo()


def test_a_player_who_hammers_a_key_is_refused_and_not_dropped():
    table, _, guest = pair(**BAD_LINE)
    reasons = set()
    guest.session.match.refusal = lambda *_: None
    table.run(10, lambda: reasons.add(guest.session.order_for(1, Reload())))
    assert reasons == {None, "too-fast"} and guest.ending is None
