"""The rooms that announce themselves. No port is open until the player says where to look."""

import time
from functools import partial
from typing import ClassVar

from baluarte.app.siege.network import discovery, identity
from baluarte.app.siege.network.discovery import Announcement, ListedRoom, RoomList
from baluarte.app.siege.network.link import Address
from baluarte.app.siege.roster import MAX_SEATS
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, find, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.siege.space import shown_name
from godot import Button, Control, Label, VBoxContainer, exposed, signal


@exposed
class NearbyRooms(VBoxContainer):
    chosen = signal("address")
    rearranged = signal()

    _last_looked: ClassVar[str | None] = None

    _network = child(Button, "%LookOnNetwork")
    _computer = child(Button, "%LookOnComputer")
    _row = child(Control, "%RoomCards")
    _hint = child(Label, "%NoRooms")

    def _ready(self) -> None:
        self._list: RoomList | None = None
        self._cards: dict[Address, Button] = {}
        self._shown: list[ListedRoom] = []
        self._version = identity.version()
        self._buttons = {
            discovery.EVERY_NETWORK: self._network,
            discovery.THIS_COMPUTER: self._computer,
        }
        for where, button in self._buttons.items():
            button.toggled.connect(partial(self._toggle, where))
        self._look(NearbyRooms._last_looked)

    def _exit_tree(self) -> None:
        self._stop_listening()

    def _process(self, _delta: float) -> None:
        rooms = self._list.rooms(time.monotonic()) if self._list else []
        if rooms != self._shown:
            self._shown = rooms
            self._show(rooms)

    def focus_rows(self) -> list[list[Control]]:
        rows: list[list[Control]] = [[*self._buttons.values()], [*self._cards.values()]]
        return [row for row in rows if row]

    def _toggle(self, where: str, is_on: bool) -> None:
        self._look(where if is_on else None)

    def _look(self, where: str | None) -> None:
        self._stop_listening()
        self._hint.text = tr("network.rooms.none_yet" if where else "network.rooms.choose")
        try:
            self._list = RoomList(where, self._version) if where else None
        except OSError:
            self._hint.text = tr("network.port_taken", port=str(discovery.PORT))
            where = None
        NearbyRooms._last_looked = where
        for place, button in self._buttons.items():
            button.set_pressed_no_signal(place == where)

    def _stop_listening(self) -> None:
        if self._list:
            self._list.close()
        self._list = None

    def _show(self, rooms: list[ListedRoom]) -> None:
        for gone in self._cards.keys() - {room.address for room in rooms}:
            card = self._cards.pop(gone)
            if card.has_focus():
                controls.focus(self._network)
            card.queue_free()
        for address, heard in rooms:
            if address not in self._cards:
                self._cards[address] = spawn("siege/network/room_card", Button, self._row)
                self._cards[address].pressed.connect(partial(self.chosen.emit, str(address)))
            lines = {
                "Owner": shown_name(heard.name),
                "Playing": self._playing(heard),
                "Where": tr("network.rooms.where", address=str(address), count=heard.people),
            }
            for name, text in lines.items():
                find(self._cards[address], Label, f"%{name}").text = text
        self._hint.visible = not rooms
        self.rearranged.emit()

    def _playing(self, heard: Announcement) -> str:
        if heard.version != self._version:
            return tr("network.rooms.other_version")
        if heard.is_under_way:
            return tr("network.rooms.under_way")
        if heard.people == MAX_SEATS:
            return tr("network.rooms.full")
        stage, difficulty = tr(f"stage.{heard.stage}.name"), tr(f"difficulty.{heard.difficulty}")
        return tr("network.match", stage=stage, difficulty=difficulty)
