"""A player's progress in every mode."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from baluarte.app.store import Store

FORMAT_VERSION = 1


class Result(Struct, frozen=True):
    """The best that was done on one stage at one difficulty."""

    stars: Annotated[int, Meta(ge=0, le=3)] = 0
    ribbon: bool = False
    """Won with no rewind."""


class Profile(Struct, frozen=True):
    results: dict[str, dict[str, Result]] = field(default_factory=dict)
    """By stage, then by difficulty."""
    scores: dict[str, Annotated[int, Meta(ge=0, le=10**18)]] = field(default_factory=dict)
    """The best of each scoreboard, from runs with no rewind."""
    summons: tuple[str, ...] = ()
    """The ones last taken into a battle."""
    lessons: tuple[str, ...] = ()
    """The hints that have been learnt."""

    def stars(self, stage: str, difficulty: str | None = None) -> int:
        """At one difficulty, or the most at any."""
        results = self.results.get(stage, {})
        return max(
            (r.stars for level, r in results.items() if difficulty in (None, level)), default=0
        )

    def has_won(self, stage: str) -> bool:
        return self.stars(stage) > 0

    def has_ribbon(self, stage: str) -> bool:
        return any(result.ribbon for result in self.results.get(stage, {}).values())

    def with_win(self, stage: str, difficulty: str, stars: int, ribbon: bool = False) -> "Profile":
        results = self.results.get(stage, {})
        old = results.get(difficulty, Result())
        best = Result(max(stars, old.stars), ribbon or old.ribbon)
        return replace(self, results=self.results | {stage: results | {difficulty: best}})

    def with_score(self, board: str, score: int) -> "Profile":
        return replace(self, scores=self.scores | {board: max(score, self.scores.get(board, 0))})

    def with_summons(self, summons: tuple[str, ...]) -> "Profile":
        return replace(self, summons=summons)

    def with_lesson(self, lesson: str) -> "Profile":
        return self if lesson in self.lessons else replace(self, lessons=(*self.lessons, lesson))


def open_profile(folder: Path) -> Store[Profile]:
    return Store(folder, "profile", Profile, FORMAT_VERSION)
