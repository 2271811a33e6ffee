"""The errors that bad input causes. Each one's text is fit to show as it is."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice
from types import MappingProxyType

from msgspec import Struct

_MOST_CHOICES = 300  # Comparing spellings is slow.


class RulesError(Exception):
    """Base of every error that the rules raise for bad input."""


class Problem(Struct, frozen=True):
    """One mistake in a data file. `key` is empty when it concerns the whole file."""

    file: str
    key: str
    cause: str

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.key, self.cause) if part)


class ContentError(RulesError):
    """Data that cannot be played with; `problems` lists all that is wrong with it."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class RecordingError(RulesError):
    """A recording that cannot be read, or that does not play as it was recorded."""

    # For the game, which says the cause in the player's language.
    _reason = "damaged"
    _values: Mapping[str, int | float | str] = MappingProxyType({})


def refused(reason: str, text: str, **values: int | float | str) -> RecordingError:
    error = RecordingError(text)
    error._reason, error._values = reason, values
    return error


def likely_spelling(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word.lower(), list(known), n=1)), None)


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """Say that `word` is no known `kind`, and what might have been meant."""
    choices = list(islice(known, _MOST_CHOICES))
    guess = likely_spelling(word, choices)
    hint = f"did you mean {guess!r}?" if guess else f"choose from {', '.join(choices) or 'none'}"
    return f"unknown {kind} {word!r}; {hint}"


def require_known(kind: str, word: str, known: Iterable[str]) -> None:
    choices = list(known)
    if word not in choices:
        raise RulesError(unknown(kind, word, choices))
