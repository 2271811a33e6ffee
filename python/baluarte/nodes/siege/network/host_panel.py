"""Asks where to listen. No port is open until its button is pressed."""

from baluarte.app.siege.network.link import DEFAULT_PORT, PORTS, Address, parse_port
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.siege.network import connection
from baluarte.nodes.siege.network.enet_link import EVERY_NETWORK
from godot import Button, Control, Label, LineEdit, exposed

_LOOPBACK = "127.0.0.1"


@exposed
class HostPanel(Modal):
    _every_network = child(Button, "%EveryNetwork")
    _this_computer = child(Button, "%ThisComputer")
    _port = child(LineEdit, "%Port")
    _problem = child(Label, "%Problem")
    _cancel = child(Button, "%Cancel")
    _confirm = child(Button, "%Open")

    def _ready(self) -> None:
        super()._ready()
        self._port.text = str(DEFAULT_PORT)
        fields = [self._every_network, self._this_computer, self._port]
        focus_navigation.link_rows([fields, [self._cancel, self._confirm]])
        self._cancel.pressed.connect(self.close)
        self._confirm.pressed.connect(self._listen)

    def first_control(self) -> Control:
        return self._confirm

    def _listen(self) -> None:
        port = parse_port(self._port.text)
        where = _LOOPBACK if self._this_computer.button_pressed else EVERY_NETWORK
        if port is None:
            self._problem.text = tr("network.bad_port", least=str(PORTS[0]), most=str(PORTS[-1]))
        elif connection.host(Address(where, port)):
            self.close()
        else:
            self._problem.text = tr("network.port_taken", port=str(port))
