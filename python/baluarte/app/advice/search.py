"""Searches a lost battle for a late moment from which it can still be won."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from baluarte.app.advice.adviser import Adviser
from baluarte.app.advice.climber import Climber
from baluarte.app.advice.line import Line
from baluarte.app.advice.playout import Follower, Moment, Paced, Playout, Work
from baluarte.app.advice.sentences import told
from baluarte.app.match_stats import Phrase
from baluarte.app.profile import Profile
from baluarte_rules import Bot, Order, Recording, Replay, Ruleset, record

_MOST_MOMENTS = 48
_LEAST_SECONDS_APART = 2
_SAFE_MARGIN = 0.15
"""A narrower win is taken only for want of another, since nobody follows a line exactly."""
_LATE_PERCENT = 25
"""Of the defeat. A plain way that must start earlier than this gives way to a busier one."""
_MOST_CUTS = 5
_MARGIN_KEPT = 0.75
_TRIES_A_LOADOUT = 4


class Finding(NamedTuple):
    line: Line | None
    sentences: Sequence[Phrase]
    other_loadout: Recording | None = None
    """With no line: a win from the start, with other choices made before the battle."""


class Search:
    """`run` does the work. It counts play-outs and not seconds, so it ends alike everywhere."""

    def __init__(
        self,
        lost: Recording,
        adviser: Adviser,
        profile: Profile | None = None,
        ruleset: Ruleset | None = None,
    ) -> None:
        """With no `profile`, other loadouts are those of a player who has come as far."""
        self._lost, self._adviser, self._profile, self._ruleset = lost, adviser, profile, ruleset
        self._replay = Replay(lost)
        self._origin = self._replay.match
        self._climber = Climber(adviser)
        self._late_enough = lost.ticks * _LATE_PERCENT // 100
        self.task = "advice.task.reading"
        """The text that says what it is doing."""

    @property
    def share_done(self) -> float:
        """Most searches end after a dozen play-outs, and the rest use all the tries."""
        quick, most = 16, 16 + self._adviser.tries + 8 * _TRIES_A_LOADOUT
        done = self._climber.playouts
        return min(1, 0.7 * min(done, quick) / quick + 0.3 * done / most)

    def run(self) -> Work[Finding]:
        """Raises `RecordingError` if the recording does not play as it was recorded."""
        moments = yield from self._read()
        self.task = "advice.task.looking_back"
        tried = []
        for style in (*self._adviser.plain_styles, self._adviser.first_style):
            tried.append((yield from self._latest_win(moments, style)))
            if self._is_safe(tried[-1]) and self._parting(tried[-1]) >= self._late_enough:
                break
        best = max((each for each in tried if each.is_won), key=self._rank, default=tried[-1])
        if not best.is_won and self._adviser.tries:
            self.task = "advice.task.planning"
            best, style = yield from self._climber.climb(self._origin, best, self._adviser.tries)
            if best.is_won:
                later = yield from self._latest_win(moments, style)
                best = max(best, later, key=self._rank)
        if not best.is_won:
            self.task = "advice.task.loadouts"
            return (yield from self._other_loadout())
        self.task = "advice.task.trimming"
        best = yield from self._trimmed(best, moments)
        line = yield from told(self._lost, best.match, self._parting(best), self._adviser)
        return Finding(line, line.sentences)

    def _read(self) -> Work[list[Moment]]:
        """The moments to go back to: the player's turns, or else times evenly apart."""
        replay, match = self._replay, self._origin
        has_turns = match.is_waiting
        apart = max(
            _LEAST_SECONDS_APART * match.ticks_per_second, self._lost.ticks // _MOST_MOMENTS
        )
        moments = [Moment(type(match)(match.setup).snapshot(), 0)]
        while not replay.finished:
            replay.step()
            is_due = match.is_waiting if has_turns else match.tick % apart == 0
            if is_due and not replay.finished:
                moments.append(Moment(match.snapshot(), 0))
            yield
        return moments

    def _latest_win(self, moments: Sequence[Moment], style: Any) -> Work[Playout]:
        """Bisects, since later is nearly always harder. With no win, gives the earliest try."""
        low, high, tried = 0, len(moments), []
        while low < high:
            middle = (low + high) // 2
            playout = yield from self._climber.play_style(self._origin, moments[middle], style)
            tried.append(playout)
            low, high = (middle + 1, high) if self._is_safe(playout) else (low, middle)
        return max((each for each in tried if each.is_won), key=self._rank, default=tried[-1])

    def _trimmed(self, best: Playout, moments: Sequence[Moment]) -> Work[Playout]:
        """Leaves out whole kinds of order, and then the last orders, while it still wins."""
        adviser = self._adviser
        kept = (*adviser.steering_orders, *adviser.needed_orders)
        tick, enough = self._parting(best), _MARGIN_KEPT * adviser.margin(best.match)
        start = next(each for each in reversed(moments) if each.snapshot.tick <= tick)

        def is_spare(order: Order) -> bool:
            return not isinstance(order.command, kept)

        def changes() -> list[Order]:
            return [order for order in best.match.log if order.tick >= tick]

        def wins_with(orders: Sequence[Order]) -> Work[bool]:
            nonlocal best
            own = [each for each in self._lost.orders if start.snapshot.tick <= each.tick < tick]
            seats = range(self._origin.setup.players)
            bots: list[Bot] = [Follower(own, seat) for seat in seats]
            bots += [Paced(Follower(orders, seat), adviser) for seat in seats]
            playout = yield from self._climber.play(self._origin, start, bots, 2 * best.match.tick)
            is_enough = playout.is_won and adviser.margin(playout.match) >= enough
            best = playout if is_enough else best
            return is_enough

        kinds = Counter(type(each.command) for each in changes() if is_spare(each))
        for kind, _ in kinds.most_common(_MOST_CUTS):
            yield from wins_with([each for each in changes() if type(each.command) is not kind])
        orders = changes()
        low, high = 0, len(orders)
        while high - low > len(orders) // 8:
            middle = (low + high) // 2
            needed = (each for each in orders[middle:] if not is_spare(each))
            is_enough = yield from wins_with([*orders[:middle], *needed])
            low, high = (low, middle) if is_enough else (middle + 1, high)
        return best

    def _other_loadout(self) -> Work[Finding]:
        adviser, count = self._adviser, 0
        for words, match in adviser.other_loadouts(self._origin, self._profile, self._ruleset):
            count += 1
            tries = min(adviser.tries, _TRIES_A_LOADOUT)
            playout = yield from self._climber.from_start(match, tries)
            if playout.is_won:
                verdict = Phrase("advice.loadout_wins", {"loadout": words})
                return Finding(None, (Phrase("advice.none"), verdict), record(playout.match))
        verdict = Phrase("advice.loadouts_lose" if count else "advice.no_loadouts")
        return Finding(None, (Phrase("advice.none"), verdict))

    def _is_safe(self, playout: Playout) -> bool:
        return playout.is_won and self._adviser.margin(playout.match) >= _SAFE_MARGIN

    def _rank(self, playout: Playout) -> tuple[bool, bool, int]:
        return playout.is_won, self._is_safe(playout), self._parting(playout)

    def _parting(self, playout: Playout) -> int:
        """The first tick on which its orders are not the player's."""
        pairs = zip_longest(self._lost.orders, playout.match.log)
        unlike = next((pair for pair in pairs if pair[0] != pair[1]), ())
        return min((order.tick for order in unlike if order), default=self._lost.ticks)
