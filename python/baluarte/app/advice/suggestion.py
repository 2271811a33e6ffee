"""Picks one order for a paused battle, from what a player could know."""

from statistics import fmean
from typing import NamedTuple

from baluarte.app.advice.adviser import Adviser, Step
from baluarte.app.advice.playout import Moment, Work, bots_for, play
from baluarte.app.match_stats import Phrase
from baluarte_rules import MAX_SEED, AnyMatch, Command

_SEEDS = (MAX_SEED, MAX_SEED - 1, MAX_SEED - 2)
"""Far from the seeds that people type, since a fork with the match's own might share its future."""
_IDLE_SECONDS = 8
"""A good player takes over only after this, or they would make up for any order at once."""
_TRIAL_SECONDS = 70
_WORTH_TELLING = 0.01


class Suggestion(NamedTuple):
    command: Command | None
    """None if waiting did better than every order."""
    step: Step
    reasons: list[Phrase]


class Trials:
    """Tries each of a mode's options, and waiting, on forks with all that is hidden drawn again."""

    task = "advice.task.trying"

    def __init__(self, match: AnyMatch, adviser: Adviser) -> None:
        self._forks = [match.fork(seed) for seed in _SEEDS]
        self._adviser = adviser
        self.share_done = 0.0

    def run(self) -> Work[Suggestion]:
        adviser, match = self._adviser, self._forks[0]
        options = adviser.options(match)
        margins = []
        for command in (None, *(each.command for each in options)):
            margins.append((yield from self._margin_after(command)))
            self.share_done = len(margins) / (1 + len(options))
        waiting, best = margins[0], max(margins)
        # The likeliest of those that did about as well as any.
        good = (each for each in zip(options, margins[1:], strict=True))
        option, margin = next((each for each in good if best - each[1] < _WORTH_TELLING), (None, 0))
        figures: dict[str, int | Phrase] = {
            "trials": len(_SEEDS),
            "seconds": _TRIAL_SECONDS,
            "kept": adviser.margin_words(match, margin if option else max(margins[1:], default=0)),
            "waiting": adviser.margin_words(match, waiting),
        }
        if option is None:
            reason = Phrase("advice.waiting_is_best" if options else "advice.no_options", figures)
            return Suggestion(None, Step(Phrase("advice.wait")), [reason])
        is_better = margin - waiting >= _WORTH_TELLING
        key = "advice.beats_waiting" if is_better else "advice.is_no_worse"
        result = Phrase(key if margin else "advice.all_fall", figures)
        step = adviser.step(match, option.command)
        return Suggestion(option.command, step, [option.reason, result])

    def _margin_after(self, command: Command | None) -> Work[float]:
        adviser, margins = self._adviser, []
        for origin in self._forks:
            fork, rate = origin.fork(), origin.ticks_per_second
            if command is not None:
                fork.apply(command)
            for _ in range(_IDLE_SECONDS * rate):
                fork.step()
                yield
            bots, end = bots_for(fork, adviser, adviser.first_style), _TRIAL_SECONDS * rate
            playout = yield from play(
                fork, Moment(fork.snapshot(), 0), bots, adviser, origin.tick + end
            )
            margins.append(adviser.margin(playout.match))
        return fmean(margins)
