"""Invitations, listed rooms and the room's marks. Every real socket here is on loopback."""

import select
import socket
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack, structs

from baluarte.app.siege.network.discovery import PORT, Announcer, RoomList, announcement_of
from baluarte.app.siege.network.invitation import Invitation, InvitationError, read_invitation
from baluarte.app.siege.network.link import Address
from tests.network.relay import LOOPBACK, open_socket
from tests.network.table import Table, roster_of

INVITATION = Invitation("AC34KM", [Address("192.168.1.5"), Address("fd00::1", 5000)])
WRITTEN = "baluarte:AC34KM@192.168.1.5,[fd00::1]:5000"


@pytest.mark.parametrize(
    "text",
    [
        WRITTEN,
        f"\ufeff  {WRITTEN}\r\n",
        f"[20:14] Hana: Come to Baluarte: paste this: {WRITTEN}. See you!",
        f"“{WRITTEN.lower()}”, she wrote",
        f"<{WRITTEN.upper()}>",
        f"[{WRITTEN}](mailto:x)",
        f"_`{WRITTEN}`_…",
        WRITTEN.replace("@", "\u200b\uff20").replace("AC34", "AC3-4"),
        f"baluarte:XXXXXX@10.0.0.1\nSorry, this one:\u00a0{WRITTEN},",
        "words " * 10**5 + WRITTEN,
    ],
    ids=range(10),
)
def test_an_invitation_is_read_from_whatever_a_chat_makes_of_it(text):
    assert str(INVITATION) == WRITTEN
    assert read_invitation(text) == INVITATION


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        ("", "none"),
        ("192.168.1.5", "none"),
        ("Have you tried Baluarte: it is good", "none"),
        ("baluarte:AC34", "cut"),
        ("baluarte:AC34KM@", "cut"),
        ("baluarte:AC34K@10.0.0.1", "code"),
        ("baluarte:AC34K0@10.0.0.1", "code"),
        ("baluarte:AC34KM@192.168.", "address"),
        ("baluarte:AC34KM@10.0.0.1:80", "address"),
        ("baluarte:AC34KM@10.0.0.1,,10.0.0.2", "address"),
        ("baluarte:AC34KM@a,b,c,d,e", "address"),
        ("baluarte:AC34KM@piñata.example", "address"),
        ("baluarte:AC34KM@my_pc", "address"),
    ],
)
def test_a_damaged_invitation_is_refused_with_its_cause(text, mistake):
    with pytest.raises(InvitationError, match=mistake):
        read_invitation(text)


@given(st.integers(0, len(WRITTEN)), st.text(max_size=5))
def test_any_text_is_an_invitation_or_a_named_mistake(place, inserted):
    try:
        read = read_invitation(WRITTEN[:place] + inserted + WRITTEN[place:])
    except InvitationError as error:
        assert error.mistake in ("none", "cut", "code", "address")
    else:
        assert read_invitation(str(read)) == read


class Listening:
    def __init__(self):
        self.table = Table(roster_of("Hana", bots=2))
        self.list = RoomList(LOOPBACK, self.table.host.version, port=0)
        self.port = self.list._socket.getsockname()[1]
        self.usual = announcement_of(self.table.host, 5000)

    def hear(self, now=0):
        assert select.select([self.list._socket], [], [], 30)[0]
        return self.list.rooms(now)

    def send(self, data, now=0):
        with open_socket() as sender:
            sender.sendto(data, (LOOPBACK, self.port))
        return self.hear(now)

    def changed(self, **fields):
        fields = structs.asdict(self.usual) | fields
        return msgpack.encode(["baluarte-room", *fields.values()])


@pytest.fixture
def near():
    listening = Listening()
    yield listening
    listening.list.close()


def test_a_room_is_listed_while_it_announces_itself(near):
    announcer = Announcer(near.table.host, [Address(LOOPBACK, 5000)], near.port)
    announcer.send(0)
    ((address, heard),) = near.hear()
    assert (address, heard.name, heard.people) == (Address(LOOPBACK, 5000), "Hana", 1)
    near.table.join("Gus")
    announcer.send(1)
    assert [room.announcement.people for room in near.hear(1)] == [2]
    assert (len(near.list.rooms(4.9)), near.list.rooms(5)) == (1, [])
    with pytest.raises(OSError):
        RoomList(LOOPBACK, "1", near.port)


def test_an_announcement_goes_out_on_each_network_once_a_second_without_the_code():
    host, addresses = Table().host, [Address("192.0.2.5"), Address("198.51.100.5")]
    announcer = Announcer(host, addresses)
    with mock.patch("socket.socket") as pretend:
        sender = pretend.return_value.__enter__.return_value
        pretend.return_value.__exit__.return_value = False
        announcer.send(0), announcer.send(0.9)
        assert [call.args[0][0] for call in sender.bind.call_args_list] == [a for a, _ in addresses]
        sender.setsockopt.assert_called_with(socket.SOL_SOCKET, socket.SO_BROADCAST, True)
        data, target = sender.sendto.call_args.args
        assert target == ("255.255.255.255", PORT) and host.code.encode() not in data
        assert not announcer.is_failing
        sender.sendto.side_effect = PermissionError
        announcer.send(1)
    assert announcer.is_failing


def test_a_malformed_announcement_is_ignored_and_another_versions_is_listed(near):
    wrong = [b"", b"\xc1", b"\x91" * 400, near.changed()[:-1], near.changed(more="x" * 9000)]
    wrong += [near.changed(name=name) for name in ("", "a\nb", "\u202eHana", "x" * 99, 7)]
    wrong += [near.changed(port=80), near.changed(people=5), near.changed(stage="siege-moon")]
    for data in wrong:
        assert near.send(data) == []
    (room,) = near.send(near.changed(version="9.0", stage="siege-moon", more=1))
    assert room.announcement.version == "9.0"


def test_one_computer_cannot_fill_the_list(near):
    for port in range(5000, 5020):
        rooms = near.send(near.changed(port=port))
    assert [room.address.port for room in rooms] == [5000, 5001, 5002, 5003]


def test_each_side_knows_its_own_seats_even_under_one_name():
    table = Table(roster_of("Ana"))
    first, second = table.join("Ana", "Bo"), table.join("Ana")
    assert [side.room.yours for side in (table.host, first, second)] == [(0,), (1, 2), (3,)]
