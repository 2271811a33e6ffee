"""Beginning a battle of Wires, and beginning it again from the last round cleared."""

from typing import cast

from baluarte.app.session import Request, Session
from baluarte.app.wires.match_stats import CLEARED, WiresStats
from baluarte_rules import wires


def open_session(request: Request) -> Session:
    """A neighbourhood's party is the request's picks, or the one that its bot would take."""

    def start(seed: int) -> wires.WiresMatch:
        picks = cast(tuple[wires.SquirrelId, ...], request.picks or ())
        party = wires.bot_party(request.stage, request.bot) if request.bot else picks
        return wires.start(seed, request.stage, party)

    return Session(request, start, WiresStats())


def go_back_to_last_round_cleared(session: Session) -> None:
    """To before anything was bought for the next. It counts as a rewind."""
    cleared_at = max(note.tick for note in session.timeline.notes if note.kind == CLEARED)
    # Seeking that very tick would give its orders too, and one may start the next round.
    session.timeline.seek(cleared_at - 1)
    session.run(1)
