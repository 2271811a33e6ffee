"""Records one match again and again, each time at the cost of only what is new."""

from collections.abc import Callable

from msgspec import Raw, json

from baluarte_rules.kernel.contract import Order
from baluarte_rules.kernel.history import History
from baluarte_rules.kernel.match import AnyMatch
from baluarte_rules.kernel.order_table import Mark, OrderTable
from baluarte_rules.kernel.recording import (
    MOST_PLAIN_ORDERS,
    Notes,
    Recording,
    packed,
    require_recordable,
    tabled_text,
    unpacked_text,
)


class Recorder:
    """For saving during play. The files are the same as `encode_recording` makes."""

    def __init__(self, match: AnyMatch) -> None:
        self._match = match
        self._seen: object = None
        self._plain_orders = bytearray()
        self._table = OrderTable()
        # What had been written at each checkpoint, so that a rewind costs little. By the link's
        # id, which stays its own while it is held here.
        self._marks: dict[int, tuple[History, int, int, Mark]] = {
            id(None): (None, 0, 0, self._table.mark())
        }
        self._checkpoints = bytearray()

    def capture(self, notes: Notes | None = None) -> Callable[[], bytes]:
        """Takes the match as it is now. The slow part is left to the function that is returned,
        which any thread may call, and which hardly holds the interpreter's lock."""
        match = self._match
        require_recordable(match)
        self._catch_up()
        self._captured_hash = match.hash()
        end = match.tick, match.outcome, self._captured_hash
        heading = Recording(match.setup, (), (), *end, notes or Notes(), type(match))
        checkpoints = _as_list(self._checkpoints)
        if self._table.count <= MOST_PLAIN_ORDERS:
            text = unpacked_text(heading, checkpoints, _as_list(self._plain_orders))
        else:
            text = tabled_text(heading, checkpoints, self._table)
        return lambda: packed(text)

    def _catch_up(self) -> None:
        fresh = []
        link = self._match._history
        while link is not None and link is not self._seen and id(link) not in self._marks:
            fresh.append(link)
            link = link[1]
        if link is not self._seen:
            self._go_back(link)
        self._seen = self._match._history
        for link in reversed(fresh):
            entry = link[0]
            if isinstance(entry, Order):
                self._table.add(entry)
                if self._table.count <= MOST_PLAIN_ORDERS:
                    row = entry.tick, entry.player, entry.command
                    self._plain_orders += json.encode(row) + b","
            else:
                self._checkpoints += json.encode(entry) + b","
                lengths = len(self._plain_orders), len(self._checkpoints)
                self._marks[id(link)] = (link, *lengths, self._table.mark())

    def _go_back(self, link: History) -> None:
        while next(reversed(self._marks)) != id(link):
            self._marks.popitem()
        _, orders, checkpoints, mark = self._marks[id(link)]
        del self._plain_orders[orders:], self._checkpoints[checkpoints:]
        self._table.go_back(mark)


def _as_list(entries: bytearray) -> Raw:
    return Raw(b"[" + entries[:-1] + b"]")
