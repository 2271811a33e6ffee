"""Asks for the host's address and code. Its keys serve a gamepad, or a mouse alone."""

from concurrent.futures import Future
from functools import partial
from typing import ClassVar

from baluarte.app.siege.network.identity import CODE_LENGTH, parse_code
from baluarte.app.siege.network.link import Address, parse_address
from baluarte.app.siege.network.lookup import look_up
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, children
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.siege.network import connection
from godot import Button, Control, GridContainer, Label, LineEdit, exposed


@exposed
class JoinPanel(Modal):
    _last_typed: ClassVar[tuple[str, str]] = ("", "")

    _address = child(LineEdit, "%Address")
    _code = child(LineEdit, "%Code")
    _keys = child(GridContainer, "%Keys")
    _erase = child(Button, "%Erase")
    _problem = child(Label, "%Problem")
    _cancel = child(Button, "%Cancel")
    _confirm = child(Button, "%Connect")

    def _ready(self) -> None:
        super()._ready()
        self._search: tuple[Future[list[Address]], str] | None = None
        self._address.text, self._code.text = JoinPanel._last_typed
        for field in (self._address, self._code):
            field.caret_column = len(field.text)
            field.focus_entered.connect(partial(self._aim_keys, field))
        self._aim_keys(self._address)
        keys, across = children(self._keys, Button), self._keys.columns
        for key in keys:
            key.pressed.connect(partial(self._type, key))
        key_rows = [keys[first : first + across] for first in range(0, len(keys), across)]
        focus_navigation.link_rows(
            [[self._address, self._code], *key_rows, [self._cancel, self._confirm]]
        )
        self._address.text_submitted.connect(lambda _text: controls.focus(self._code))
        self._code.text_submitted.connect(lambda _text: self._join())
        self._cancel.pressed.connect(self.close)
        self._confirm.pressed.connect(self._join)

    def first_control(self) -> Control:
        return self._address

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
        JoinPanel._last_typed = self._address.text, self._code.text
        address, code = parse_address(self._address.text), parse_code(self._code.text)
        self._search = None
        if address is None:
            self._problem.text = tr("network.bad_address")
        elif code is None:
            self._problem.text = tr("network.bad_code", length=CODE_LENGTH)
        else:
            self._problem.text = tr("network.looking_up")
            self._search = look_up(address), code

    def _process(self, _delta: float) -> None:
        if self._search is None or not self._search[0].done() or self.is_queued_for_deletion():
            return
        (found, code), self._search = self._search, None
        if addresses := found.result():
            connection.join(addresses, code)
            self.close()
        else:
            self._problem.text = tr("network.unknown_name")
