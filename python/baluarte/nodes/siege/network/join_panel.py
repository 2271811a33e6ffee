"""Asks for the host's address and code. Its keys serve a gamepad, or a mouse alone."""

from functools import partial
from typing import ClassVar

from baluarte.app.siege.network.identity import CODE_LENGTH, parse_code
from baluarte.app.siege.network.link import is_ip, parse_address
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, children
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.siege.network import connection
from godot import IP, Button, Control, GridContainer, Label, LineEdit, exposed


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
        if address is None:
            self._problem.text = tr("network.bad_address")
        elif code is None:
            self._problem.text = tr("network.bad_code", length=CODE_LENGTH)
        elif found := address.host if is_ip(address.host) else IP.resolve_hostname(address.host):
            connection.join(address._replace(host=found), code)
            self.close()
        else:
            self._problem.text = tr("network.unknown_name")
