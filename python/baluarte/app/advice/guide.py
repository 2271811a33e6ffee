"""Keeps a person's place in a winning line, and stops the clock when a step falls due."""

from collections.abc import Sequence

from msgspec.structs import asdict

from baluarte.app.advice.adviser import Adviser
from baluarte.app.advice.line import Line, TimedStep
from baluarte_rules import AnyMatch, Command, Order

_SECONDS_LATE = {True: 30, False: 5}
"""How long a step stays on offer after it was due, by whether it is a purchase."""
_SECONDS_EARLY = 10


class Guide:
    """It reads the match's log, so it stays right through any rewind."""

    def __init__(self, line: Line, match: AnyMatch, adviser: Adviser) -> None:
        self.line, self._match, self._adviser = line, match, adviser
        self._history: object = ()
        self._waited_for: set[int] = set()  # by the step's place in the line
        self._tick = match.tick

    def coming(self) -> list[TimedStep]:
        """The steps still to do, timed by the person's clock, up to the next that starts it."""
        self._catch_up()
        return [self._timed(index) for index in self._open_at(self._match.tick)]

    @property
    def has_strayed(self) -> bool:
        """Whether the battle is no longer the one that was played to a win."""
        self._catch_up()
        return self._has_other_orders or self._next_order_tick < self._match.tick

    def due(self) -> list[int]:
        """The places in the line of the steps whose time has come, and that can be given."""
        self._catch_up()
        match = self._match
        return [
            index
            for index in self._open_at(match.tick)
            if self._timed(index).tick <= match.tick
            and match.refusal(self.line.steps[index].command) is None
        ]

    def calls_for_wait(self) -> bool:
        """True once for each step that falls due, so that a person may pass it over."""
        if self._adviser.steering_orders:  # Hands that hold the controls cannot keep to a tick.
            return False
        if self._match.tick < self._tick:
            self._waited_for.clear()
        self._tick = self._match.tick
        news = set(self.due()) - self._waited_for
        self._waited_for |= news
        return bool(news)

    def steadied(self, command: Command) -> Command:
        """The step that is due, if the person's order differs from it only by a hand's aim."""
        steps = (self.line.steps[index].command for index in self.due())
        near = (each for each in steps if self._adviser.is_near(self._match, command, each))
        return next(near, command)

    def _catch_up(self) -> None:
        if self._match._history is self._history:
            return
        self._history, log = self._match._history, self._match.log
        self._left = list(range(len(self.line.steps)))
        self._delay = 0  # how much later than the line the person started the clock
        for order in log:
            is_step = not isinstance(order.command, self._adviser.steering_orders)
            if is_step and order.player == 0 and order.tick >= self.line.tick:
                self._cross_off(order)
        planned: Sequence[Order] = self.line.recording.orders
        self._has_other_orders = log != list(planned[: len(log)])
        rest = planned[len(log) :]
        self._next_order_tick = rest[0].tick if rest else self.line.recording.ticks

    def _timed(self, index: int) -> TimedStep:
        step = self.line.steps[index]
        return step._replace(tick=step.tick + self._delay)

    def _open_at(self, tick: int) -> list[int]:
        steps, now, indices = self.line.steps, tick - self._delay, []
        for index in self._left:
            indices.append(index)
            if steps[index].step.starts_clock:
                now = min(now, steps[index].tick)
                break
        rate = self._match.ticks_per_second
        return [
            index
            for index in indices
            if now - steps[index].tick <= _SECONDS_LATE[steps[index].step.is_purchase] * rate
        ]

    def _cross_off(self, order: Order) -> None:
        gist = self._gist(order.command)
        for index in self._open_at(order.tick):
            tick, command, step = self._timed(index)
            is_timely = tick - order.tick <= _SECONDS_EARLY * self._match.ticks_per_second
            if (is_timely or step.is_purchase or step.starts_clock) and self._gist(command) == gist:
                self._left.remove(index)
                if step.starts_clock:
                    self._delay += order.tick - tick
                    self._left = [each for each in self._left if each > index]
                return

    def _gist(self, command: Command) -> object:
        fields, loose = asdict(command).items(), self._adviser.loose_fields
        return type(command), [value for name, value in fields if name not in loose]
