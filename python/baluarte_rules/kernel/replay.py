"""Plays a recording tick by tick, and stops if it strays from what was recorded."""

from bisect import bisect_left
from dataclasses import replace
from operator import attrgetter

from baluarte_rules.kernel.contract import Event
from baluarte_rules.kernel.errors import RecordingError, RulesError, refused
from baluarte_rules.kernel.history import Entry, history_of
from baluarte_rules.kernel.match import AnyMatch
from baluarte_rules.kernel.recording import Recording, first_match

_tick = attrgetter("tick")


def match_at_end(recording: Recording, state: bytes) -> AnyMatch | None:
    """The recording's last moment, if a snapshot's `state` has its hash. Nothing is replayed, so
    this does not show that the orders lead there."""
    match = first_match(recording)
    entries: list[Entry] = [*recording.checkpoints, *recording.orders]
    entries.sort(key=_tick)  # A tick's checkpoint stays before its orders.
    try:
        match.restore(replace(match.snapshot(), state=state, _history=history_of(entries)))
    except (RulesError, UnicodeError):
        return None
    return match if (match.tick, match.hash()) == (recording.ticks, recording.hash) else None


class Replay:
    """Drives `match` with a recording's orders.

    To seek, restore a snapshot taken between two steps. To take over, stop calling `step` and
    give `match` commands.
    """

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.match = first_match(recording)
        self._hashes = {each.tick: each.hash for each in recording.checkpoints}
        if self.finished:
            self._finish()

    @property
    def finished(self) -> bool:
        """Whether the match stands at the recording's end. It may have no outcome yet."""
        return self.match.tick >= self.recording.ticks

    def step(self) -> list[Event]:
        """Give this tick's orders and run it. Raises `RecordingError` on any difference."""
        if self.finished:
            return self.match.take_events()
        match = self.match
        self._give_orders()
        if match.outcome is not None and not self.finished:
            raise self._strayed("the match ended early")
        if match.is_waiting:
            raise self._strayed("a turn never ends")
        events = match.step()
        if match.tick in self._hashes and match.hash() != self._hashes[match.tick]:
            raise self._strayed("the state differs")
        if self.finished:
            self._finish()
        return events + match.take_events()

    def run(self) -> None:
        """Step to the end."""
        while not self.finished:
            self.step()

    def _give_orders(self) -> None:
        orders, now = self.recording.orders, self.match.tick
        first = bisect_left(orders, now, key=_tick)
        for order in orders[first : bisect_left(orders, now + 1, first, key=_tick)]:
            if reason := self.match.apply(order.command, order.player):
                raise self._strayed(f"an order was refused ({reason})")

    def _finish(self) -> None:
        self._give_orders()
        if (self.match.hash(), self.match.outcome) != (self.recording.hash, self.recording.outcome):
            raise self._strayed("the final state differs")

    def _strayed(self, how: str) -> RecordingError:
        return refused(
            "strayed",
            f"the recording does not play as it was recorded: {how} at {self.match.seconds:g} s",
            seconds=self.match.seconds,
        )
