"""A player's progress in every mode."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Annotated, ClassVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from baluarte.app.store import Store

FORMAT_VERSION = 1
STORY_PREFIX = "story-"
"""Of the lessons that are parts of a story, and not hints."""


class Result(Struct, frozen=True):
    """The best that was done on one stage at one difficulty."""

    stars: Annotated[int, Meta(ge=0, le=3)] = 0
    ribbon: bool = False
    """Won with no rewind."""
    aided: bool = False
    """Won only with talents, so that it has no laurel."""

    later_keys: ClassVar = ("aided",)


class Streak(Struct, frozen=True):
    """The Daily battles won on days in a row, up to `last_day`."""

    last_day: date = date.min
    days: Annotated[int, Meta(ge=0, le=10**6)] = 0
    longest: Annotated[int, Meta(ge=0, le=10**6)] = 0

    def on(self, day: date) -> int:
        """It stands until a whole day has gone by with no win."""
        return self.days if (day - self.last_day).days <= 1 else 0

    def with_win(self, day: date) -> "Streak":
        if day <= self.last_day:
            return self
        days = self.on(day) + 1
        return Streak(day, days, max(days, self.longest))


class Profile(Struct, frozen=True):
    results: dict[str, dict[str, Result]] = field(default_factory=dict)
    """By stage, then by difficulty."""
    scores: dict[str, Annotated[int, Meta(ge=0, le=10**18)]] = field(default_factory=dict)
    """The best of each scoreboard, from runs with no rewind."""
    summons: tuple[str, ...] = ()
    """The ones last taken into a battle."""
    lessons: tuple[str, ...] = ()
    """The hints that have been learnt, and the parts of a story that have been told."""
    left_out: tuple[str, ...] = ()
    """The summons that were owned, and not taken, when `summons` were chosen."""
    talents: tuple[str, ...] = ()
    streak: Streak = Streak()
    achievements: tuple[str, ...] = ()

    later_keys: ClassVar = ("left_out", "talents", "streak", "achievements")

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

    def has_laurel(self, stage: str) -> bool:
        return any(each.stars and not each.aided for each in self.results.get(stage, {}).values())

    def with_win(
        self, stage: str, difficulty: str, stars: int, ribbon: bool = False, aided: bool = False
    ) -> "Profile":
        results = self.results.get(stage, {})
        old = results.get(difficulty, Result())
        aided = aided and (old.aided or not old.stars)
        best = Result(max(stars, old.stars), ribbon or old.ribbon, aided)
        return replace(self, results=self.results | {stage: results | {difficulty: best}})

    def with_score(self, board: str, score: int) -> "Profile":
        return replace(self, scores=self.scores | {board: max(score, self.scores.get(board, 0))})

    def with_summons(self, summons: tuple[str, ...], left_out: tuple[str, ...] = ()) -> "Profile":
        return replace(self, summons=summons, left_out=left_out)

    def with_talents(self, talents: tuple[str, ...]) -> "Profile":
        return replace(self, talents=talents)

    def with_daily_win(self, day: date) -> "Profile":
        return replace(self, streak=self.streak.with_win(day))

    def with_achievements(self, earned: Iterable[str]) -> "Profile":
        return replace(self, achievements=tuple(dict.fromkeys((*self.achievements, *earned))))

    def without_hints(self) -> "Profile":
        told = tuple(each for each in self.lessons if each.startswith(STORY_PREFIX))
        return replace(self, lessons=told)

    def with_lesson(self, lesson: str) -> "Profile":
        return self if lesson in self.lessons else replace(self, lessons=(*self.lessons, lesson))


def open_profile(folder: Path) -> Store[Profile]:
    return Store(folder, "profile", Profile, FORMAT_VERSION)
