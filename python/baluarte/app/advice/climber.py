"""Plays a battle out in one style after another, and keeps what gets further."""

from collections.abc import Sequence
from typing import Any

from baluarte.app.advice.adviser import Adviser
from baluarte.app.advice.playout import Moment, Playout, Work, bots_for, play
from baluarte_rules import AnyMatch, Bot
from baluarte_rules.kernel.rng import Rng

_MOST_SECONDS = 3600  # of one play-out, in case a battle never ends
_AFRESH_PERCENT = 25


class Climber:
    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._rng = Rng.seeded(0, "advice")
        self.playouts = 0

    def from_start(self, match: AnyMatch, tries: int) -> Work[Playout]:
        start = Moment(match.snapshot(), 0)
        playout = yield from self.play_style(match, start, self._adviser.first_style)
        playout, _ = yield from self.climb(match, playout, tries)
        return playout

    def climb(self, origin: AnyMatch, best: Playout, tries: int) -> Work[tuple[Playout, Any]]:
        """Changes the style from some moment of the best line on. Also gives the last style."""
        rng, style = self._rng, self._adviser.first_style
        for _ in range(tries):
            if best.is_won:
                break
            index = 0 if rng.chance(_AFRESH_PERCENT) else rng.below(max(1, len(best.moments) - 2))
            other = self._adviser.other_style(origin, style, rng)
            playout = yield from self.play_style(origin, best.moments[index], other)
            if playout.is_won or playout.merit > best.merit:
                best = playout._replace(moments=best.moments[:index] + playout.moments)
                style = other
        return best, style

    def play_style(self, origin: AnyMatch, start: Moment, style: Any) -> Work[Playout]:
        last_tick = start.snapshot.tick + _MOST_SECONDS * origin.ticks_per_second
        return self.play(origin, start, bots_for(origin, self._adviser, style), last_tick)

    def play(
        self, origin: AnyMatch, start: Moment, bots: Sequence[Bot], last_tick: int
    ) -> Work[Playout]:
        playout = yield from play(origin, start, bots, self._adviser, last_tick)
        self.playouts += 1
        return playout
