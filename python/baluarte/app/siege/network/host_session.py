"""The host's match: it puts everyone's inputs in one order, and keeps the frames for guests."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from typing import cast

from baluarte.app.session import Request
from baluarte.app.siege.network import limits
from baluarte.app.siege.network.feed import Feed
from baluarte.app.siege.network.messages import MAX_FRAMES, Frame, Order, pack, unpack
from baluarte.app.siege.network.shared_session import SharedSession
from baluarte.app.siege.roster import Party
from baluarte_rules import Command, Event, mode_of
from baluarte_rules.siege import Hold, SiegeMatch

_HASH_EVERY_TICKS = 30
_STAND_IN = "expert"


class HostSession(SharedSession):
    def __init__(
        self, request: Request, start: Callable[[int], SiegeMatch], party: Party, feeds: list[Feed]
    ) -> None:
        super().__init__(request, start, party)
        self._feeds = feeds
        self._frames: deque[Frame] = deque(maxlen=limits.FRAMES_KEPT)
        self._commands: list[tuple[int, int | Order]] = []
        self._now = 0.0
        self._opened_at: float | None = None
        setup = self.siege.setup
        self._stand_ins = [
            mode_of(setup.stage).bot(_STAND_IN, setup.seed, seat) for seat in range(len(party))
        ]
        self._state_before_orders = b""

    @property
    def is_waiting(self) -> bool:
        if self.match.tick or all(feed.has_spoken for feed in self._feeds):
            return False
        return self._opened_at is None or self._now - self._opened_at < limits.LOADING_SECONDS

    def notice_time(self, now: float) -> None:
        self._now = now
        silent = [feed for feed in self._feeds if now - feed.heard_at > limits.AWAY_SECONDS]
        self.away = tuple(seat for feed in silent for seat in feed.seats if self.match.tick)

    def frames_since(self, tick: int) -> tuple[Frame, ...] | None:
        """As many as fit a message, or None if they are no longer kept."""
        skipped = len(self._frames) - (self.match.tick - tick)
        return tuple(islice(self._frames, skipped, skipped + MAX_FRAMES)) if skipped >= 0 else None

    def state_for_guests(self) -> bytes:
        """Without the orders given since the last frame, which the next one will bring."""
        return self._state_before_orders if self._commands else self.siege.snapshot().state

    def order_for(self, seat: int, command: Command) -> str | None:
        if seat not in self.local_seats:
            return "watching"
        self._state_before_orders = self.state_for_guests()
        return self._give(seat, command)

    def run(self, ticks: int) -> list[Event]:
        if self._opened_at is None:
            self._opened_at = self._now
        return [] if self.is_waiting else super().run(ticks)

    def _advance(self) -> list[Event]:
        match = self.siege
        self._give_holds(self._held.items())
        taken = [0] * len(self.party)
        for feed in self._feeds:
            # With no step the last hold stays in force, which repeats a late player's input.
            if step := feed.take():
                self._give_holds((seat, unpack(hold)) for seat, hold in dict(step.holds).items())
                for seat, order in step.orders:
                    self._give(seat, order)
            for seat in feed.seats:
                taken[seat] = feed.taken
        for bot in (*self._bots, *(self._stand_ins[seat] for seat in self.away)):
            for command in bot.commands(match):
                self._give(bot.player, command)
        events = self._step()
        is_checked = match.tick % _HASH_EVERY_TICKS == 0 or match.outcome
        proof = match.hash() if is_checked else ""
        self._frames.append(Frame(tuple(self._commands), tuple(taken), proof))
        self._commands.clear()
        return events

    def _give_holds(self, holds: Iterable[tuple[int, Hold]]) -> None:
        for seat, hold in holds:
            player = self.siege.state.players[seat]
            if hold != Hold(player.move, player.aim, player.fire, player.assist):
                self._give(seat, hold)

    def _give(self, seat: int, command: Command) -> str | None:
        reason = self.match.apply(command, seat)
        if reason is None:
            sent = pack(command) if isinstance(command, Hold) else cast(Order, command)
            self._commands.append((seat, sent))
        return reason
