"""One sitting at a match of any mode: who plays it, and how fast."""

import secrets
from collections.abc import Callable

from msgspec import Struct

from baluarte.app.launch import SPEEDS
from baluarte_rules import AnyMatch, Command, Event, Recording, Replay, advance, mode_of


class Request(Struct, frozen=True, kw_only=True):
    """The battle that a menu or the command line asks for."""

    stage: str
    difficulty: str = "normal"
    seed: int | None = None
    """None draws a new one."""
    picks: tuple[str, ...] | None = None
    """What the player chose beforehand, such as summons. None leaves it to the mode."""
    bot: str | None = None
    recording: Recording | None = None
    speed: float = 1.0


class Session:
    def __init__(self, request: Request, start: Callable[[int], AnyMatch]) -> None:
        """`start` makes the match from a seed, unless a recording brings its own."""
        self.request = request
        self.speed = request.speed
        self.paused = False
        self._replay = Replay(request.recording) if request.recording else None
        seed = secrets.randbelow(2**31) if request.seed is None else request.seed
        self.match = self._replay.match if self._replay else start(seed)
        self._bot = mode_of(request.stage).bot(request.bot, seed) if request.bot else None

    @property
    def is_played(self) -> bool:
        """Whether a person gives the orders. Only then does the match touch the profile."""
        return self._bot is None and self._replay is None

    @property
    def is_over(self) -> bool:
        return self._replay.finished if self._replay else self.match.outcome is not None

    @property
    def steps_per_second(self) -> int:
        """Below normal speed steps come less often; above it each runs more ticks."""
        return max(1, round(self.match.ticks_per_second * min(self.speed, 1)))

    @property
    def ticks_per_step(self) -> int:
        return max(1, int(self.speed))

    def change_speed(self, notches: int, *, wrap: bool = False) -> None:
        index = SPEEDS.index(self.speed) + notches
        self.speed = SPEEDS[index % len(SPEEDS) if wrap else max(0, min(index, len(SPEEDS) - 1))]

    def refusal(self, command: Command) -> str | None:
        return self.match.refusal(command) if self.is_played else "watching"

    def order(self, command: Command) -> str | None:
        """Gives the player's order, or returns why it is refused."""
        return self.refusal(command) or self.match.apply(command)

    def run(self, ticks: int) -> list[Event]:
        events: list[Event] = []
        for _ in range(ticks):
            if not self.is_over:
                events += self._replay.step() if self._replay else advance(self.match, self._bot)
        return events
