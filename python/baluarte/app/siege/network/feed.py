"""One guest's part in a match, as the host sees it: steps come in, and frames are owed."""

from collections import deque

from baluarte.app.siege.network import limits
from baluarte.app.siege.network.messages import Breach, Inputs, Order, Step

# Steps wait here to even out their arrival. More than this would be felt as delay.
_MOST_WAITING = 8
_KEPT_WAITING = 3
_FIRE_BIT = 2


class Feed:
    def __init__(self, seats: tuple[int, ...], names: tuple[str, ...]) -> None:
        self.seats = seats
        self.names = names
        self.has_spoken = False
        self.heard_at = float("-inf")
        self.restored_at = float("-inf")
        self._orders = limits.order_allowance()
        self.reconnect(0)

    def reconnect(self, tick: int) -> None:
        """A guest numbers its steps anew on each connection."""
        self.has_tick = self.has_step = self.taken = self._restored_tick = 0
        self.wants_snapshot = tick > 0
        self._waiting: deque[tuple[int, Step]] = deque()

    def accept(self, inputs: Inputs, tick: int, now: float) -> None:
        if inputs.has_tick > tick:
            raise Breach("malformed")
        fresh = [
            (number, step)
            for number, step in enumerate(inputs.steps, inputs.first_step)
            if number > self.has_step
        ]
        if inputs.first_step + len(inputs.steps) > 2**31:
            raise Breach("malformed")
        for _, step in fresh:
            if any(seat not in self.seats for seat, _ in (*step.holds, *step.orders)):
                raise Breach("not-your-seat")
        if not self._orders.take(now, sum(len(step.orders) for _, step in fresh)):
            raise Breach("flooding")
        self.has_spoken, self.heard_at = True, now
        self.has_tick = max(self._restored_tick, inputs.has_tick)
        if inputs.wants_snapshot and now - self.restored_at >= limits.SECONDS_BETWEEN_SNAPSHOTS:
            self.wants_snapshot = True
        if fresh:
            self.has_step = fresh[-1][0]
            self._waiting += fresh
        if len(self._waiting) > _MOST_WAITING:
            self._merge_the_oldest()

    def note_snapshot(self, tick: int, now: float) -> None:
        self.wants_snapshot, self.restored_at = False, now
        self.has_tick = self._restored_tick = tick

    def take(self) -> Step | None:
        """One step a tick, so that hurrying gains nothing. None if it is late."""
        if not self._waiting:
            return None
        self.taken, step = self._waiting.popleft()
        return step

    def _merge_the_oldest(self) -> None:
        """Their walking is lost, but no order and no tap of the trigger."""
        orders: list[tuple[int, Order]] = []
        holds: dict[int, int] = {}
        while len(self._waiting) >= _KEPT_WAITING:
            number, step = self._waiting.popleft()
            orders += step.orders
            for seat, hold in step.holds:
                holds[seat] = hold | holds.get(seat, 0) & _FIRE_BIT
        kept = orders[: int(self._orders.burst)]
        self._waiting.appendleft((number, Step(tuple(holds.items()), tuple(kept))))
