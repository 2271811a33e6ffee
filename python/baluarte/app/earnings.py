"""What a finished match earns its player."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from baluarte.app.achievements import Achievement, Win
from baluarte.app.match_stats import Phrase
from baluarte.app.profile import Profile
from baluarte.app.session import Session


class Score(NamedTuple):
    board: str
    """The name that its best is kept under."""
    points: int


class Earnings(NamedTuple):
    stage: str
    difficulty: str
    stars: int = 0
    ribbon: bool = False
    best: Score | None = None
    remarks: tuple[Phrase, ...] = ()
    aided: bool = False
    streak_day: date | None = None

    def applied_to(self, profile: Profile) -> Profile:
        if self.stars:
            profile = profile.with_win(
                self.stage, self.difficulty, self.stars, self.ribbon, self.aided
            )
        if self.streak_day:
            profile = profile.with_daily_win(self.streak_day)
        return profile.with_score(*self.best) if self.best else profile


def judge(session: Session, profile: Profile, stars: int, score: Score | None) -> Earnings:
    """Only a run with no rewind earns a ribbon or sets a best score."""
    setup = session.match.setup
    earnings = Earnings(setup.stage, setup.difficulty)
    if not session.earns_progress:
        key = "result.unearned_help" if session.has_unearned_help else "result.taken_over"
        return earnings._replace(remarks=(Phrase(key),) * session.is_played)
    is_clean = session.rewinds == 0
    if session.match.outcome == "won":
        earnings = earnings._replace(stars=stars, ribbon=is_clean)
    if score is None:
        return earnings
    best = profile.scores.get(score.board, 0)
    is_best = is_clean and score.points > best
    key = "result.new_best" if is_best else "result.score" if is_clean else "result.score_rewound"
    remark = Phrase(key, {"score": score.points, "best": best})
    return earnings._replace(best=score if is_best else None, remarks=(remark,))


def earned_in(session: Session, listed: Iterable[Achievement]) -> list[Achievement]:
    """Only a win counts: until then, a rewind could give up whatever was done."""
    if not (session.earns_progress and session.match.outcome == "won"):
        return []
    win = Win(session.match, session.timeline.notes)
    return [each for each in listed if each.in_win(win)]
