"""Stops a tick that would hold up the window, in any mode, before it is through.

A setup's limits cannot see everything, such as a hundred slow towers that all fire at once.
"""

import gc
from collections.abc import Callable
from time import thread_time

from baluarte_rules import AnyMatch, Event, RecordingError
from baluarte_rules.kernel.errors import refused
from baluarte_rules.kernel.work import TOO_MUCH

MAX_EVENTS = 20_000
MAX_SECONDS = 0.4
"""Of processor time, so that neither a busy nor a sleeping machine counts."""
_EVENTS_BETWEEN_LOOKS = 8


class _Events(list[Event]):
    """The rules report whatever they do, so this is where a long tick can be broken off."""

    deadline: float

    def append(self, event: Event) -> None:
        list.append(self, event)
        count = len(self)
        if count % _EVENTS_BETWEEN_LOOKS == 0 and (
            count > MAX_EVENTS or thread_time() > self.deadline
        ):
            raise _too_heavy()


def limited(match: AnyMatch, tick: Callable[[], list[Event]]) -> tuple[list[Event], float]:
    """Runs `tick`, and gives its events and its cost in seconds.

    After a `RecordingError` the match may stand in mid-tick, and must be restored or dropped.
    """
    started = thread_time()
    match._events = events = _Events(match._events)
    events.deadline = started + MAX_SECONDS
    was_collecting = gc.isenabled()
    gc.disable()  # A collection is not the tick's fault.
    try:
        news = tick()
        spent = thread_time() - started
    finally:
        if was_collecting:
            gc.enable()
    if spent > MAX_SECONDS:
        raise _too_heavy()
    return news, spent


def _too_heavy() -> RecordingError:
    limits = f"{MAX_EVENTS:,} events and {MAX_SECONDS} s"
    return refused("too_heavy", f"the battle {TOO_MUCH}: the limits of one tick are {limits}")
