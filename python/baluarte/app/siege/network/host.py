"""The host's room: who is let in, and what each guest is told."""

from dataclasses import dataclass, field
from secrets import compare_digest

from msgspec import structs

from baluarte.app.session import Request
from baluarte.app.siege.network import identity, limits, messages
from baluarte.app.siege.network.feed import Feed
from baluarte.app.siege.network.host_session import HostSession
from baluarte.app.siege.network.link import Connected, Link, Received
from baluarte.app.siege.network.messages import Breach, Hello, People, Person, Reason
from baluarte.app.siege.network.shared_session import log
from baluarte.app.siege.roster import MAX_SEATS, Roster, Seat
from baluarte_rules.siege import SiegeMatch, start, usual_perks

_STRANGERS_FROM_ONE_ADDRESS = 4


@dataclass(eq=False)
class _Member:
    """An admitted guest. It outlives its connection while it has seats in the match."""

    ticket: bytes
    people: People
    origin: bytes
    peer: int | None = None
    feed: Feed | None = None
    heard_at: float = 0
    allowance: limits.Allowance = field(default_factory=limits.message_allowance)


class Host:
    """Call `receive` before each tick and `send` after it, and keep `roster` current."""

    def __init__(self, link: Link, roster: Roster) -> None:
        self.roster = roster
        self.version = identity.version()
        self.code = identity.new_code()
        self.session: HostSession | None = None
        self._link = link
        self._members: list[_Member] = []
        self._strangers: dict[int, tuple[str, float]] = {}
        self._guesses = limits.Guesses()
        self._match_number = 0
        self._now = self._sent_at = self._room_sent_at = 0.0

    @property
    def guest_count(self) -> int:
        return sum(len(member.people) for member in self._present())

    @property
    def room(self) -> messages.Room:
        own = tuple(range(len(self._own_seats())))
        return messages.Room(self.roster.stage, self.roster.difficulty, self._people(), own)

    def _people(self) -> People:
        """The next match's seats: this screen's people, the guests, then any bots left over."""
        roster = self.roster
        people = [Person(s.name, roster.survivor(s.name).perks) for s in self._own_seats()]
        people += [person for member in self._present() for person in member.people]
        bot = Person("", usual_perks(max((each.perks.spent for each in people), default=0)))
        bots = [bot for seat in roster.party if seat.control == "bot"]
        return tuple([*people, *bots[self.guest_count :]][:MAX_SEATS])

    def begin(self, request: Request) -> HostSession:
        self._make_room()
        self._members = self._present()
        people, party = self._people(), self._own_seats()
        for member in self._members:
            names = tuple(person.name for person in member.people)
            member.feed = Feed(tuple(range(len(party), len(party) + len(names))), names)
            party += [Seat("remote", name) for name in names]
        party += [Seat("bot")] * (len(people) - len(party))

        def begin_match(seed: int) -> SiegeMatch:
            perks = [person.perks for person in people]
            return start(request.stage, seed, request.difficulty, perks, self.roster.boss)

        feeds = [member.feed for member in self._members if member.feed]
        self.session = HostSession(request, begin_match, tuple(party), feeds)
        self.session.notice_time(self._now)
        self._match_number += 1
        for member in self._members:
            self._send_begin(member)
        self._link.flush()
        return self.session

    def receive(self, now: float) -> None:
        self._now = now
        for arrival in self._link.poll():
            if isinstance(arrival, Connected):
                self._meet(arrival)
            elif isinstance(arrival, Received):
                try:
                    self._read(arrival)
                except Breach as breach:
                    self._drop(arrival.peer, breach.reason)
            else:
                self._forget(arrival.peer)
        for peer, (_, since) in list(self._strangers.items()):
            if now - since > limits.GREETING_SECONDS:
                self._drop(peer, "silent")
        for member in self._present():
            if now - member.heard_at > limits.SILENCE_SECONDS:
                self._drop(member.peer, "silent")
        if self.session:
            self.session.notice_time(now)

    def send(self, now: float) -> None:
        if now - self._sent_at < limits.SECONDS_BETWEEN_SENDS:
            return
        self._sent_at = now
        if not self._is_under_way() and now - self._room_sent_at >= limits.HEARTBEAT_SECONDS:
            self._room_sent_at = now
            self._make_room()
            first = len(self._own_seats())
            for member in self._present():
                yours = tuple(range(first, first + len(member.people)))
                self._send(member.peer, structs.replace(self.room, yours=yours), reliable=False)
                first += len(member.people)
        for member in self._present():
            if self.session and member.feed:
                self._send_frames(member, member.feed, self.session)
        self._link.flush()

    def close(self) -> None:
        for member in self._present():
            self._send(member.peer, messages.Farewell("closed", self.version))
        self._link.close()

    def _own_seats(self) -> list[Seat]:
        return [seat for seat in self.roster.party if seat.is_local]

    def _present(self) -> list[_Member]:
        return [member for member in self._members if member.peer is not None]

    def _is_under_way(self) -> bool:
        return self.session is not None and not self.session.is_over

    def _free_seats(self) -> int:
        return MAX_SEATS - len(self._own_seats()) - self.guest_count

    def _make_room(self) -> None:
        while self._free_seats() < 0:
            self._drop(self._present()[-1].peer, "full")

    def _meet(self, stranger: Connected) -> None:
        others = sum(address == stranger.address for address, _ in self._strangers.values())
        self._strangers[stranger.peer] = stranger.address, self._now
        if others >= _STRANGERS_FROM_ONE_ADDRESS:
            self._drop(stranger.peer, "flooding")

    def _read(self, packet: Received) -> None:
        if packet.peer in self._strangers:
            self._admit(packet)
            return
        member = next((each for each in self._members if each.peer == packet.peer), None)
        if member is None:
            return
        if not member.allowance.take(self._now):
            raise Breach("flooding")
        message = messages.decode(messages.FROM_GUEST, packet.data, messages.MAX_GUEST_BYTES)
        member.heard_at = self._now
        if isinstance(message, messages.Farewell):
            self._drop(packet.peer, "closed")
        elif isinstance(message, messages.Introduce):
            _require_names(message.people)
            if not self._is_under_way():
                if len(message.people) - len(member.people) > self._free_seats():
                    raise Breach("full")
                member.people = message.people
        elif self.session and member.feed and message.match == self._match_number:
            member.feed.accept(message, self.session.match.tick, self._now)

    def _admit(self, packet: Received) -> None:
        limit = messages.MAX_GUEST_BYTES
        if messages.decode(messages.GREETING, packet.data, limit).version != self.version:
            raise Breach("version")
        hello = messages.decode(messages.HELLO, packet.data, limit)
        _require_names(hello.people)
        member = next((m for m in self._members if compare_digest(m.ticket, hello.ticket)), None)
        if member is None:
            self._check_code(hello, self._strangers[packet.peer][0])
            member = self._member_for(hello)
        self._drop(member.peer, "closed")
        if member not in self._members:
            self._members.append(member)
        del self._strangers[packet.peer]
        member.peer, member.ticket, member.heard_at = packet.peer, hello.ticket, self._now
        log.info("admitted %s", ", ".join(person.name for person in hello.people))
        if self.session and member.feed:
            member.feed.reconnect(self.session.match.tick)
            self._send_begin(member)

    def _check_code(self, hello: Hello, address: str) -> None:
        if self._guesses.bars(address, self._now):
            raise Breach("too-many-tries")
        if not compare_digest(hello.code.encode(), self.code.encode()):
            self._guesses.note(address, self._now)
            raise Breach("wrong-code")

    def _member_for(self, hello: Hello) -> _Member:
        """In mid-match, only a game that was restarted and whose players' seats stand empty."""
        if self._is_under_way():
            names = tuple(person.name for person in hello.people)
            namesakes = [m for m in self._members if m.feed and m.feed.names == names]
            for member in namesakes:
                is_gone = member.peer is None or self._now - member.heard_at > limits.AWAY_SECONDS
                # Names that nobody shares are enough, so that one can go on at another computer.
                if is_gone and (len(namesakes) == 1 or compare_digest(member.origin, hello.origin)):
                    return member
            raise Breach("under-way")
        if len(hello.people) > self._free_seats():
            raise Breach("full")
        return _Member(hello.ticket, hello.people, hello.origin)

    def _send_begin(self, member: _Member) -> None:
        if self.session and member.feed:
            setup = self.session.siege.setup
            seats = zip(self.session.party, setup.perks, strict=True)
            people = tuple(Person(seat.name, perks) for seat, perks in seats)
            match = self._match_number, setup.stage, setup.difficulty, setup.seed, setup.boss
            self._send(member.peer, messages.Begin(*match, people, member.feed.seats))

    def _send_frames(self, member: _Member, feed: Feed, session: HostSession) -> None:
        tick = session.match.tick
        frames = session.frames_since(feed.has_tick)
        is_rested = self._now - feed.restored_at >= limits.SECONDS_BETWEEN_SNAPSHOTS
        is_listening = self._now - member.heard_at <= limits.AWAY_SECONDS
        if (feed.wants_snapshot or frames is None) and is_rested and is_listening:
            self._send(
                member.peer, messages.Restore(self._match_number, session.state_for_guests())
            )
            feed.note_snapshot(tick, self._now)
        elif frames or not session.is_over:
            progress = self._match_number, feed.has_step, session.away, feed.has_tick
            self._send(member.peer, messages.Frames(*progress, frames or ()), reliable=False)

    def _send(self, peer: int | None, message: object, *, reliable: bool = True) -> None:
        if peer is not None:
            self._link.send(peer, messages.encode(message), reliable=reliable)

    def _drop(self, peer: int | None, reason: Reason) -> None:
        if peer is not None:
            log.info("dropped a connection: %s", reason)
            self._send(peer, messages.Farewell(reason, self.version))
            self._link.drop(peer)
            self._forget(peer)

    def _forget(self, peer: int) -> None:
        self._strangers.pop(peer, None)
        for member in self._present():
            if member.peer == peer:
                member.peer = None
                if member.feed:
                    member.feed.heard_at = float("-inf")
                else:
                    self._members.remove(member)


def _require_names(people: People) -> None:
    names = {person.name for person in people}
    if "" in names or len(names) < len(people):
        raise Breach("malformed")
