"""Host and Join in Siege's lobby, or, while a room is open, the way back into it."""

from baluarte.app.siege.network.guest import Guest
from baluarte.app.siege.network.host import Host
from baluarte.nodes.common.lookup import child, find, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.siege.network.connection import ATTENDANTS, Connection
from baluarte.nodes.siege.network.host_panel import HostPanel
from baluarte.nodes.siege.network.join_panel import JoinPanel
from baluarte.nodes.siege.network.room_panel import RoomPanel
from godot import Button, HBoxContainer, exposed, signal


@exposed
class LobbyButtons(HBoxContainer):
    rearranged = signal()

    _host = child(Button, "%Host")
    _join = child(Button, "%Join")
    _room = child(Button, "%Room")

    def _ready(self) -> None:
        self.add_to_group(ATTENDANTS)
        self._start = find(self.owner, Button, "%Start")
        self._is_open = False
        self._host.pressed.connect(lambda: self._ask("siege/network/host", HostPanel))
        self._join.pressed.connect(lambda: self._ask("siege/network/join", JoinPanel))
        self._room.pressed.connect(self._show_room)

    def _process(self, _delta: float) -> None:
        side = Connection.current.side if Connection.current else None
        if isinstance(side, Host):
            self._room.text = tr("network.hosting", count=side.guest_count)
        elif side:
            self._room.text = tr("network.joined")
        if self._is_open != (side is not None):
            self._is_open = self._room.visible = side is not None
            self._host.visible = self._join.visible = side is None
            self._start.disabled = isinstance(side, Guest)
            self.rearranged.emit()

    def _ask(self, scene: str, kind: type[HostPanel | JoinPanel]) -> None:
        spawn(scene, kind, self.owner).closed.connect(self._show_room)

    def _show_room(self) -> None:
        if Connection.current:
            spawn("siege/network/room", RoomPanel, self.owner).started.connect(
                self._start.pressed.emit
            )
