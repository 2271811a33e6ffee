"""A sitting at a siege: several seats, some held by people and the rest by bots."""

from collections.abc import Callable
from typing import cast

from baluarte.app.session import Request, Session
from baluarte.app.siege.match_stats import SiegeStats
from baluarte.app.siege.roster import Party, Seat
from baluarte_rules import Command, Event, advance, mode_of
from baluarte_rules.siege import Build, Buy, Hold, Relocate, SiegeMatch, Upgrade

TEAM_MATE = "teammate"
_UNDO_SECONDS = 5


class TriggerPulled(Event, frozen=True):
    """A shot that a host has yet to confirm. Its `ShotFired` follows, with where it struck."""

    player: int


class SiegeSession(Session):
    """Views give every local order through `hold` and `order_for`, and draw `place_of`."""

    is_predicted = False
    """Whether each shot of a local seat is announced by a `TriggerPulled`."""

    def __init__(
        self,
        request: Request,
        start: Callable[[int], SiegeMatch],
        seating: Callable[[SiegeMatch], Party],
    ) -> None:
        super().__init__(request, start, SiegeStats())
        self._seating = seating
        self._held: dict[int, Hold] = {}
        self._seat(self.is_played)

    @property
    def siege(self) -> SiegeMatch:
        return cast(SiegeMatch, self.match)

    @property
    def local_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.party) if seat.is_local]

    def hold(self, seat: int, hold: Hold) -> None:
        """The controls as they are now. They become an order on the next tick, if they changed."""
        self._held[seat] = hold

    def order_for(self, seat: int, command: Command) -> str | None:
        """Gives a one-off order, or returns why it is refused. Follow it with `take_events`."""
        reason = self.match.refusal(command, seat) if seat in self.local_seats else "watching"
        if reason is None:
            self.play_on()
            self.match.apply(command, seat)
        return reason

    def place_of(self, seat: int) -> tuple[int, int]:
        """Where to draw a player."""
        player = self.siege.state.players[seat]
        return player.x, player.y

    def is_dodging(self, seat: int) -> bool:
        """Whether to draw a player rolling."""
        return self.match.tick < self.siege.state.players[seat].dodges_until

    def undo(self) -> bool:
        """Takes back only a purchase, and only a fresh one, so that a stray key costs little."""
        if not (self.is_played and self.can_rewind):
            return False
        since = max(1, self.match.tick - _UNDO_SECONDS * self.match.ticks_per_second)
        purchases = [
            order.tick
            for order in self.match.log
            if order.tick >= since
            and order.player in self.local_seats
            and isinstance(order.command, Build | Buy | Upgrade | Relocate)
        ]
        if purchases:
            self.timeline.seek(purchases[-1] - 1)
            self.play_on()
        return bool(purchases)

    def take_over(self) -> None:
        super().take_over()
        self._seat(True)

    def _seat(self, with_people: bool) -> None:
        setup = self.siege.setup
        self.party = self._seating(self.siege) if with_people else (Seat("bot"),) * setup.players
        self._bots = [
            mode_of(setup.stage).bot(self.request.bot or TEAM_MATE, setup.seed, number)
            for number, seat in enumerate(self.party)
            if seat.control == "bot"
        ]

    def _advance(self) -> list[Event]:
        for seat, hold in self._held.items():
            player = self.siege.state.players[seat]
            if hold != Hold(player.move, player.aim, player.fire, player.assist):
                self.match.apply(hold, seat)
        return advance(self.match, *self._bots)
