"""What happened, for views to show. A `Squirrel` or `Bird` in an event is the live one."""

from typing import Literal

from baluarte_rules.kernel.contract import Event, Outcome
from baluarte_rules.wires.ids import UpgradeId
from baluarte_rules.wires.state import Bird, Shot, Squirrel

Loss = Literal["beaten", "electrocuted", "fell", "kidnapped", "removed"]


class RoundStarted(Event, frozen=True):
    """Round `number` began."""

    number: int


class RoundCleared(Event, frozen=True):
    """The last bird of round `number` is gone."""

    number: int


class WorkerHired(Event, frozen=True):
    """Another worker joined."""


class TripCompleted(Event, frozen=True):
    """A worker brought its pay home."""

    pay: int


class SquirrelPlaced(Event, frozen=True):
    """A squirrel was bought."""

    line: int
    squirrel: Squirrel


class SquirrelAttacked(Event, frozen=True):
    """A squirrel threw or swung at a bird."""

    squirrel: Squirrel
    bird: Bird


class SquirrelHurt(Event, frozen=True):
    """A beak or a feather struck a squirrel."""

    squirrel: Squirrel
    damage: int


class FeatherStopped(Event, frozen=True):
    """A shield took a feather, and no harm."""

    squirrel: Squirrel


class SquirrelSeized(Event, frozen=True):
    """A kidnapper took hold of a squirrel."""

    squirrel: Squirrel


class SquirrelRescued(Event, frozen=True):
    """A kidnapper died, and its squirrel is back on its tile."""

    squirrel: Squirrel


class SquirrelLost(Event, frozen=True):
    """A squirrel left the board for good."""

    line: int
    squirrel: Squirrel
    how: Loss


class BirdLanded(Event, frozen=True):
    """A bird's weight came onto its line."""

    bird: Bird


class BirdAttacked(Event, frozen=True):
    """A bird struck with its beak, or threw a feather."""

    bird: Bird
    threw: bool


class BirdWhirled(Event, frozen=True):
    """A tornado began to pass a squirrel."""

    bird: Bird


class BirdHit(Event, frozen=True):
    """A squirrel's shot landed, and took `damage` of the health that there was."""

    bird: Bird
    shot: Shot
    damage: int


class BirdKilled(Event, frozen=True):
    """A bird's health ran out."""

    bird: Bird


class CablePecked(Event, frozen=True):
    """A pecker took `weight` off its line's limit."""

    bird: Bird
    weight: int


class LineBroke(Event, frozen=True):
    """A line's `load` went above its `limit`."""

    line: int
    load: int
    limit: int


class LineRestrung(Event, frozen=True):
    """A broken line has a new cable."""

    line: int


class LineUpgraded(Event, frozen=True):
    """An upgrade was bought."""

    line: int
    upgrade: UpgradeId


class DischargeWarned(Event, frozen=True):
    """A line shows its warning."""

    line: int


class LineSheltered(Event, frozen=True):
    """The warning was answered."""

    line: int


class DischargeStruck(Event, frozen=True):
    """The cable went live."""

    line: int


class TreeReached(Event, frozen=True):
    """A bird got to the end of its line."""

    bird: Bird


class RunEnded(Event, frozen=True):
    """The match has its outcome."""

    outcome: Outcome


class SquirrelMoved(Event, frozen=True):
    """A squirrel set out for its new tile on `line`."""

    line: int
    squirrel: Squirrel
    from_line: int
    from_tile: int


class AcornThrown(Event, frozen=True):
    """The player threw an acorn."""

    line: int
    distance: int


class AcornLanded(Event, frozen=True):
    """A thrown acorn came down. Its wounds follow."""

    line: int
    distance: int


class RescueBought(Event, frozen=True):
    """A line was given its rescue."""

    line: int


class RescueSprung(Event, frozen=True):
    """A line's rescue swept its birds back. Its wounds follow."""

    line: int


class BirdWounded(Event, frozen=True):
    """A bird was hurt by something other than a squirrel."""

    bird: Bird
    damage: int
    cause: Literal["shock", "acorn", "rescue"]


class BirdsDodged(Event, frozen=True):
    """A line's birds jumped over its discharge, because the squirrels left too soon."""

    line: int


class BirdHopped(Event, frozen=True):
    """A bird took off from `from_line` for its new one."""

    bird: Bird
    from_line: int


class LineStunned(Event, frozen=True):
    """A boss's landing stunned the squirrels that were on its line."""

    line: int
