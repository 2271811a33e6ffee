"""Turns a request into a session: who sits where, and with what points."""

from baluarte.app.session import Request
from baluarte.app.siege.roster import Party, Seat, match_key
from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.siege.network.connection import shared_session
from baluarte.nodes.siege.stored import lobby_party, roster
from baluarte_rules import siege
from baluarte_rules.siege import Geometry, SiegeMatch


def session_for(request: Request, geometry: Geometry) -> SiegeSession:
    """The request's one pick, if it has any, is the boss."""
    if shared := shared_session(request):
        return shared
    stage, difficulty = request.stage, request.difficulty

    def start(seed: int) -> SiegeMatch:
        if request.bot:
            players = request.players or 1
            return siege.start_for_bot(stage, request.bot, seed, difficulty, players, geometry)
        perks = roster().perks_of(_party_of(request.players))
        boss = request.picks[0] if request.picks else None
        return siege.start(stage, seed, difficulty, perks, boss, geometry)

    def seating(match: SiegeMatch) -> Party:
        if request.recording is None:
            return _party_of(request.players)
        party = roster().parties.get(match_key(match), ())
        if len(party) != match.setup.players:
            return _party_of(match.setup.players)
        return tuple(seat if seat.is_local else Seat("bot") for seat in party)

    return SiegeSession(request, start, seating)


def _party_of(players: int | None) -> Party:
    party = lobby_party()
    return party if players is None else (party[0], *[Seat("bot")] * (players - 1))
