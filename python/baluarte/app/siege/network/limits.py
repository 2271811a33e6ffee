"""How much, and how often. `now` is always seconds on any steady clock."""

from collections import deque
from dataclasses import dataclass, field

SECONDS_BETWEEN_SENDS = 0.01
HEARTBEAT_SECONDS = 0.25
AWAY_SECONDS = 2
"""A player who is silent for this long is stood in for by a bot."""
SILENCE_SECONDS = 15
GREETING_SECONDS = 5
LOADING_SECONDS = 12
"""How long the first tick waits for a guest that is still opening the stage."""
REJOIN_SECONDS = 30
SECONDS_BETWEEN_SNAPSHOTS = 1
FRAMES_KEPT = 600
"""A guest that falls further behind gets a snapshot."""

_GUESS_SECONDS = 60
_GUESSES_FROM_ONE = 5
_GUESSES_FROM_ALL = 50


@dataclass
class Allowance:
    """A steady rate, and a burst that covers what piles up while a game is stalled."""

    per_second: float
    burst: float
    _spent: float = 0
    _at: float = 0

    def take(self, now: float, amount: float = 1) -> bool:
        self._spent = max(0, self._spent - max(0, now - self._at) * self.per_second)
        self._at = now
        if self._spent + amount > self.burst:
            return False
        self._spent += amount
        return True


def message_allowance() -> Allowance:
    return Allowance(2 / SECONDS_BETWEEN_SENDS, SILENCE_SECONDS / SECONDS_BETWEEN_SENDS)


def order_allowance(share: float = 1) -> Allowance:
    return Allowance(20 * share, 40 * share)


@dataclass
class Guesses:
    """The last minute's wrong codes. Once there are too many, no code is even looked at."""

    _wrong: deque[tuple[float, str]] = field(default_factory=deque)

    def bars(self, address: str, now: float) -> bool:
        while self._wrong and now - self._wrong[0][0] > _GUESS_SECONDS:
            self._wrong.popleft()
        from_there = sum(each == address for _, each in self._wrong)
        return from_there >= _GUESSES_FROM_ONE or len(self._wrong) >= _GUESSES_FROM_ALL

    def note(self, address: str, now: float) -> None:
        self._wrong.append((now, address))
