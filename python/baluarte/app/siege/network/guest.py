"""A guest's side: it knocks, follows the host, and knocks again if the line breaks."""

import secrets
from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias

from baluarte.app.siege.network import identity, limits, messages
from baluarte.app.siege.network.guest_session import GuestSession
from baluarte.app.siege.network.link import Connected, Link, Received
from baluarte.app.siege.network.messages import Begin, Breach, People, Person, Reason
from baluarte.app.siege.network.shared_session import log
from baluarte.app.siege.roster import Party, Roster, Seat

Ending: TypeAlias = Reason | Literal["bad-host", "lost", "unreachable"]
Dial: TypeAlias = Callable[[], Link | None]

_KNOCK_SECONDS = 6
_SECONDS_BETWEEN_KNOCKS = 1


class Guest:
    """Call `receive` before each tick and `send` after it, and keep `roster` current.

    `dial` opens a new link to the host, or gives None if it cannot. If that one is never answered,
    each of `other_dials` is tried in turn.
    """

    def __init__(
        self,
        dial: Dial,
        code: str,
        roster: Roster,
        now: float,
        other_dials: Iterable[Dial] = (),
        origin: bytes = b"",
    ) -> None:
        self.roster = roster
        self.room: messages.Room | None = None
        self.session: GuestSession | None = None
        self.ending: Ending | None = None
        self.version = identity.version()
        self.host_version = ""
        self._dial = dial
        self._other_dials = list(other_dials)
        self._origin = origin
        self._code = code
        self._ticket = secrets.token_bytes(messages.TICKET_BYTES)
        self._introduced: dict[str, Seat] = {}
        self._link: Link | None = None
        self._was_admitted = False
        self._begins = limits.Allowance(per_second=0.2, burst=5)
        self._restores = limits.Allowance(2 / limits.SECONDS_BETWEEN_SNAPSHOTS, burst=20)
        self._now = self._heard_at = self._sent_at = now
        self._knock()

    @property
    def is_cut_off(self) -> bool:
        return self._was_admitted and self._now - self._heard_at > limits.AWAY_SECONDS

    def receive(self, now: float) -> None:
        if self.ending:
            return
        self._now = now
        if self.session:
            self.session.now = now
        try:
            for arrival in self._link.poll() if self._link else ():
                if isinstance(arrival, Connected):
                    self._greet(arrival.peer)
                elif isinstance(arrival, Received):
                    self._read(arrival.data)
                else:
                    self._hang_up()
                if self._link is None:
                    break
            if self.session and self.session.is_broken:
                raise Breach("malformed")
        except Breach as breach:
            log.info("left the host: %s", breach.reason)
            self._end("bad-host")
        if not self.ending:
            self._mind_the_silence()

    def send(self, now: float) -> None:
        if self._link is None or self._peer is None or not self._is_admitted:
            return
        session = self.session
        is_playing = session is not None and not session.is_over
        if now - self._sent_at >= (
            limits.SECONDS_BETWEEN_SENDS if is_playing else limits.HEARTBEAT_SECONDS
        ):
            self._sent_at = now
            if session and (session.is_open or not is_playing):
                self._send(session.inputs(), reliable=False)
            if not (session and session.is_open and is_playing):
                self._send(messages.Introduce(self._people()), reliable=False)
            self._link.flush()

    def close(self) -> None:
        self._end("closed")

    def _people(self) -> People:
        seats = [seat for seat in self.roster.party if seat.is_local]
        self._introduced |= {seat.name: seat for seat in seats}
        return tuple(Person(s.name, self.roster.survivor(s.name).perks) for s in seats)

    def _knock(self) -> None:
        self._hang_up()
        self._link, self._knocked_at = self._dial(), self._now
        self._allowance = limits.message_allowance()

    def _hang_up(self) -> None:
        if self._link:
            self._link.close()
        self._link, self._is_admitted = None, False
        self._peer: int | None = None

    def _greet(self, peer: int) -> None:
        self._peer = peer
        self._send(
            messages.Hello(self.version, self._code, self._ticket, self._people(), self._origin)
        )

    def _mind_the_silence(self) -> None:
        silence, since_knock = self._now - self._heard_at, self._now - self._knocked_at
        if not self._was_admitted:
            if self._link is None or since_knock > _KNOCK_SECONDS:
                if self._other_dials:
                    self._dial = self._other_dials.pop(0)
                    self._knock()
                else:
                    self._end("unreachable")
        elif silence > limits.REJOIN_SECONDS:
            self._end("lost")
        elif self._link is None:
            if since_knock > _SECONDS_BETWEEN_KNOCKS:
                self._knock()
        elif min(silence, since_knock) > _KNOCK_SECONDS:
            self._knock()

    def _read(self, data: bytes) -> None:
        if not self._allowance.take(self._now):
            raise Breach("flooding")
        message = messages.decode(messages.FROM_HOST, data, messages.MAX_HOST_BYTES)
        if isinstance(message, messages.Farewell):
            self.host_version = message.version
            if message.reason == "silent" and self._was_admitted:
                self._hang_up()
            else:
                self._end(message.reason)
            return
        self._heard_at = self._now
        if isinstance(message, messages.Room):
            self.room = message
            self._is_admitted = self._was_admitted = True
        elif isinstance(message, Begin):
            self._begin(message)
            self._is_admitted = self._was_admitted = True
        elif self._is_admitted and self.session and message.match == self.session.begin.match:
            if isinstance(message, messages.Frames):
                self.session.accept(message)
            elif self._restores.take(self._now):
                self.session.restore(message.state)
            else:
                raise Breach("flooding")

    def _begin(self, begin: Begin) -> None:
        if not self._begins.take(self._now):
            raise Breach("flooding")
        if self.session and self.session.begin == begin:
            self.session.reconnect()
        else:
            self.session = GuestSession(begin, self._party_of(begin))
            self.session.now = self._now

    def _party_of(self, begin: Begin) -> Party:
        """Only players whom this game put forward can be seated here, and so earn anything."""
        party = [Seat("remote" if each.name else "bot", each.name) for each in begin.people]
        names = {party[seat].name for seat in begin.yours if seat < len(party)}
        if not names or len(names) < len(begin.yours) or not names <= self._introduced.keys():
            raise Breach("malformed")
        for seat in begin.yours:
            party[seat] = self._introduced[party[seat].name]
        return tuple(party)

    def _send(self, message: object, *, reliable: bool = True) -> None:
        if self._link and self._peer is not None:
            self._link.send(self._peer, messages.encode(message), reliable=reliable)

    def _end(self, ending: Ending) -> None:
        if not self.ending:
            self.ending = ending
            self._send(messages.Farewell("closed", self.version))
            self._hang_up()
