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
