"""A way to win a lost battle, and how far a person has followed it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import asdict

from baluarte.app.advice.adviser import Adviser, Step
from baluarte.app.match_stats import Phrase
from baluarte_rules import Command, Order, Recording

_SECONDS_LATE = {True: 30, False: 5}
"""How long a step stays on offer after it was due, by whether it is a purchase."""
_SECONDS_EARLY = 10


class TimedStep(NamedTuple):
    tick: int
    command: Command
    step: Step


class Line(NamedTuple):
    """`recording` has the player's own orders before `tick`, and ends in a win."""

    tick: int
    recording: Recording
    sentences: Sequence[Phrase]
    steps: Sequence[TimedStep]
    """The first seat's orders from `tick` on."""

    @property
    def own_orders(self) -> int:
        return sum(order.tick < self.tick for order in self.recording.orders)


class Progress:
    """Which steps are still to do, given the orders that a person has given since the mark."""

    def __init__(self, line: Line, orders: Sequence[Order], adviser: Adviser, rate: int) -> None:
        self._left, self._loose, self._rate = list(line.steps), adviser.loose_fields, rate
        self._delay = 0  # how much later than the line the person started the clock
        for order in orders:
            is_step = order.player == 0 and not isinstance(order.command, adviser.steering_orders)
            if is_step and order.tick >= line.tick:
                self._cross_off(order)

    def coming(self, tick: int) -> list[TimedStep]:
        """Timed by the person's clock, up to the next step that starts it."""
        gate = next((n for n, each in enumerate(self._left) if each.step.starts_clock), None)
        steps = self._left if gate is None else self._left[: gate + 1]
        now = tick - self._delay if gate is None else min(tick - self._delay, steps[-1].tick)
        return [
            each._replace(tick=each.tick + self._delay)
            for each in steps
            if now - each.tick <= _SECONDS_LATE[each.step.is_purchase] * self._rate
        ]

    def _cross_off(self, order: Order) -> None:
        gist = self._gist(order.command)
        for each in self.coming(order.tick):
            is_timely = each.tick - order.tick <= _SECONDS_EARLY * self._rate
            may_be_early = each.step.is_purchase or each.step.starts_clock
            if (is_timely or may_be_early) and self._gist(each.command) == gist:
                index = self._left.index(each._replace(tick=each.tick - self._delay))
                if each.step.starts_clock:
                    self._delay += order.tick - each.tick
                    del self._left[: index + 1]
                else:
                    del self._left[index]
                return

    def _gist(self, command: Command) -> object:
        fields = asdict(command).items()
        return type(command), [value for name, value in fields if name not in self._loose]
