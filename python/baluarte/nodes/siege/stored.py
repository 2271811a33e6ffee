"""The stored roster, shared by the lobby and the battle."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from baluarte.app import files
from baluarte.app.siege.roster import Party, Roster, Seat, Survivor, open_roster
from baluarte.app.store import Store
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte.nodes.siege.space import number_in


def roster() -> Roster:
    return _store().value


def update_roster(change: Callable[[Roster], Roster]) -> None:
    _store().update(change)
    _tell_troubles(_store())


def update_survivor(name: str, change: Callable[[Survivor], Survivor]) -> None:
    update_roster(lambda old: old.with_survivor(name, change(old.survivor(name))))


def start_afresh() -> Path | None:
    """Takes every player's level away. Returns the copy that is kept, if one was made."""
    copy = _store().start_afresh(Roster.without_levels) if roster().survivors else None
    _tell_troubles(_store())
    return copy


def lobby_party() -> Party:
    """The party as the lobby was left, or one player at the keyboard."""
    party = roster().party
    return party if party and party[0].is_local else (Seat("keyboard", numbered_name(1)),)


def numbered_name(number: int) -> str:
    """A player who was given it in another language keeps it, and so keeps their level."""
    known = (name for name in roster().survivors if number_in(name) == number)
    return next(known, tr("siege.player_number", number=number))


@cache
def _store() -> Store[Roster]:
    store = open_roster(files.home())
    game().get_tree().process_frame.connect(lambda: _tell_troubles(store), game().CONNECT_ONE_SHOT)
    game().quitting.connect(store.retry)
    return store


def _tell_troubles(store: Store[Roster]) -> None:
    for trouble in store.take_troubles():
        game().tell(trouble)
