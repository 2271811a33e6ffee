"""The open line to other machines. It outlives the lobby and the battle, and only those."""

import logging
import sys
import time
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from baluarte.app import files
from baluarte.app.session import Request
from baluarte.app.siege.network import identity
from baluarte.app.siege.network.guest import Guest
from baluarte.app.siege.network.guest_session import GuestSession
from baluarte.app.siege.network.host import Host
from baluarte.app.siege.network.link import Address
from baluarte.app.siege.network.shared_session import SharedSession, log
from baluarte.app.siege.roster import Roster
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte.nodes.siege.network import enet_link
from baluarte.nodes.siege.stored import lobby_party, roster
from godot import Node, exposed

ATTENDANTS = "network_attendants"
"""A scene with no node in this group has no use for the line, and closes it."""

_BEFORE_THE_BATTLE = -2


def _roster() -> Roster:
    return replace(roster(), party=lobby_party())


def host(address: Address) -> bool:
    link = enet_link.listen(address)
    if link is not None:
        _open(Host(link, _roster()), address)
    return link is not None


def join(addresses: list[Address], code: str) -> None:
    first, *others = (partial(enet_link.dial, address) for address in addresses)
    origin = identity.origin(files.home(), code)
    _open(Guest(first, code, _roster(), time.monotonic(), others, origin), addresses[0])


def close() -> None:
    if line := Connection.current:
        Connection.current = None
        line.side.close()
        line.queue_free()


def shared_session(request: Request) -> SharedSession | None:
    """The session for a stage that is opening, unless it is to be played on this machine alone."""
    side = Connection.current.side if Connection.current else None
    if side is None or request.recording or request.bot:
        return None
    if isinstance(side, Guest):
        return side.session
    return side.begin(request) if side.guest_count else None


def _ending_text(guest: Guest) -> str:
    return tr(f"network.ending.{guest.ending}", theirs=guest.host_version, ours=guest.version)


def _open(side: Host | Guest, address: Address) -> None:
    close()
    if not log.handlers:
        log.addHandler(logging.StreamHandler(sys.stdout))
        log.handlers[0].setFormatter(logging.Formatter("network: %(message)s"))
        log.setLevel(logging.INFO)
    Connection.current = Connection.new(side, address)
    game().add_child(Connection.current)


@exposed
class Connection(Node):
    current: ClassVar["Connection | None"] = None

    def __init__(self, side: Host | Guest, address: Address) -> None:
        self.side = side
        self.address = address
        self._opened: GuestSession | None = None
        self._is_opening = False

    def _ready(self) -> None:
        self.process_physics_priority = _BEFORE_THE_BATTLE
        self.get_tree().scene_changed.connect(self._notice_scene)
        game().quitting.connect(self._close)

    def _physics_process(self, _delta: float) -> None:
        if Connection.current is self:
            self.side.receive(time.monotonic())

    def _process(self, _delta: float) -> None:
        side = self.side
        if Connection.current is not self:
            return
        side.roster = _roster()
        side.send(time.monotonic())
        if isinstance(side, Guest) and not self._is_opening:
            self._follow(side)

    def _follow(self, guest: Guest) -> None:
        session = guest.session
        if session is not None and session is not self._opened and not guest.ending:
            self._opened, self._is_opening = session, True
            game().play(session.request)
        elif guest.ending and not (session and session.is_open and session.has_frames):
            close()
            text, scene = _ending_text(guest), self.get_tree().current_scene
            if guest.ending == "unreachable" and ":" in self.address.host:
                text += "\n" + tr("network.only_ipv6")
            if self._opened and not self._opened.is_over:
                leave = partial(game().go, "siege/menus/lobby")
                text += "\n" + tr("network.progress_kept")
                Dialog.ask(
                    scene, "network.ended", text, Choice("common.ok", leave, "PrimaryButton")
                )
            else:
                Dialog.tell(scene, "network.ended" if guest.room else "network.not_joined", text)

    def _notice_scene(self) -> None:
        self._is_opening = False
        if self.get_tree().get_first_node_in_group(ATTENDANTS) is None:
            self._close()

    def _close(self) -> None:
        if Connection.current is self:
            close()
