"""A host and its guests at one table, joined by a pretend network with a pretend clock."""

import heapq
import random
from itertools import count

from baluarte.app.session import Request
from baluarte.app.siege.network import messages
from baluarte.app.siege.network.guest import Guest
from baluarte.app.siege.network.host import Host
from baluarte.app.siege.network.link import Connected, Disconnected, Received
from baluarte.app.siege.roster import Roster, Seat
from baluarte_rules import mode_of
from baluarte_rules.siege import Hold, Perks

TICK = 1 / 60


class End:
    """One machine's link. `routes` gives, for each peer, the far end and its name for this one."""

    def __init__(self, table, address):
        self.table, self.address = table, address
        self.routes, self.inbox, self.last_reliable = {}, [], {}
        self.largest_unreliable = 0

    def poll(self):
        while self.inbox and self.inbox[0][0] <= self.table.now:
            arrival = heapq.heappop(self.inbox)[2]
            if arrival.peer in self.routes:
                if isinstance(arrival, Disconnected):
                    del self.routes[arrival.peer]
                yield arrival

    def send(self, peer, data, *, reliable):
        if not reliable:
            self.largest_unreliable = max(self.largest_unreliable, len(data))
        self.post(peer, Received(peer, data), reliable)

    def drop(self, peer):
        self.post(peer, Disconnected(peer), True)
        self.routes.pop(peer, None)

    def flush(self):
        pass

    def close(self):
        self.routes.clear()

    def post(self, peer, arrival, reliable):
        table, far = self.table, self.routes.get(peer)
        if far is None or table.cut & {self.address, far.address}:
            return
        due = table.now + table.delay + table.luck.uniform(0, table.jitter)
        while table.luck.random() < table.loss:
            if not reliable:
                return
            due += 2 * table.delay
        if reliable:
            due = self.last_reliable[peer] = max(due, self.last_reliable.get(peer, 0))
        heapq.heappush(far.inbox, (due, next(table.numbers), arrival))


def roster_of(*names, bots=0, **choices):
    party = [Seat("gamepad" if at else "keyboard", name) for at, name in enumerate(names)]
    return Roster(party=(*party, *[Seat("bot")] * bots), **choices)


class Table:
    def __init__(self, roster=None, delay=0.0, jitter=0.0, loss=0.0):
        self.delay, self.jitter, self.loss = delay, jitter, loss
        self.now, self.luck, self.numbers, self.cut = 100.0, random.Random(1), count(), set()
        self.end = End(self, "host")
        self.host = Host(self.end, roster or roster_of("Hana"))
        self.guests = []
        self.events = {}

    def dial(self, address):
        end, peer = End(self, address), next(self.numbers)
        end.routes[peer], self.end.routes[peer] = self.end, end
        end.post(peer, Connected(peer, address), True)
        self.end.post(peer, Connected(peer, "host"), True)
        end.peer = peer
        return end

    def join(self, *names, code=None, address=None, roster=None):
        """A guest's address is its first player's name."""
        address = address or names[0]
        roster = roster or roster_of(*names)
        guest = Guest(lambda: self.dial(address), code or self.host.code, roster, self.now)
        self.guests.append(guest)
        self.until(lambda: guest.room or guest.session or guest.ending)
        return guest

    def begin(self, stage="siege-yard", difficulty="normal", seed=1):
        session = self.host.begin(Request(stage=stage, difficulty=difficulty, seed=seed))
        self.until(lambda: session.match.tick)
        return session

    def tick(self):
        self.now += TICK
        for side in (self.host, *self.guests):
            side.receive(self.now)
            if side.session:
                self.events[side] = side.session.run(1)
            side.send(self.now)

    def run(self, seconds, each_tick=lambda: None):
        for _ in range(round(seconds / TICK)):
            each_tick()
            self.tick()

    def until(self, condition, seconds=20, each_tick=lambda: None):
        deadline = self.now + seconds
        while not condition():
            assert self.now < deadline
            each_tick()
            self.tick()

    def play(self, but=()):
        """Every person does what a bot would, from what their own machine shows."""
        for side in (self.host, *self.guests):
            session = side.session
            for seat in session.local_seats if session and not session.is_over else ():
                for command in mode_of("siege-yard").bot("expert", 1, seat).commands(session.match):
                    if isinstance(command, Hold):
                        session.hold(seat, command)
                    elif not isinstance(command, but):
                        session.order_for(seat, command)

    def agree(self, guest):
        """Whether the guest's state is what the host's was at that tick."""
        host, hashes = self.host.session.match, {}
        for _ in range(600):
            self.tick()
            hashes[host.tick] = host.hash()
            if guest.session.match.tick in hashes:
                return hashes[guest.session.match.tick] == guest.session.match.hash()
        return False


class ScriptedGuest:
    """A connection that says whatever a test gives it."""

    def __init__(self, table, address="scripted"):
        self.table, self.end, self.heard = table, table.dial(address), []

    def say(self, message):
        data = message if isinstance(message, bytes) else messages.encode(message)
        self.end.send(self.end.peer, data, reliable=True)
        return self

    def hello(self, name="Pip", code=None):
        ticket = self.table.luck.randbytes(messages.TICKET_BYTES)
        people = (messages.Person(name, Perks()),)
        self.say(
            messages.Hello(self.table.host.version, code or self.table.host.code, ticket, people)
        )
        self.table.run(0.3)
        return self

    @property
    def farewell(self):
        self.table.run(0.05)
        packets = [each.data for each in self.end.poll() if isinstance(each, Received)]
        self.heard += map(messages.FROM_HOST.decode, packets)
        return next((m.reason for m in self.heard if isinstance(m, messages.Farewell)), None)
