"""Asks for the host's address and code: typed, pasted or listed. Its keys serve a gamepad."""

from concurrent.futures import Future
from functools import partial
from typing import ClassVar

from baluarte.app.siege.network.identity import CODE_LENGTH, parse_code
from baluarte.app.siege.network.invitation import InvitationError, parse_addresses, read_invitation
from baluarte.app.siege.network.link import Address
from baluarte.app.siege.network.lookup import look_up
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, children
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.siege.network import connection
from baluarte.nodes.siege.network.nearby_rooms import NearbyRooms
from godot import (
    Button,
    Control,
    DisplayServer,
    GridContainer,
    InputEvent,
    Label,
    LineEdit,
    exposed,
)


@exposed
class JoinPanel(Modal):
    _last_typed: ClassVar[tuple[str, str]] = ("", "")

    _rooms = child(NearbyRooms, "%NearbyRooms")
    _paste = child(Button, "%Paste")
    _address = child(LineEdit, "%Address")
    _code = child(LineEdit, "%Code")
    _keys = child(GridContainer, "%Keys")
    _erase = child(Button, "%Erase")
    _problem = child(Label, "%Problem")
    _cancel = child(Button, "%Cancel")
    _confirm = child(Button, "%Connect")

    def _ready(self) -> None:
        super()._ready()
        self._shrink_to_fit()
        self._search: tuple[list[Future[list[Address]]], str] | None = None
        self._address.text, self._code.text = JoinPanel._last_typed
        for field in (self._address, self._code):
            field.caret_column = len(field.text)
            field.focus_entered.connect(partial(self._aim_keys, field))
        self._aim_keys(self._address)
        for key in children(self._keys, Button):
            key.pressed.connect(partial(self._type, key))
        self._link_focus()
        self._rooms.rearranged.connect(self._link_focus)
        self._rooms.chosen.connect(self._choose_room)
        self._paste.pressed.connect(self._paste_invitation)
        self._address.text_submitted.connect(lambda _text: self._leave_address())
        self._code.text_submitted.connect(lambda _text: self._join())
        self._cancel.pressed.connect(self.close)
        self._confirm.pressed.connect(self._join)

    def first_control(self) -> Control:
        return self._address

    def _input(self, event: InputEvent) -> None:
        """Whatever is not meant as an invitation is left to the field that has the focus."""
        if event.is_action_pressed("ui_paste") and self._read(DisplayServer.clipboard_get()):
            self.get_viewport().set_input_as_handled()

    def _link_focus(self) -> None:
        keys, across = children(self._keys, Button), self._keys.columns
        key_rows = [keys[first : first + across] for first in range(0, len(keys), across)]
        buttons = [self._cancel, self._paste, self._confirm]
        focus_navigation.link_rows(
            [*self._rooms.focus_rows(), [self._address, self._code], *key_rows, buttons]
        )

    def _choose_room(self, address: str) -> None:
        if address != self._address.text:
            self._fill(address, "")
        controls.focus(self._code)

    def _paste_invitation(self) -> None:
        if not self._read(DisplayServer.clipboard_get()):
            self._problem.text = tr("network.invitation.mistake.none")

    def _read(self, text: str) -> bool:
        """Fills in an invitation or tells its mistake. False if the text is not meant as one."""
        try:
            code, addresses = read_invitation(text)
        except InvitationError as error:
            if error.mistake == "none":
                return False
            self._problem.text = tr(f"network.invitation.mistake.{error.mistake}")
        else:
            self._fill(", ".join(map(str, addresses)), code)
            controls.focus(self._confirm)
        return True

    def _fill(self, address: str, code: str) -> None:
        self._search, self._problem.text = None, ""
        for field, text in ((self._address, address), (self._code, code)):
            field.text, field.caret_column = text, len(text)

    def _leave_address(self) -> None:
        if not self._read(self._address.text):
            controls.focus(self._code)

    def _aim_keys(self, field: LineEdit) -> None:
        self._field = field
        for each in (self._address, self._code):
            each.caret_force_displayed = each is field

    def _type(self, key: Button) -> None:
        if key.name == self._erase.name:
            self._field.delete_char_at_caret()
        else:
            self._field.insert_text_at_caret(key.text)

    def _join(self) -> None:
        was_invitation = self._read(self._address.text)
        JoinPanel._last_typed = self._address.text, self._code.text
        addresses, code = parse_addresses(self._address.text), parse_code(self._code.text)
        self._search = None
        if addresses is None:
            if not was_invitation:
                self._problem.text = tr("network.bad_address")
        elif code is None:
            self._problem.text = tr("network.bad_code", length=CODE_LENGTH)
        else:
            self._problem.text = tr("network.looking_up")
            self._search = [look_up(address) for address in addresses], code

    def _process(self, _delta: float) -> None:
        if self._search is None or self.is_queued_for_deletion():
            return
        found, code = self._search
        if not all(each.done() for each in found):
            return
        self._search = None
        if addresses := [address for each in found for address in each.result()]:
            connection.join(addresses, code)
            self.close()
        else:
            self._problem.text = tr("network.unknown_name")
