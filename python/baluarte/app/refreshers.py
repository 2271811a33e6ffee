"""The parts of a battle's screen that read the match again as it goes on, and how often they do."""

from collections.abc import Callable


class Refreshers:
    """Not a signal, whose crossing into the engine and back costs more than most of them."""

    def __init__(self, ticks_between: int) -> None:
        """Only followers are called in between, unless `hurry` is."""
        self._ticks_between = ticks_between
        self._ticks_to_skip = range(0)
        self._all: list[Callable[[], None]] = []
        self._followers: list[Callable[[], None]] = []

    def add(self, refresh: Callable[[], None], *, follows: bool = False) -> None:
        """One that `follows` shows something that moves, and so misses no step."""
        self._all.append(refresh)
        if follows:
            self._followers.append(refresh)

    def remove(self, refresh: Callable[[], None]) -> None:
        self._all.remove(refresh)
        self._followers = [each for each in self._followers if each != refresh]

    def hurry(self) -> None:
        """Has the next step call them all."""
        self._ticks_to_skip = range(0)

    def call(self, tick: int) -> None:
        """Calls them all if it is time to, or if the match has stood still or gone back."""
        is_skipped = tick in self._ticks_to_skip
        if is_skipped:
            self._ticks_to_skip = range(tick + 1, self._ticks_to_skip.stop)
        else:
            self._ticks_to_skip = range(tick + 1, tick + self._ticks_between)
        for refresh in tuple(self._followers if is_skipped else self._all):
            refresh()
