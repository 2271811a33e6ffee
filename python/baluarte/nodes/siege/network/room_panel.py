"""The open room: how to reach it, and who is in it."""

from baluarte.app.siege.network.discovery import Announcer
from baluarte.app.siege.network.host import Host
from baluarte.app.siege.network.invitation import Invitation
from baluarte.app.siege.network.link import Address
from baluarte.app.siege.network.messages import Room
from baluarte.app.siege.network.own_addresses import best_first
from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import child, children, find
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.siege.network import connection
from baluarte.nodes.siege.network.announcing import Announcing
from baluarte.nodes.siege.network.connection import Connection
from baluarte.nodes.siege.space import portrait, shown_name
from baluarte_rules.siege import CHARACTERS
from godot import IP, Button, Color, Control, DisplayServer, Label, TextureRect, exposed, signal

_MOST_ADDRESSES = 3
_EMPTY_SEAT = Color(0.2, 0.15, 0.25, 0.7)


def _addresses(listening: Address) -> list[Address]:
    if listening.is_loopback:
        return [listening]
    own = best_first(IP.get_local_interfaces())
    return [Address(each, listening.port) for each in own[:_MOST_ADDRESSES]]


def _head_count(room: Room) -> int:
    return sum(bool(person.name) for person in room.people)


def _list_room(host: Host, addresses: list[Address], is_listed: bool) -> None:
    if line := Connection.current:
        for each in children(line, Announcing):
            each.queue_free()
        if is_listed:
            line.add_child(Announcing.new(Announcer(host, addresses)))


def _mark(room: Room, seat: int) -> str:
    if seat in room.yours:
        return tr("network.mark.you" if seat else "network.mark.both")
    return "" if seat else tr("network.mark.host")


@exposed
class RoomPanel(Modal):
    started = signal()

    _invitation = child(Control, "%Invitation")
    _address = child(Label, "%RoomAddress")
    _code = child(Label, "%RoomCode")
    _copy = child(Button, "%Copy")
    _announce = child(Button, "%Announce")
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
            self._show_hosts_part(current, current.side)

    def _show_hosts_part(self, line: Connection, host: Host) -> None:
        addresses = _addresses(line.address)
        self._address.text = "\n".join(map(str, addresses))
        self._code.text = host.code
        self._leave.text = "network.stop_hosting"
        self._invitation.visible = self._start.visible = True
        self._copy.pressed.connect(lambda: self._copy_out(Invitation(host.code, addresses)))
        self._announce.button_pressed = bool(children(line, Announcing))
        self._announce.toggled.connect(lambda is_on: _list_room(host, addresses, is_on))
        buttons = [self._leave, self._back, self._start]
        focus_navigation.link_rows([[self._copy], [self._announce], buttons])

    def _copy_out(self, invitation: Invitation) -> None:
        DisplayServer.clipboard_set(tr("network.invitation.text", invitation=str(invitation)))
        self._copy.text = "network.invitation.copied"

    def first_control(self) -> Control:
        return self._start if self._start.visible else self._back

    def _process(self, _delta: float) -> None:
        if Connection.current is None:
            self.close()
            return
        side = Connection.current.side
        if isinstance(side, Host):
            status = "all_here" if side.guest_count else "invite"
            for each in children(Connection.current, Announcing):
                if each.announcer.is_failing:
                    status = "rooms.not_announced"
                elif not side.guest_count:
                    status = "rooms.announced"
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
            find(card, Label, "Column/Mark").text = _mark(room, seat)
