"""What happened, for views to show."""

from baluarte_rules.citadel.commands import Plan
from baluarte_rules.citadel.ids import Investment, Stance, System
from baluarte_rules.citadel.state import Goods, Raid, Round
from baluarte_rules.citadel.system_stats import Effect
from baluarte_rules.kernel.contract import Event


class Planned(Event, frozen=True):
    """An order changed the city."""

    order: Plan


class Scouted(Event, frozen=True):
    """The report of this season's raid has been narrowed."""


class StanceSet(Event, frozen=True):
    """The standing order changed. None is the captain."""

    stance: Stance | None


class RaidArrived(Event, frozen=True):
    """The raiders stand before the walls, and can be counted."""

    season: int


class RoundFought(Event, frozen=True):
    """Both sides struck. Rounds count from 1."""

    number: int
    terms: Round


class RaidEnded(Event, frozen=True):
    """The raid is over, held or not. `wounded` are those of its fallen who fight again."""

    season: int
    raid: Raid
    plunder: Goods
    wounded: int = 0


class Sacked(Event, frozen=True):
    """The garrison was overrun and the town robbed, but the run goes on."""

    taken: Goods


class SeasonBegan(Event, frozen=True):
    """The income is in, and it is the player's turn. `opened` is new this season."""

    season: int
    income: Goods
    opened: System | None = None


class Matured(Event, frozen=True):
    """An investment reached a level, and pays from this season on."""

    kind: Investment
    level: int


class ConsequenceCame(Event, frozen=True):
    """An earlier answer had its `then` effect, if it `came_true`, or else its `otherwise`."""

    dilemma: str
    choice: int
    came_true: bool
    effect: Effect
