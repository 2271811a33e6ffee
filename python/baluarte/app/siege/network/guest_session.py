"""A guest's match: it runs the host's frames, checks the hashes, and sends its own steps."""

from collections import deque
from dataclasses import replace
from typing import cast

from baluarte.app.session import Request
from baluarte.app.siege.network import limits, messages
from baluarte.app.siege.network.messages import Begin, Breach, Frame, Frames, Inputs, Order, Step
from baluarte.app.siege.network.prediction import Prediction
from baluarte.app.siege.network.shared_session import SharedSession, log
from baluarte.app.siege.network.vetting import vetted
from baluarte.app.siege.roster import Party
from baluarte_rules import Command, Event
from baluarte_rules.siege import Dodge, Hold, SiegeMatch, start

# A few frames wait to even out their arrival. Any more are worked off, the faster the more.
_FRAMES_IN_HAND = 3
_CATCH_UP_TICKS = 10
_SHARE_OF_ALLOWED_ORDERS = 0.4


class GuestSession(SharedSession):
    is_predicted = True

    def __init__(self, begin: Begin, party: Party) -> None:
        def begin_match(seed: int) -> SiegeMatch:
            perks = [person.perks for person in begin.people]
            return start(begin.stage, seed, begin.difficulty, perks, begin.boss)

        request = Request(stage=begin.stage, difficulty=begin.difficulty, seed=begin.seed)
        super().__init__(request, begin_match, party)
        self.begin = begin
        self.now = 0.0
        self.is_open = False
        """Whether the stage has loaded, and runs."""
        self.is_broken = False
        """Whether the host sent something that the rules cannot run."""
        self.restorations = 0
        self._is_adrift = False
        self._frames: deque[Frame] = deque()
        self._orders: list[tuple[int, Order]] = []
        self._allowance = limits.order_allowance(_SHARE_OF_ALLOWED_ORDERS)
        self._predictions = {seat: Prediction(self.siege, seat) for seat in self.local_seats}
        self.reconnect()

    @property
    def is_waiting(self) -> bool:
        return not (self.match.tick or self._frames)

    @property
    def has_frames(self) -> bool:
        return bool(self._frames) and not (self._is_adrift or self.is_broken)

    @property
    def is_over(self) -> bool:
        return self.match.outcome is not None and not self._is_adrift

    @property
    def can_be_saved(self) -> bool:
        """A snapshot leaves a gap in the log."""
        return self.is_over and not self.restorations

    def reconnect(self) -> None:
        self._steps: deque[tuple[int, Step]] = deque(maxlen=messages.MAX_STEPS)
        self._last_step = self._host_has_step = 0
        self._frames.clear()
        for prediction in self._predictions.values():
            prediction.forget_steps()

    def inputs(self) -> Inputs:
        steps = tuple(step for number, step in self._steps if number > self._host_has_step)
        has_tick = self.match.tick + len(self._frames)
        first = self._last_step - len(steps) + 1
        return Inputs(self.begin.match, has_tick, self._is_adrift, first, steps)

    def accept(self, message: Frames) -> None:
        seats = len(self.party)
        if any(seat >= seats for seat in message.away) or any(
            len(frame.taken) != seats for frame in message.frames
        ):
            raise Breach("malformed")
        self.away = message.away
        self._host_has_step = max(self._host_has_step, min(message.has_step, self._last_step))
        known = self.match.tick + len(self._frames) - message.first_tick
        if known >= 0 and len(self._frames) < limits.FRAMES_KEPT:
            self._frames += message.frames[known:]

    def restore(self, data: bytes) -> None:
        match = self.siege
        tick = vetted(data, match).tick
        match.restore(replace(match.snapshot(), tick=tick, state=data))
        self._frames.clear()
        self._is_adrift = False
        self.restorations += 1
        log.info("restored at tick %d", tick)

    def order_for(self, seat: int, command: Command) -> str | None:
        """The host has the last word, and may still refuse it."""
        reason = self.match.refusal(command, seat) if seat in self.local_seats else "watching"
        if isinstance(command, Dodge) and reason in (None, "not-ready"):
            # The host will judge it at a later tick than the one that this match has reached.
            is_queued = any(at == seat and isinstance(each, Dodge) for at, each in self._orders)
            reason = None if self._predictions[seat].can_dodge and not is_queued else "not-ready"
        if reason is None and isinstance(command, Hold):
            self.hold(seat, command)
        elif reason is None:
            if len(self._orders) >= messages.MAX_ORDERS_A_STEP or not self._allowance.take(
                self.now
            ):
                return "too-fast"
            self._orders.append((seat, cast(Order, command)))
        return reason

    def place_of(self, seat: int) -> tuple[int, int]:
        prediction = self._predictions.get(seat)
        return prediction.place if prediction else super().place_of(seat)

    def is_dodging(self, seat: int) -> bool:
        prediction = self._predictions.get(seat)
        return prediction.is_dodging if prediction else super().is_dodging(seat)

    def run(self, ticks: int) -> list[Event]:
        self.is_open = True
        events: list[Event] = []
        try:
            for _ in range(ticks):
                if not (self.is_over or self.is_broken):
                    events += self._follow()
                    events += self._lead()
        except (ArithmeticError, LookupError, ValueError):
            # No vetting can prove that every state a host makes up is one that the rules can run.
            if not self.restorations:
                raise
            self.is_broken = True
        return events

    def _follow(self) -> list[Event]:
        events: list[Event] = []
        spare = max(0, len(self._frames) - _FRAMES_IN_HAND)
        for _ in range(1 + (spare + _CATCH_UP_TICKS - 1) // _CATCH_UP_TICKS):
            if self.has_frames and not self.is_over:
                news = self._play(self._frames.popleft())
                self.timeline.note(news)
                events += news
        return events

    def _play(self, frame: Frame) -> list[Event]:
        match = self.match
        is_refused = False
        for seat, sent in frame.commands:
            command = messages.unpack(sent) if isinstance(sent, int) else sent
            is_refused |= match.apply(command, seat) is not None
        events = self._step()
        if is_refused or ((frame.hash or match.outcome) and frame.hash != match.hash()):
            log.info("adrift at tick %d", match.tick)
            self._is_adrift = True
        for seat, prediction in self._predictions.items():
            prediction.confirm(frame.taken[seat])
        return events

    def _lead(self) -> list[Event]:
        if self.is_waiting:
            return []
        self._last_step += 1
        holds = {seat: self._held.get(seat, Hold()) for seat in self._predictions}
        packed = tuple((seat, messages.pack(hold)) for seat, hold in holds.items())
        self._steps.append((self._last_step, Step(packed, tuple(self._orders))))
        dodges = {seat: order.move for seat, order in self._orders if isinstance(order, Dodge)}
        self._orders.clear()
        return [
            event
            for seat, hold in holds.items()
            for event in self._predictions[seat].step(self._last_step, hold, dodges.get(seat, 0))
        ]
