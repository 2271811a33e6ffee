"""Records one match again and again, each time at the cost of only what is new."""

from collections.abc import Callable

from msgspec import Raw, json

from baluarte_rules.kernel.contract import Checkpoint, Order
from baluarte_rules.kernel.match import AnyMatch
from baluarte_rules.kernel.recording import (
    Notes,
    Recording,
    packed,
    require_recordable,
    unpacked_text,
)


class Recorder:
    """For saving during play. The files are the same as `encode_recording` makes."""

    def __init__(self, match: AnyMatch) -> None:
        self._match = match
        self._seen: object = None
        self._orders = bytearray()
        self._checkpoints = bytearray()

    def capture(self, notes: Notes | None = None) -> Callable[[], bytes]:
        """Takes the match as it is now. The slow part is left to the function that is returned,
        which any thread may call, and which hardly holds the interpreter's lock."""
        match = self._match
        require_recordable(match)
        self._catch_up()
        end = match.tick, match.outcome, match.hash()
        heading = Recording(match.setup, (), (), *end, notes or Notes(), type(match))
        lists = (Raw(b"[" + entries[:-1] + b"]") for entries in (self._orders, self._checkpoints))
        text = unpacked_text(heading, *lists)
        return lambda: packed(text)

    def _catch_up(self) -> None:
        fresh: list[Order | Checkpoint] = []
        link = self._match._history
        while link is not None and link is not self._seen:
            entry, link = link
            fresh.append(entry)
        if link is None:  # a rewind has replaced what was seen
            self._orders.clear()
            self._checkpoints.clear()
        self._seen = self._match._history
        for entry in reversed(fresh):
            if isinstance(entry, Order):
                self._orders += json.encode((entry.tick, entry.player, entry.command)) + b","
            else:
                self._checkpoints += json.encode(entry) + b","
