"""What a mode gives the search for advice, through its description."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from baluarte.app.match_stats import Phrase, Place
from baluarte.app.profile import Profile
from baluarte_rules import MODES, AnyMatch, Bot, Command, Mode, Ruleset
from baluarte_rules.kernel.rng import Rng

_ROWS, _COLUMNS = ("top", "middle", "bottom"), ("left", "centre", "right")


class Step(NamedTuple):
    """An order as a person is told it."""

    words: Phrase
    """A clause that begins with a verb, in lower case."""
    subject: Phrase | None = None
    """What it buys or uses, for comparing two ways of playing."""
    pictures: tuple[str, ...] = ("icons/hint",)
    """Under assets/art/: its own, then stand-ins."""
    site: Any = None
    """Where its ghost stands, in whatever terms the mode's `ModeScreens.ghost` reads."""
    is_purchase: bool = False
    """It is still worth giving some time after it was due."""
    starts_clock: bool = False
    """Nothing comes until it is given, so the steps after it are timed from it."""
    amount: int = 1
    """How many of `subject`."""


class Option(NamedTuple):
    """An order that "Advise me" tries out, with why a good player would think of it."""

    command: Command
    reason: Phrase


class Adviser:
    """The defaults play with the mode's `expert` and its variants, and call an order by its tag.

    A style is whatever tells one good way of playing from another. The search only passes it on.
    """

    tries = 16
    """How many changes of style to play out, where the first style finds nothing."""
    first_style: Any = "expert"
    plain_styles: tuple[Any, ...] = ()
    """Tried before the first, since they give fewer orders."""
    minor_orders: tuple[type[Command], ...] = ()
    """Given only when there is time to spare."""
    steering_orders: tuple[type[Command], ...] = ()
    """Held controls, which are neither paced nor shown."""
    needed_orders: tuple[type[Command], ...] = ()
    """Those without which a battle never ends, so that no line is tried without them."""
    loose_fields: tuple[str, ...] = ()
    """Such as an aim: a person has followed a step even if these differ."""
    suggests_orders = False
    """Whether a paused battle offers "Advise me", which needs `options` and `margin_words`."""

    def can_be_won(self, match: Any) -> bool:
        return True

    def bot(self, match: Any, style: Any, seat: int) -> Bot:
        return _mode(match).bot(style, match.setup.seed, seat)

    def other_style(self, match: Any, style: Any, rng: Rng) -> Any:
        return rng.choice([name for name in _mode(match).bots if name.startswith("expert")])

    def margin(self, match: Any) -> float:
        """How far it stands from defeat, from 0 to 1."""
        return 1

    def headway(self, match: Any) -> int:
        """How far it has come towards a win, in any unit."""
        return int(match.tick)

    def step(self, match: Any, command: Command) -> Step:
        """`match` stands just before the order, which is the first seat's."""
        name = str(type(command).__struct_config__.tag).replace("-", " ")
        return Step(Phrase("advice.order", {"name": name}))

    def is_near(self, match: Any, given: Command, advised: Command) -> bool:
        """Whether a person who gave one order meant the other, and missed by a hand's aim."""
        return False

    def moment(self, match: Any) -> Phrase:
        """A sentence that says where to go back to."""
        return Phrase("advice.back_to", {"time": clock(match)})

    def other_loadouts(
        self, match: Any, profile: Profile | None, ruleset: Ruleset | None
    ) -> Iterable[tuple[Phrase, AnyMatch]]:
        """The same battle at its start, with other choices that the player could have made."""
        return ()

    def options(self, match: Any) -> Sequence[Option]:
        """The orders worth trying now, the likeliest first."""
        return ()

    def margin_words(self, match: Any, margin: float) -> Phrase:
        return Phrase("number.percent", {"percent": round(100 * margin)})


def _mode(match: AnyMatch) -> Mode:
    return next(each for each in MODES if each.id == match.mode)


def clock(match: AnyMatch) -> str:
    return "{}:{:02}".format(*divmod(int(match.seconds), 60))


def region(place: Place) -> Phrase:
    """One of nine parts of the field, such as "at the top left"."""
    column, row = (max(0, min(2, int(share * 3))) for share in place)
    return Phrase(f"advice.at.{_ROWS[row]}_{_COLUMNS[column]}")


def listed(items: Sequence[Phrase], last: str = "advice.and") -> Phrase:
    """Joined by commas, and before the last by the text `last`."""
    if len(items) == 1:
        return items[0]
    key = last if len(items) == 2 else "advice.comma"
    return Phrase(key, {"first": items[0], "rest": listed(items[1:], last)})


def name_of(kind: str, id_: str) -> Phrase:
    return Phrase(f"{kind}.{id_}.name")
