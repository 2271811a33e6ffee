"""In a network battle: who is being waited for, and whose place a bot is keeping."""

from baluarte.app.siege.network.guest import Guest
from baluarte.app.siege.network.guest_session import GuestSession
from baluarte.app.siege.network.host import Host
from baluarte.app.siege.network.shared_session import SharedSession
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.network import connection
from baluarte.nodes.siege.network.connection import ATTENDANTS, Connection
from baluarte.nodes.siege.space import shown_name
from godot import Label, exposed


@exposed
class NetworkStatus(BattlePart[SiegeBattle]):
    _text = child(Label, "%Notice")

    def _ready(self) -> None:
        self._restorations = 0
        if self.battle.session.is_shared:
            self.add_to_group(ATTENDANTS)

    def _exit_tree(self) -> None:
        session = self.battle.session
        if (
            Connection.current
            and Connection.current.side.session is session
            and not session.is_over
        ):
            connection.close()

    def refresh(self) -> None:
        session = self.battle.session
        if not isinstance(session, SharedSession):
            return
        if isinstance(session, GuestSession) and session.restorations != self._restorations:
            self._restorations = session.restorations
            self.battle.call_deferred("show_anew")
        notice = self._notice(session)
        if self.changed("notice", notice):
            self._text.text, self.visible = notice, bool(notice)

    def _notice(self, session: SharedSession) -> str:
        side = Connection.current.side if Connection.current else None
        if side is None or session.is_over:
            return ""
        if isinstance(side, Guest) and side.is_cut_off:
            return tr("network.reconnecting")
        if session.is_waiting:
            return tr("network.waiting")
        if not session.away:
            return ""
        text = tr(
            "network.away", names=", ".join(shown_name(session.party[n].name) for n in session.away)
        )
        return (
            f"{text}\n{tr('network.way_back', code=side.code)}" if isinstance(side, Host) else text
        )
