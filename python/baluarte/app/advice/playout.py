"""Plays a fork to its end a little at a time, at a pace that a person can follow."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

from baluarte.app.advice.adviser import Adviser
from baluarte_rules import AnyMatch, Bot, Command, Order, Snapshot

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]
"""Slow work that yields after each tick, so that a caller can stop for a frame or for good."""

BURST = 3
SECONDS_PER_ORDER = 1.5
"""While the clock runs, a line has `BURST` orders in hand, and regains one in this time."""
_PATIENCE_SECONDS = 10
_SECONDS_BETWEEN_MOMENTS = 10


class Moment(NamedTuple):
    """Before the orders of its tick."""

    snapshot: Snapshot
    merit: float
    """The margin that was kept so far, summed over the headway made."""


class Playout(NamedTuple):
    match: AnyMatch
    moments: list[Moment]
    merit: float

    @property
    def is_won(self) -> bool:
        return self.match.outcome == "won"


class Paced:
    """Passes on as many of a bot's orders as a person would have time for."""

    def __init__(self, bot: Bot, adviser: Adviser) -> None:
        self.player, self._bot, self._adviser = bot.player, bot, adviser
        self._rested_at = 0.0  # the second at which it has the whole burst in hand again

    def commands(self, match: AnyMatch) -> Iterator[Command]:
        for command in self._bot.commands(match):
            if match.is_waiting or isinstance(command, self._adviser.steering_orders):
                yield command
                continue
            burst = 1 if isinstance(command, self._adviser.minor_orders) else BURST
            has_time = self._rested_at - match.seconds <= (burst - 1) * SECONDS_PER_ORDER
            if has_time and match.refusal(command, self.player) is None:
                self._rested_at = max(self._rested_at, match.seconds) + SECONDS_PER_ORDER
                yield command


class Follower:
    """Gives one seat's orders from a list. One that is refused is tried again for a while."""

    def __init__(self, orders: Iterable[Order], player: int) -> None:
        self.player = player
        self._coming = deque(order for order in orders if order.player == player)
        self._due: list[Order] = []

    def commands(self, match: AnyMatch) -> Iterator[Command]:
        while self._coming and self._coming[0].tick <= match.tick:
            self._due.append(self._coming.popleft())
        due, self._due = self._due, []
        for order in due:
            if match.refusal(order.command, self.player) is None:
                yield order.command
            elif match.tick - order.tick < _PATIENCE_SECONDS * match.ticks_per_second:
                self._due.append(order)


def bots_for(match: AnyMatch, adviser: Adviser, style: Any) -> list[Bot]:
    seats = range(match.setup.players)
    return [Paced(adviser.bot(match, style, seat), adviser) for seat in seats]


def play(
    origin: AnyMatch, start: Moment, bots: Sequence[Bot], adviser: Adviser, last_tick: int
) -> Work[Playout]:
    """From a moment of `origin`, which is left as it is."""
    match = origin.fork()
    match.restore(start.snapshot)
    moments, merit, headway = [start], start.merit, adviser.headway(match)
    spacing = _SECONDS_BETWEEN_MOMENTS * match.ticks_per_second
    while match.outcome is None and match.tick < last_tick:
        tick = match.tick
        for bot in bots:
            for command in bot.commands(match):
                match.apply(command, bot.player)
                yield  # A turn may have many, each long in the choosing.
        match.step()
        if match.tick == tick and match.outcome is None:  # Nobody ended the turn.
            break
        if match.outcome or match.is_waiting or match.tick % spacing == 0:
            before, headway = headway, adviser.headway(match)
            merit += (headway - before) * (1 + adviser.margin(match))
            moments.append(Moment(match.snapshot(), merit))
        yield
    return Playout(match, moments, merit)


def finish(work: Work[T]) -> T:
    """Does all of it at once."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
