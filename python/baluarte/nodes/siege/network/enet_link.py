"""Raw packets over the engine's ENet. Nothing here decodes them, so no object can arrive."""

from collections.abc import Iterator

from baluarte.app.siege.network.limits import SILENCE_SECONDS
from baluarte.app.siege.network.link import Address, Arrival, Connected, Disconnected, Received
from godot import OK, ENetConnection, ENetPacketPeer

EVERY_NETWORK = "*"

_MOST_CONNECTIONS = 32
_MOST_EVENTS_A_POLL = 256
_CHANNELS = 1
_TIMEOUT_MS = (SILENCE_SECONDS + 5) * 1000
_THROTTLE_INTERVAL_MS = 5000
_UNRELIABLE = ENetPacketPeer.FLAG_UNSEQUENCED | ENetPacketPeer.FLAG_UNRELIABLE_FRAGMENT


def listen(address: Address) -> "EnetLink | None":
    """None if the port cannot be opened."""
    connection = ENetConnection.new()
    status = connection.create_host_bound(*address, _MOST_CONNECTIONS, _CHANNELS)
    return EnetLink(connection) if status == OK else None


def dial(address: Address) -> "EnetLink | None":
    """Its one connection is to the host, so nobody else can make another."""
    connection = ENetConnection.new()
    if address.is_loopback:
        status = connection.create_host_bound(address.host, 0, 1, _CHANNELS)
    else:
        status = connection.create_host(1, _CHANNELS)
    if status != OK or connection.connect_to_host(*address, _CHANNELS) is None:
        return None
    return EnetLink(connection)


class EnetLink:
    def __init__(self, connection: ENetConnection) -> None:
        self._connection: ENetConnection | None = connection
        self._peers: dict[int, ENetPacketPeer] = {}

    def poll(self) -> Iterator[Arrival]:
        for _ in range(_MOST_EVENTS_A_POLL):
            if self._connection is None:
                return
            kind, peer, *_rest = self._connection.service()
            if kind in (ENetConnection.EVENT_NONE, ENetConnection.EVENT_ERROR):
                return
            number = peer.get_instance_id()
            if kind == ENetConnection.EVENT_CONNECT:
                # A game that is loading answers nothing, and a thinned stream would only lag more.
                peer.set_timeout(0, _TIMEOUT_MS, _TIMEOUT_MS)
                peer.throttle_configure(_THROTTLE_INTERVAL_MS, peer.PACKET_THROTTLE_SCALE, 0)
                self._peers[number] = peer
                yield Connected(number, peer.get_remote_address())
            elif kind == ENetConnection.EVENT_RECEIVE:
                data = bytes(peer.get_packet())
                if number in self._peers:
                    yield Received(number, data)
            else:
                self._peers.pop(number, None)
                yield Disconnected(number)

    def send(self, peer: int, data: bytes, *, reliable: bool) -> None:
        end = self._peers.get(peer)
        if end is not None and end.get_state() == end.STATE_CONNECTED:
            end.send(0, data, end.FLAG_RELIABLE if reliable else _UNRELIABLE)

    def drop(self, peer: int) -> None:
        end = self._peers.pop(peer, None)
        if end is not None and end.is_active():
            end.peer_disconnect_later()

    def flush(self) -> None:
        if self._connection is not None:
            self._connection.flush()

    def close(self) -> None:
        if self._connection is not None:
            self._connection.flush()
            self._connection.destroy()
        self._connection = None
        self._peers.clear()
