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


class Profile(Struct, frozen=True):
    results: dict[str, dict[str, Result]] = field(default_factory=dict)
    """By stage, then by difficulty."""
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

    def with_win(self, stage: str, difficulty: str, stars: int) -> "Profile":
        results = self.results.get(stage, {})
        old = results.get(difficulty, Result())
        best = replace(old, stars=max(stars, old.stars))
        return replace(self, results=self.results | {stage: results | {difficulty: best}})

    def with_summons(self, summons: tuple[str, ...]) -> "Profile":
        return replace(self, summons=summons)

    def with_lesson(self, lesson: str) -> "Profile":
        return self if lesson in self.lessons else replace(self, lessons=(*self.lessons, lesson))


def open_profile(folder: Path) -> Store[Profile]:
    return Store(folder, "profile", Profile, FORMAT_VERSION)
