"""Orders as version 2 of a recording holds them: each command once, and rows of numbers."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec import Raw, json

from baluarte_rules.kernel.contract import Command, Order
from baluarte_rules.kernel.errors import RecordingError

Mark = tuple[int, int, int, int]


class OrderTable:
    """A row is the ticks since the last order, the player, and the command's place in the table."""

    def __init__(self) -> None:
        self.count = 0
        self._tick = 0
        self._places: dict[bytes, int] = {}
        self._rows = bytearray()

    @property
    def command_count(self) -> int:
        return len(self._places)

    def add(self, order: Order) -> None:
        place = self._places.setdefault(json.encode(order.command), len(self._places))
        self._rows += b"%d,%d,%d," % (order.tick - self._tick, order.player, place)
        self._tick = order.tick
        self.count += 1

    def mark(self) -> Mark:
        return self.count, self._tick, len(self._places), len(self._rows)

    def go_back(self, mark: Mark) -> None:
        self.count, self._tick, places, length = mark
        del self._rows[length:]
        while len(self._places) > places:
            self._places.popitem()

    def as_json(self) -> tuple[Raw, Raw]:
        """The commands, and the rows."""
        return Raw(b"[%b]" % b",".join(self._places)), Raw(b"[" + self._rows[:-1] + b"]")


def orders_of(commands: Sequence[Command], rows: Sequence[int]) -> tuple[Order, ...]:
    places = rows[2::3]
    if len(rows) % 3 or max(places, default=-1) >= len(commands):
        raise RecordingError("the recording is damaged: an order lacks its command")
    return tuple(map(Order, accumulate(rows[::3]), rows[1::3], map(commands.__getitem__, places)))
