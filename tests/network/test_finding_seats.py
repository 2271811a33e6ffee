"""Finding the host, and one's own seat. No name is really looked up."""

import re
import socket
from pathlib import Path
from threading import Event

import pytest

from baluarte.app.siege.network import identity
from baluarte.app.siege.network.guest import Guest
from baluarte.app.siege.network.link import Address
from baluarte.app.siege.network.lookup import look_up
from tests.network.table import Table, roster_of


def test_namesakes_who_restart_get_their_own_seats_back(tmp_path):
    table = Table()

    def join(home):
        origin = identity.origin(tmp_path / home, table.host.code)
        roster = roster_of("Player 1")
        guest = Guest(lambda: table.dial(home), table.host.code, roster, table.now, (), origin)
        table.guests.append(guest)
        table.until(lambda: guest.room or guest.session or guest.ending)
        return guest

    guests = join("a"), join("b")
    table.begin()
    for guest in guests:
        guest.close()
    table.run(0.5)
    assert join("c").ending == "under-way"
    assert [join(home).session.local_seats for home in "ba"] == [[2], [1]]


def test_a_guest_takes_the_place_of_a_bot_though_a_seat_is_empty():
    table = Table(roster_of("Hana", bots=2))
    guest = table.join("Gus")
    assert [each.name for each in table.host.room.people] == ["Hana", "Gus", ""]
    guest.close()
    table.run(0.5)
    assert [each.name for each in table.host.room.people] == ["Hana", "", ""]


def test_each_address_is_tried_until_one_answers():
    table = Table()
    table.cut.add("silent")
    others = [lambda: table.dial("silent"), lambda: table.dial("good")]
    guest = Guest(lambda: None, table.host.code, roster_of("Gus"), table.now, others)
    table.guests.append(guest)
    table.until(lambda: guest.room or guest.ending)
    assert guest.ending is None and table.host.guest_count == 1


def test_a_name_is_looked_up_without_waiting_and_ipv4_comes_first(monkeypatch):
    answered = Event()

    def resolver(host, port, **_options):
        assert answered.wait(10)
        if host != b"den":
            raise socket.gaierror
        return [(0, 0, 0, "", (each, port)) for each in ("::1", "127.0.0.1", "127.0.0.1")]

    monkeypatch.setattr(socket, "getaddrinfo", resolver)
    found, unknown = look_up(Address("den", 5000)), look_up(Address("nowhere"))
    assert not found.done()
    answered.set()
    assert found.result(10) == [Address("127.0.0.1", 5000), Address("::1", 5000)]
    assert unknown.result(10) == []


@pytest.mark.parametrize("address", ["the-quick.brown-fox.jumps.lazy.dog.vw:1234567890", "[::1]"])
def test_the_keypad_can_spell_any_address(address):
    scene = (Path(__file__).parents[2] / "scenes/siege/network/join.tscn").read_text()
    assert set(address.upper()) <= set(re.findall(r'^text = "(.)"$', scene, re.MULTILINE))
