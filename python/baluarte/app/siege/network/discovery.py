"""Rooms that announce themselves on the local network, and the list of those that were heard.

Anyone can send an announcement, so it is only a hint of where to knock. It never holds the code.
"""

import socket
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, msgpack

from baluarte.app.siege.network import messages
from baluarte.app.siege.network.host import Host
from baluarte.app.siege.network.link import PORTS, Address
from baluarte.app.siege.roster import MAX_NAME_LENGTH, MAX_SEATS, clean_name
from baluarte_rules.siege import DIFFICULTIES, STAGES

PORT = 24816
THIS_COMPUTER = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
_BROADCAST = "255.255.255.255"
_SECONDS_BETWEEN = 1
_SECONDS_LISTED = 4
_MOST_BYTES = 512
_MOST_A_POLL = 64
_MOST_ROOMS = 16
_MOST_FROM_ONE_ADDRESS = 4

_Word = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z.+-]{1,40}\Z")]


class Announcement(Struct, frozen=True, array_like=True, tag="baluarte-room"):
    """Later versions may add fields at the end, so that this one still lists their rooms."""

    version: _Word
    port: Annotated[int, Meta(ge=PORTS[0], le=PORTS[-1])]
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
    stage: _Word
    difficulty: _Word
    people: Annotated[int, Meta(ge=1, le=MAX_SEATS)]
    is_under_way: bool

    def __post_init__(self) -> None:
        if clean_name(self.name) != self.name:
            raise ValueError("no such player")


class ListedRoom(NamedTuple):
    address: Address
    announcement: Announcement


_DECODER = msgpack.Decoder(Announcement)


def announcement_of(host: Host, port: int) -> Announcement:
    room = host.room
    people = sum(bool(person.name) for person in room.people)
    is_under_way = host.session is not None and not host.session.is_over
    return Announcement(
        host.version, port, room.people[0].name, room.stage, room.difficulty, people, is_under_way
    )


class Announcer:
    """Tells the network of each of the room's addresses. A room on loopback tells only itself."""

    def __init__(self, host: Host, addresses: Sequence[Address], port: int = PORT) -> None:
        self.is_failing = False
        self._host, self._addresses, self._port = host, addresses, port
        self._sent_at = float("-inf")

    def send(self, now: float) -> None:
        if now - self._sent_at >= _SECONDS_BETWEEN:
            self._sent_at = now
            self.is_failing = sum(map(self._send_from, self._addresses)) == 0

    def _send_from(self, address: Address) -> bool:
        data = messages.encode(announcement_of(self._host, address.port))
        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, not address.is_loopback)
            sender.bind((address.host, 0))  # Otherwise the system picks one network of several.
            sender.sendto(data, (THIS_COMPUTER if address.is_loopback else _BROADCAST, self._port))
            return True
        return False


class RoomList:
    """Listens until it is closed, and sends nothing. Raises OSError if the port is taken."""

    def __init__(self, where: str, version: str, port: int = PORT) -> None:
        self._version = version
        self._heard: dict[Address, tuple[Announcement, float]] = {}
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        try:
            self._socket.bind((where, port))
        except OSError:
            self.close()
            raise
        self._socket.setblocking(False)

    def rooms(self, now: float) -> list[ListedRoom]:
        """In the order first heard, so that none moves under the pointer as another opens."""
        self._heard = {
            at: each for at, each in self._heard.items() if now - each[1] < _SECONDS_LISTED
        }
        for _ in range(_MOST_A_POLL):
            try:
                data, (sender, _) = self._socket.recvfrom(2**16)
                announcement = messages.decode(_DECODER, data, _MOST_BYTES)
            except messages.Breach:
                continue
            except OSError:  # Nothing more has come.
                break
            address = Address(sender, announcement.port)
            if self._is_possible(announcement) and self._has_place_for(address):
                self._heard[address] = announcement, now
        return [ListedRoom(address, heard) for address, (heard, _) in self._heard.items()]

    def close(self) -> None:
        self._socket.close()

    def _is_possible(self, heard: Announcement) -> bool:
        is_known = heard.stage in STAGES and heard.difficulty in DIFFICULTIES
        return is_known or heard.version != self._version

    def _has_place_for(self, address: Address) -> bool:
        from_there = sum(each.host == address.host for each in self._heard)
        return address in self._heard or (
            len(self._heard) < _MOST_ROOMS and from_there < _MOST_FROM_ONE_ADDRESS
        )
