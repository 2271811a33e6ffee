"""Feats that a profile keeps. Each mode lists its own in its description."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from baluarte.app.match_stats import Note
from baluarte.app.profile import Profile


class Win(NamedTuple):
    """A battle that was won, with the notes of the line of play that won it."""

    match: Any
    notes: Sequence[Note]

    def of(self, kind: str) -> list[Note]:
        return [note for note in self.notes if note.kind == kind]


class Achievement(NamedTuple):
    id: str
    """Profiles store it. Its texts are `achievement.ID.name` and `achievement.ID.text`."""
    picture: str
    """Under assets/art/."""
    in_profile: Callable[[Profile], bool] = lambda _profile: False
    in_win: Callable[[Win], bool] = lambda _win: False
    amount: int = 0
    """The `{count}` in its text."""


def proved_by(profile: Profile, listed: Iterable[Achievement]) -> list[Achievement]:
    return [each for each in listed if each.in_profile(profile)]
