"""A match's whole past, any moment of which can be gone back to."""

from bisect import bisect_left, bisect_right
from math import inf
from operator import attrgetter
from time import thread_time
from typing import NamedTuple

from baluarte.app.match_stats import MatchStats, Note
from baluarte_rules import AnyMatch, Event, Order, Snapshot

KEYFRAME_SECONDS = 2
KEYFRAME_WORK_SECONDS = 0.1
"""Heavy ticks get their keyframes sooner."""
KEYFRAME_BUDGET_BYTES = 40_000_000

_tick = attrgetter("tick")


class _Keyframe(NamedTuple):
    tick: int
    snapshot: Snapshot
    note_count: int


class Timeline:
    """Keyframes and the command log. Going back keeps the future until `branch` drops it.

    One that starts in the middle of a match goes back no further until it has had `put_after`.
    """

    def __init__(self, match: AnyMatch, stats: MatchStats | None, start: Snapshot) -> None:
        self.match = match
        self.notes: list[Note] = []
        self.end_tick = match.tick
        self._stats = stats
        self._keyframes = [_Keyframe(start.tick, start, 0)]
        self._keyframe_bytes = 0
        self._ticks_apart = KEYFRAME_SECONDS * match.ticks_per_second
        self._work_apart = KEYFRAME_WORK_SECONDS
        self._work = 0.0
        self._note_counts = [-1] * start.tick + [0]  # by tick, before its orders; -1 if unknown
        self._orders_at_start = len(match.log) if start.tick else 0
        self._nearest: _Keyframe | None = None  # left by a long seek, for going on from
        self.goal: int | None = None
        """Where a seek that ran out of time was going."""
        # While the match stands in its past: every order, and how many of them it has had.
        self._orders: list[Order] | None = None
        self._given = 0

    @property
    def is_in_past(self) -> bool:
        return self._orders is not None and (
            self.match.tick < self.end_tick or self._given < len(self._orders)
        )

    def note(self, events: list[Event], *, keyframe: bool = True, work: float = 0) -> None:
        """Takes in what the match has just done at the end of the line.

        A keyframe must come before the orders of its own tick: forbid one if any were given.
        `work` is the seconds that it took.
        """
        self._orders = None
        if self._stats:
            self.notes += self._stats.observe(self.match, events)
        tick = self.match.tick
        if tick > self.end_tick:
            self.end_tick = tick
            self._work += work
            if keyframe and len(self._note_counts) == tick - 1:
                self._note_counts.append(-1)  # The last tick of a save has none of its own.
            if keyframe:
                if len(self._note_counts) == tick:
                    self._note_counts.append(len(self.notes))
                is_far = tick >= self._keyframes[-1].tick + self._ticks_apart
                if is_far or self._work > self._work_apart:
                    self._add_keyframe()

    def put_after(self, past: "Timeline") -> None:
        """Takes over the keyframes and notes of a line that ends where this one starts."""
        start, notes = self._keyframes[0].tick, len(past.notes)
        later = (each._replace(note_count=each.note_count + notes) for each in self._keyframes[1:])
        self._keyframes, self.notes = [*past._keyframes, *later], past.notes + self.notes
        counts = [count + notes if count >= 0 else -1 for count in self._note_counts[start + 1 :]]
        self._note_counts = [*past._note_counts, -1][: start + 1] + counts
        self._keyframe_bytes += past._keyframe_bytes
        self._ticks_apart, self._work_apart = past._ticks_apart, past._work_apart
        self._orders_at_start, self._nearest = 0, None

    def seek(self, tick: int, seconds: float = inf) -> None:
        """To a moment, with the orders that were given in it.

        After `seconds` of work it stops on the way, and sets `goal`. Seek that to go on.
        """
        tick = max(0, min(tick, self.end_tick))
        self._go(tick, bisect_right(self._all_orders(), tick, key=_tick), seconds)

    def seek_before_orders(self, tick: int) -> None:
        """To a moment, without the orders that were given in it."""
        self._go(tick, bisect_left(self._all_orders(), tick, key=_tick))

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
        if self._nearest and self._nearest.tick > tick:
            self._nearest = None
        del self.notes[self._keyframe_before(tick).note_count :]
        del self._note_counts[tick + 1 :]
        self._keyframe_bytes = sum(len(each.snapshot.state) for each in self._keyframes)
        self._go(tick, self._given, taking_notes=True)
        self.end_tick, self._orders = tick, None

    def _all_orders(self) -> list[Order]:
        if self._orders is None:
            self._orders = self.match.log
            self._given = len(self._orders)
        return self._orders

    def _go(
        self, tick: int, order_count: int, seconds: float = inf, *, taking_notes: bool = False
    ) -> None:
        tick = max(tick, self._keyframes[0].tick)
        match, keyframe = self.match, self._keyframe_before(tick)
        self.goal, deadline = None, thread_time() + seconds
        match.restore(keyframe.snapshot)
        orders = self._all_orders()
        self._given = bisect_left(orders, keyframe.tick, self._orders_at_start, key=_tick)
        for now in range(keyframe.tick, tick + 1):
            self._give_orders(order_count)
            events = match.step() if now < tick else match.take_events()
            if taking_notes and self._stats and (events or now < tick):
                self.notes += self._stats.observe(match, events)
            if now < tick and match.tick < len(self._note_counts) and thread_time() > deadline:
                count = self._note_counts[match.tick]
                if count >= 0:
                    self._nearest, self.goal = _Keyframe(match.tick, match.snapshot(), count), tick
                    return

    def _keyframe_before(self, tick: int) -> _Keyframe:
        keyframe = self._keyframes[bisect_right(self._keyframes, tick, key=_tick) - 1]
        nearest = self._nearest
        return nearest if nearest and keyframe.tick < nearest.tick <= tick else keyframe

    def _give_orders(self, up_to: int) -> None:
        orders = self._all_orders()
        while self._given < up_to and orders[self._given].tick == self.match.tick:
            self.match.apply(orders[self._given].command, orders[self._given].player)
            self._given += 1

    def _add_keyframe(self) -> None:
        snapshot, self._work = self.match.snapshot(), 0
        self._keyframes.append(_Keyframe(snapshot.tick, snapshot, len(self.notes)))
        self._keyframe_bytes += len(snapshot.state)
        if self._keyframe_bytes > KEYFRAME_BUDGET_BYTES:
            del self._keyframes[1::2]
            self._keyframe_bytes = sum(len(each.snapshot.state) for each in self._keyframes)
            self._ticks_apart *= 2
            self._work_apart *= 2
