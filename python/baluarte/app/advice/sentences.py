"""Puts a winning line into words, from its orders and the player's."""

from collections import Counter
from collections.abc import Sequence

from baluarte.app.advice.adviser import Adviser, Step, listed
from baluarte.app.advice.line import Line, TimedStep
from baluarte.app.advice.playout import Work
from baluarte.app.match_stats import Phrase
from baluarte_rules import AnyMatch, Order, Recording, record

_FIRST_STEPS = 2
_MOST_SUBJECTS = 2


def told(lost: Recording, won: AnyMatch, tick: int, adviser: Adviser) -> Work[Line]:
    match = type(won)(won.setup)
    yield from _steps_of(match, [each for each in lost.orders if each.tick < tick], adviser)
    yield from _wait(match, tick)
    moment = adviser.moment(match)
    mine, theirs = ([each for each in log if each.tick >= tick] for log in (lost.orders, won.log))
    own = yield from _steps_of(match.fork(), mine, adviser)
    steps = yield from _steps_of(match, theirs, adviser)
    opening = _opening(steps)
    clauses = [each.words for each in opening]
    first = Phrase("advice.first", {"steps": listed(clauses, "advice.then")}) if clauses else None
    sentences = [moment, first or Phrase("advice.no_orders"), *_contrast(steps, own)]
    return Line(tick, record(won), sentences, steps, opening)


def _steps_of(match: AnyMatch, orders: Sequence[Order], adviser: Adviser) -> Work[list[TimedStep]]:
    """Gives the orders again, since the words for each depend on what stood there before it."""
    steps = []
    for order in orders:
        yield from _wait(match, order.tick)
        if order.player == 0 and not isinstance(order.command, adviser.steering_orders):
            steps.append(TimedStep(order.tick, order.command, adviser.step(match, order.command)))
        match.apply(order.command, order.player)
    return steps


def _wait(match: AnyMatch, tick: int) -> Work[None]:
    for _ in range(tick - match.tick):
        match.step()
        yield


def _opening(steps: Sequence[TimedStep]) -> list[Step]:
    """The first purchases, which decide most, or else the first orders of any kind."""
    chosen = [each for each in steps if each.step.is_purchase and each.step.subject] or steps
    clauses = [each.step.words for each in chosen]
    unlike = [each.step for n, each in enumerate(chosen) if each.step.words not in clauses[:n]]
    return unlike[:_FIRST_STEPS]


def _amounts(steps: Sequence[TimedStep]) -> Counter[str]:
    """By the subject's key."""
    amounts: Counter[str] = Counter()
    for each in steps:
        if each.step.subject:
            amounts[each.step.subject.key] += each.step.amount
    return amounts


def _contrast(steps: Sequence[TimedStep], own: Sequence[TimedStep]) -> list[Phrase]:
    """What the line has more of than the player's own battle had, and what it has less of."""
    theirs, mine = _amounts(steps), _amounts(own)

    def most_of(surplus: Counter[str], counts: Counter[str]) -> Phrase:
        return listed(
            [
                Phrase("advice.times", {"subject": Phrase(name), "count": counts[name]})
                for name, _ in surplus.most_common(_MOST_SUBJECTS)
            ]
        )

    more, fewer = theirs - mine, mine - theirs
    if len(steps) <= 1 or not more:
        return [Phrase("advice.length", {"orders": len(steps)})] if steps else []
    values: dict[str, int | Phrase] = {"orders": len(steps), "more": most_of(more, theirs)}
    if not fewer:
        return [Phrase("advice.more", values)]
    return [Phrase("advice.more_and_fewer", values | {"fewer": most_of(fewer, mine)})]
