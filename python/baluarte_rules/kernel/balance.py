"""How a mode says what its bots must achieve."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from msgspec import Struct


class Trial(Struct, frozen=True):
    """A bot on a difficulty, to be played on every stage and seed, or on fewer if it says so."""

    title: str
    bot: str
    difficulty: str = "normal"
    players: int = 1
    most_seeds: int | None = None
    stages: tuple[str, ...] | None = None
    takes_notes: bool = True  # If not, its notes are all 0.


class Tally(Struct, frozen=True):
    """How one trial went on one stage. `score` sums the scores, from `least` to `most`.

    `notes` sums each of the `Balance`'s notes, in their order.
    """

    matches: int
    wins: int
    score: int
    least: int = 0
    most: int = 0
    notes: tuple[int, ...] = ()


class Verdict(Struct, frozen=True):
    """Whether a target is met, and the figures that say so."""

    target: str
    met: bool
    measured: str


Tallies: TypeAlias = Mapping[tuple[Trial, str], Tally]  # by trial and stage


@dataclass(frozen=True)
class Balance:
    """`score` names the entry of a match's summary that tells a narrow win from an easy one.

    `notes` measure a finished match further, each by a name that its summary does not use.
    """

    seeds: int
    score: str
    trials: tuple[Trial, ...]
    judge: Callable[[Tallies], list[Verdict]]
    left_out: tuple[str, ...] = ()  # stages that the targets are not about
    notes: tuple[tuple[str, Callable[[Any], int]], ...] = ()
    tables: tuple[tuple[str, ...], ...] = ()  # the stages of each, where one would be too wide
