"""The open room: how to reach it, and who is in it."""

from baluarte.app.siege.network.host import Host
from baluarte.app.siege.network.link import Address
from baluarte.app.siege.network.messages import Room
from baluarte.app.siege.network.own_addresses import best_first
from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import child, children, find
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.siege.network import connection
from baluarte.nodes.siege.network.connection import Connection
from baluarte.nodes.siege.space import portrait, shown_name
from baluarte_rules.siege import CHARACTERS
from godot import IP, Button, Color, Control, Label, TextureRect, exposed, signal

_MOST_ADDRESSES = 3
_EMPTY_SEAT = Color(0.2, 0.15, 0.25, 0.7)


def _addresses(listening: Address) -> list[Address]:
    if listening.is_loopback:
        return [listening]
    own = best_first(IP.get_local_interfaces())
    return [Address(each, listening.port) for each in own[:_MOST_ADDRESSES]]


def _head_count(room: Room) -> int:
    return sum(bool(person.name) for person in room.people)


@exposed
class RoomPanel(Modal):
    started = signal()

    _invitation = child(Control, "%Invitation")
    _address = child(Label, "%RoomAddress")
    _code = child(Label, "%RoomCode")
    _match = child(Label, "%Match")
    _seats = child(Control, "%Seats")
    _status = child(Label, "%Status")
    _leave = child(Button, "%Leave")
    _back = child(Button, "%Choices")
    _start = child(Button, "%Begin")

    def _ready(self) -> None:
        super()._ready()
        self._shown: Room | None = None
        self._leave.pressed.connect(connection.close)
        self._back.pressed.connect(self.close)
        self._start.pressed.connect(self.started.emit)
        current = Connection.current
        if current and isinstance(current.side, Host):
            self._address.text = "\n".join(map(str, _addresses(current.address)))
            self._code.text = current.side.code
            self._leave.text = "network.stop_hosting"
            self._invitation.visible = self._start.visible = True

    def first_control(self) -> Control:
        return self._start if self._start.visible else self._back

    def _process(self, _delta: float) -> None:
        if Connection.current is None:
            self.close()
            return
        side = Connection.current.side
        if isinstance(side, Host):
            status = "all_here" if side.guest_count else "invite"
        else:
            status = (
                "reconnecting" if side.is_cut_off else "host_starts" if side.room else "calling"
            )
        self._status.text = f"network.{status}"
        if (room := side.room) and room != self._shown:
            if self._shown and (arrivals := _head_count(room) - _head_count(self._shown)):
                sound.play("siege_join" if arrivals > 0 else "siege_leave")
            self._shown = room
            self._show_room(room)

    def _show_room(self, room: Room) -> None:
        stage, difficulty = tr(f"stage.{room.stage}.name"), tr(f"difficulty.{room.difficulty}")
        self._match.text = tr("network.match", stage=stage, difficulty=difficulty)
        self._seats.show()
        for seat, card in enumerate(children(self._seats, Control)):
            person = room.people[seat] if seat < len(room.people) else None
            picture = find(card, TextureRect, "Column/Portrait")
            picture.texture = portrait(CHARACTERS[seat])
            picture.modulate = Color.WHITE if person else _EMPTY_SEAT
            name = (
                (shown_name(person.name) or tr("network.bot"))
                if person
                else tr("siege.lobby.empty")
            )
            points = tr("network.points", count=person.perks.spent) if person else ""
            find(card, Label, "Column/Name").text = name
            find(card, Label, "Column/Points").text = points
