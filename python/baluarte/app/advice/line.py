"""A way to win a lost battle."""

from collections.abc import Sequence
from typing import NamedTuple

from baluarte.app.advice.adviser import Step
from baluarte.app.match_stats import Phrase
from baluarte_rules import Command, Recording


class TimedStep(NamedTuple):
    tick: int
    command: Command
    step: Step


class Line(NamedTuple):
    """`recording` has the player's own orders before `tick`, and ends in a win."""

    tick: int
    recording: Recording
    sentences: Sequence[Phrase]
    steps: Sequence[TimedStep]
    """The first seat's orders from `tick` on."""
    opening: Sequence[Step]
    """Those that the sentences name."""

    @property
    def own_orders(self) -> int:
        return sum(order.tick < self.tick for order in self.recording.orders)
