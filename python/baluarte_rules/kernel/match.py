"""The match loop: commands in, events out, and a state that snapshots and hashes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar

import msgspec
from msgspec import msgpack, structs

from baluarte_rules.kernel.contract import Checkpoint, Command, Event, Order, Outcome, Setup, State
from baluarte_rules.kernel.errors import ContentError, Problem, RulesError
from baluarte_rules.kernel.history import History, entries_of, history_of
from baluarte_rules.kernel.rng import Rng
from baluarte_rules.kernel.validation import require_seed, shared_problems

SetupT = TypeVar("SetupT", bound=Setup)
StateT = TypeVar("StateT", bound=State)
Summary: TypeAlias = dict[str, str | int | float | None]
"""How a match stands, as `Match.summary` gives it."""
CHECKPOINT_SECONDS = 10


@dataclass(frozen=True)
class Snapshot:
    """One moment of a match, log included. It lives in memory; files hold a `Recording`."""

    tick: int
    state: bytes = field(repr=False)
    _setup: Setup = field(repr=False, compare=False)
    _history: History = field(repr=False, compare=False)
    _is_redrawn: bool = field(default=False, repr=False, compare=False)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_history": entries_of(self._history)}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields, _history=history_of(fields["_history"]))


class Match(ABC, Generic[SetupT, StateT]):
    """One match of any mode. Read `setup` and `state` freely; change them only by commands."""

    mode: ClassVar[str]
    rules_version: ClassVar[int]  # the newest; a match plays by `setup.rules_version`
    ticks_per_second: ClassVar[int]
    _setup_type: ClassVar[type[Setup]]
    _command_type: ClassVar[Any]  # the union of the mode's commands
    _max_players: ClassVar[int] = 1

    def __init__(self, setup: SetupT) -> None:
        problems = shared_problems(setup, self._setup_type, self._max_players, self.rules_version)
        if problems := problems or self._problems(setup):
            raise ContentError(problems)
        self.setup = setup
        self.state = self._first_state()
        self._events: list[Event] = []
        self._history: History = None
        self._is_redrawn = False
        self._command_decoder: msgpack.Decoder[Command] = msgpack.Decoder(self._command_type)

    @property
    def tick(self) -> int:
        """How many ticks have run."""
        return self.state.tick

    @property
    def seconds(self) -> float:
        """Game time since the match began, any wait before the first wave included."""
        return self.state.tick / self.ticks_per_second

    @property
    def outcome(self) -> Outcome | None:
        """`won`, `lost`, or None while the match goes on."""
        return self.state.outcome

    @property
    def is_waiting(self) -> bool:
        """Whether it is a player's turn, during which no tick runs. Never, in real time."""
        return False

    @property
    def is_altered(self) -> bool:
        """Whether a pack has changed the game's own entries, so that it earns no progress."""
        return False

    @property
    def log(self) -> list[Order]:
        """Every accepted command, oldest first."""
        return [entry for entry in entries_of(self._history) if isinstance(entry, Order)]

    @property
    def checkpoints(self) -> list[Checkpoint]:
        """The hashes taken at intervals so far, oldest first."""
        return [entry for entry in entries_of(self._history) if isinstance(entry, Checkpoint)]

    def refusal(self, command: Command, player: int = 0) -> str | None:
        """Why `apply` would refuse this command now, or None. Changes nothing."""
        if self.state.outcome is not None:
            return "match-over"
        if type(player) is not int or not 0 <= player < self.setup.players:
            return "no-such-player"
        try:
            command = self._as_stored(command)
        except (msgspec.MsgspecError, TypeError, OverflowError, UnicodeError):
            return "malformed"
        return self._refusal(command, player)

    def apply(self, command: Command, player: int = 0) -> str | None:
        """Carry out a command between ticks, or change nothing and return the reason."""
        reason = self.refusal(command, player)
        if reason is None:
            command = self._as_stored(command)
            self._history = (Order(self.state.tick, player, command), self._history)
            self._perform(command, player)
        return reason

    def step(self) -> list[Event]:
        """Run one tick, unless the match is over or waiting, and return `take_events()`."""
        state = self.state
        if state.outcome is None and not self.is_waiting:
            self._play_out_tick()
            state.tick += 1
            self._begin_tick()
            if state.tick % (CHECKPOINT_SECONDS * self.ticks_per_second) == 0:
                self._history = (Checkpoint(state.tick, self.hash()), self._history)
        return self.take_events()

    def take_events(self) -> list[Event]:
        """The events not handed out yet. Call it after `apply` to show an order while paused."""
        events, self._events = self._events, []
        return events

    def snapshot(self) -> Snapshot:
        """This moment, for `restore`."""
        state = msgpack.encode(self.state)
        return Snapshot(self.state.tick, state, self.setup, self._history, self._is_redrawn)

    def restore(self, snapshot: Snapshot) -> None:
        """Go to an earlier or later moment. `state` becomes a new object: read it afresh."""
        if snapshot._setup is not self.setup and snapshot._setup != self.setup:
            raise RulesError("the snapshot is of a match with another setup")
        try:
            self.state = msgpack.decode(snapshot.state, type=type(self.state))
        except msgspec.MsgspecError as error:
            raise RulesError(f"the snapshot is damaged: {error}") from None
        self._history, self._is_redrawn = snapshot._history, snapshot._is_redrawn
        self._events = []

    def fork(self, seed: int | None = None) -> Self:
        """An independent copy, log included, that plays on exactly as this match would.

        With a `seed`, all that a player cannot see is drawn again from it, and the copy's setup
        has that seed. Such a copy cannot be recorded, since its orders no longer lead to its state.
        """
        fork = object.__new__(type(self))
        vars(fork).update(vars(self))  # What follows from the setup is shared.
        fork.restore(self.snapshot())
        fork._events = deepcopy(self._events)
        if seed is not None:
            require_seed(seed)
            fork.state.rng = Rng.seeded(seed, "fork")
            fork._redraw_hidden()
            fork.setup = structs.replace(fork.setup, seed=seed)
            fork._is_redrawn = True
        return fork

    def hash(self) -> str:
        """A fingerprint of the whole state: 16 hex digits, the same on every machine."""
        return sha256(msgpack.encode(self._hashed_state())).hexdigest()[:16]

    def summary(self) -> Summary:
        """How the match stands, as `--json` prints it. A mode adds entries of its own."""
        return {
            "stage": self.setup.stage,
            "seed": self.setup.seed,
            "difficulty": self.setup.difficulty,
            "outcome": self.outcome,
            "seconds": self.seconds,
            "hash": self.hash(),
        }

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.fork()

    def __reduce__(self) -> tuple[object, ...]:
        # Look-up tables are far larger than the setup that they are made from.
        return type(self), (self.setup,), (self.snapshot(), list(self._events))

    def __setstate__(self, moment: tuple[Snapshot, list[Event]]) -> None:
        snapshot, events = moment
        self.restore(snapshot)
        self._events = events

    def _as_stored(self, command: Command) -> Command:
        # Structs take any value, so a float from a mouse position would reach the state.
        return self._command_decoder.decode(msgpack.encode(command))

    def _problems(self, setup: SetupT) -> list[Problem]:
        """What keeps a setup from being played, though each of its values is within bounds."""
        return []

    def _redraw_hidden(self) -> None:
        """Draws again from `state.rng`, which is new, whatever was drawn and is not yet seen.

        The result must not depend on the old draw. `setup.seed` is replaced next, so whatever came
        from it and has been seen must be kept elsewhere.
        """

    def _hashed_state(self) -> StateT:
        """A mode may leave out fields that only `_redraw_hidden` reads."""
        return self.state

    @abstractmethod
    def _first_state(self) -> StateT: ...

    @abstractmethod
    def _refusal(self, command: Command, player: int) -> str | None: ...

    @abstractmethod
    def _perform(self, command: Command, player: int) -> None: ...

    @abstractmethod
    def _play_out_tick(self) -> None:
        """What goes on between `state.tick` and the next tick, such as walking."""

    @abstractmethod
    def _begin_tick(self) -> None:
        """What falls due at the instant `state.tick`, just reached."""


AnyMatch: TypeAlias = Match[Any, Any]
"""A match of whichever mode."""


class Bot(Protocol):
    """Plays one seat with ordinary commands."""

    @property
    def player(self) -> int:
        """The seat that it plays."""

    def commands(self, match: Any) -> Iterable[Command]:
        """What it orders before the next tick. Each is applied before the next is asked for."""


def advance(match: AnyMatch, *bots: Bot | None) -> list[Event]:
    """Let the bots, if any, give their orders; then run one tick and return the events."""
    for bot in bots:
        if bot is not None and match.outcome is None:
            for command in bot.commands(match):
                match.apply(command, bot.player)
    return match.step()
