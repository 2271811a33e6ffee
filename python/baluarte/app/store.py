"""One versioned JSON file with a backup. docs/storage.md gives the format and the guarantees."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct, json

from baluarte.app import hand_edits
from baluarte.app.causes import cause_of
from baluarte.app.files import locked, unused_name, write_atomically
from baluarte.app.hand_edits import MistakeError
from baluarte.app.match_stats import Phrase
from baluarte_rules import RecordingError

T = TypeVar("T", bound=Struct)
MAX_BYTES = 1_000_000


class Trouble(NamedTuple):
    """Something that the player must be told."""

    kind: Literal["restored", "lost", "newer", "unsaved"]
    path: Path
    detail: str = ""
    cause: Phrase | None = None
    """The detail, to be translated."""

    @staticmethod
    def of(
        kind: Literal["lost", "unsaved"], path: Path, error: OSError | MistakeError | RecordingError
    ) -> "Trouble":
        return Trouble(kind, path, getattr(error, "strerror", None) or str(error), cause_of(error))


class _Heading(Struct):
    format: str
    format_version: int


class _Envelope(_Heading):
    data: Any


class _NewerError(Exception):
    pass


class Store(Generic[T]):
    """`value` is always usable. What went wrong on the way waits in `take_troubles`."""

    def __init__(
        self,
        folder: Path,
        name: str,
        kind: type[T],
        version: int,
        check: Callable[[T], None] | None = None,
    ) -> None:
        """`check` raises `MistakeError` for values that do not fit together."""
        self._check = check
        self._main = folder / f"{name}.json"
        self._backup = folder / f"{name}.backup.json"
        self._format = f"baluarte-{name}"
        self._kind = kind
        self._version = version
        self._unsaved: list[Callable[[T], T]] = []
        self._troubles: list[Trouble] = []
        self._told: list[Trouble] = []
        self.value = self._load()

    def update(self, change: Callable[[T], T]) -> None:
        """Applies `change` to what is on disk now, so that two copies of the game lose nothing.

        A change that cannot be written stays in `value`, and is tried again with the next one.
        """
        self._unsaved.append(change)
        self.value = change(self.value)
        self.retry()

    def retry(self) -> None:
        """Writes the changes that are not on disk yet, if there are any."""
        if not self._unsaved:
            return
        try:
            with locked(self._main.with_name(".lock")):
                value = self._load()
                for each in self._unsaved:
                    value = each(value)
                self._write(self._main, value)
                self.value = value
                self._unsaved.clear()
                self._write(self._backup, value)
        except OSError as error:
            self._troubles.append(Trouble.of("unsaved", self._main, error))

    def start_afresh(self, reset: Callable[[T], T] | None = None) -> Path | None:
        """Keeps a copy, then resets. Returns the copy, or None if nothing could be done."""
        try:
            copy = unused_name(self._main, "before-reset")
            self._write(copy, self._load())
        except OSError as error:
            self._troubles.append(Trouble.of("unsaved", self._main, error))
            return None
        self.update(reset or (lambda _old: self._kind()))
        return copy

    def take_troubles(self) -> list[Trouble]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def _load(self) -> T:
        damaged = None
        for path in (self._main, self._backup):
            try:
                value = self._read(path)
            except FileNotFoundError:
                continue
            except _NewerError:
                return self._load_beside_newer(path)
            except (MistakeError, OSError) as error:
                damaged = damaged or Trouble.of("lost", path, error)
                continue
            if damaged:
                self._tell_once(damaged._replace(kind="restored"))
            return value
        if damaged:
            self._tell_once(damaged)
        return self._kind()

    def _load_beside_newer(self, newer: Path) -> T:
        """A newer game's files stay its own: this version carries on in files beside them."""
        self._tell_once(Trouble("newer", newer))
        backup = self._backup
        self._main = self._main.with_suffix(f".v{self._version}.json")
        self._backup = self._main.with_suffix(".backup.json")
        if self._main.exists() or self._backup.exists():
            return self._load()
        try:
            value = self._read(backup)
        except (MistakeError, _NewerError, OSError):
            return self._kind()
        self._unsaved.insert(0, lambda _empty: value)
        return value

    def _tell_once(self, trouble: Trouble) -> None:
        if trouble not in self._told:
            self._told.append(trouble)
            self._troubles.append(trouble)

    def _read(self, path: Path) -> T:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise MistakeError(f"it is larger than {MAX_BYTES:,} bytes", "too_large")
        values = hand_edits.parse(data)
        heading = hand_edits.convert(values, _Heading)
        if heading.format != self._format:
            raise MistakeError(f"must be {self._format!r}", "must_be", "format", value=self._format)
        if heading.format_version > self._version:
            raise _NewerError
        if heading.format_version != self._version:
            raise MistakeError(
                f"must be {self._version}", "must_be", "format_version", value=self._version
            )
        value = hand_edits.convert(hand_edits.convert(values, _Envelope).data, self._kind)
        if self._check:
            self._check(value)
        return value

    def _write(self, path: Path, value: T) -> None:
        try:
            self._read(path)
        except FileNotFoundError:
            pass
        except (MistakeError, _NewerError, OSError):
            path.rename(unused_name(path, "damaged"))
        envelope = _Envelope(self._format, self._version, value)
        write_atomically(path, json.format(json.encode(envelope)) + b"\n")
