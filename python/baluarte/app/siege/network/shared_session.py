"""What the host's and a guest's sittings have in common: time belongs to neither."""

import logging
from collections.abc import Callable

from baluarte.app.session import Request
from baluarte.app.siege.roster import Party
from baluarte.app.siege.session import SiegeSession
from baluarte_rules import Event
from baluarte_rules.siege import SiegeMatch, WaveCleared

log = logging.getLogger("baluarte.network")


class SharedSession(SiegeSession):
    is_shared = True

    def __init__(self, request: Request, start: Callable[[int], SiegeMatch], party: Party) -> None:
        plain = Request(stage=request.stage, difficulty=request.difficulty, seed=request.seed)
        super().__init__(plain, start, lambda _: party)
        self.away: tuple[int, ...] = ()
        """The seats whose players are gone for now, and played by bots."""

    @property
    def is_waiting(self) -> bool:
        """Whether the match stands still for another machine."""
        raise NotImplementedError

    @property
    def can_rewind(self) -> bool:
        return False

    @property
    def can_be_saved(self) -> bool:
        """Only as a finished recording, since one machine cannot continue it."""
        return self.is_over

    def change_speed(self, notches: int, *, wrap: bool = False) -> None:
        """The speed is fixed."""

    def _step(self) -> list[Event]:
        match = self.match
        events = match.step()
        for event in events:
            if isinstance(event, WaveCleared):
                log.info(
                    "wave %d cleared at tick %d, hash %s", event.number, match.tick, match.hash()
                )
        return events
