"""A match's whole past, any moment of which can be gone back to."""

from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import NamedTuple

from baluarte.app.match_stats import MatchStats, Note
from baluarte_rules import AnyMatch, Event, Order, Snapshot

KEYFRAME_SECONDS = 2
KEYFRAME_BUDGET_BYTES = 40_000_000

_tick = attrgetter("tick")


class _Keyframe(NamedTuple):
    tick: int
    snapshot: Snapshot
    note_count: int


class Timeline:
    """Keyframes and the command log. Going back keeps the future until `branch` drops it."""

    def __init__(self, match: AnyMatch, stats: MatchStats | None, start: Snapshot) -> None:
        self.match = match
        self.notes: list[Note] = []
        self.end_tick = match.tick
        self._stats = stats
        self._keyframes = [_Keyframe(start.tick, start, 0)]
        self._keyframe_bytes = 0
        self._ticks_apart = KEYFRAME_SECONDS * match.ticks_per_second
        # While the match stands in its past: every order, and how many of them it has had.
        self._orders: list[Order] | None = None
        self._given = 0

    @property
    def is_in_past(self) -> bool:
        return self._orders is not None and (
            self.match.tick < self.end_tick or self._given < len(self._orders)
        )

    def note(self, events: list[Event], *, keyframe: bool = True) -> None:
        """Takes in what the match has just done at the end of the line.

        A keyframe must come before the orders of its own tick: forbid one if any were given.
        """
        self._orders = None
        if self._stats:
            self.notes += self._stats.observe(self.match, events)
        tick = self.match.tick
        if tick > self.end_tick:
            self.end_tick = tick
            if keyframe and tick >= self._keyframes[-1].tick + self._ticks_apart:
                self._add_keyframe()

    def seek(self, tick: int) -> None:
        """To a moment, with the orders that were given in it."""
        tick = max(0, min(tick, self.end_tick))
        self._go(tick, bisect_right(self._all_orders(), tick, key=_tick))

    def seek_before_last_order(self) -> bool:
        """False if there is none."""
        orders = self._all_orders()
        if self._given:
            self._go(orders[self._given - 1].tick, self._given - 1)
            return True
        return False

    def step(self) -> list[Event]:
        """One tick along the past."""
        self._give_orders(len(self._all_orders()))
        events = self.match.step() if self.match.tick < self.end_tick else []
        self._give_orders(len(self._all_orders()))
        return events + self.match.take_events()

    def branch(self) -> None:
        """Makes this moment the end of the line."""
        tick = self.match.tick
        del self._keyframes[bisect_right(self._keyframes, tick, key=_tick) :]
        del self.notes[self._keyframes[-1].note_count :]
        self._keyframe_bytes = sum(len(each.snapshot.state) for each in self._keyframes)
        self._go(tick, self._given, taking_notes=True)
        self.end_tick, self._orders = tick, None

    def _all_orders(self) -> list[Order]:
        if self._orders is None:
            self._orders = self.match.log
            self._given = len(self._orders)
        return self._orders

    def _go(self, tick: int, order_count: int, *, taking_notes: bool = False) -> None:
        match = self.match
        keyframe = self._keyframes[bisect_right(self._keyframes, tick, key=_tick) - 1]
        match.restore(keyframe.snapshot)
        self._given = bisect_left(self._all_orders(), keyframe.tick, key=_tick)
        for now in range(keyframe.tick, tick + 1):
            self._give_orders(order_count)
            events = match.step() if now < tick else match.take_events()
            if taking_notes and self._stats and (events or now < tick):
                self.notes += self._stats.observe(match, events)

    def _give_orders(self, up_to: int) -> None:
        orders = self._all_orders()
        while self._given < up_to and orders[self._given].tick == self.match.tick:
            self.match.apply(orders[self._given].command, orders[self._given].player)
            self._given += 1

    def _add_keyframe(self) -> None:
        snapshot = self.match.snapshot()
        self._keyframes.append(_Keyframe(snapshot.tick, snapshot, len(self.notes)))
        self._keyframe_bytes += len(snapshot.state)
        if self._keyframe_bytes > KEYFRAME_BUDGET_BYTES:
            del self._keyframes[1::2]
            self._keyframe_bytes = sum(len(each.snapshot.state) for each in self._keyframes)
            self._ticks_apart *= 2
