"""What happened, for views to show."""

from baluarte_rules.citadel.commands import Plan
from baluarte_rules.citadel.state import Goods, Raid, Round
from baluarte_rules.kernel.contract import Event


class Planned(Event, frozen=True):
    """An order changed the city."""

    order: Plan


class RaidArrived(Event, frozen=True):
    """The raiders stand before the walls, and can be counted."""

    season: int


class RoundFought(Event, frozen=True):
    """Both sides struck. Rounds count from 1."""

    number: int
    terms: Round


class RaidEnded(Event, frozen=True):
    """The survivors are home with their plunder, or the city is lost."""

    season: int
    raid: Raid
    plunder: Goods


class SeasonBegan(Event, frozen=True):
    """The income is in, and it is the player's turn."""

    season: int
    income: Goods
