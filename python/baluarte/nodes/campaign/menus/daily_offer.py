"""Settles on today's Daily battle, which must first be played to a win."""

from collections.abc import Callable
from datetime import date

from baluarte.app.campaign import progress
from baluarte.app.campaign.daily_proof import DailyProof
from baluarte.nodes.advice.searching import Searching
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte_rules import Recording, Ruleset
from godot import Node

_proved: dict[date, tuple[Ruleset | None, Recording | None]] = {}


def offer_daily(
    parent: Node, then: Callable[[date, int], object], otherwise: Callable[[], object]
) -> None:
    """Calls `then` with the day and the seed of its battle."""
    day, ruleset = progress.today(), game().ruleset

    def settle(win: Recording | None) -> None:
        _proved[day] = ruleset, win
        if win:
            then(day, win.setup.seed)
        else:
            way_out = Choice("common.ok", otherwise, "PrimaryButton")
            Dialog.ask(parent, "stage.daily.name", tr("advice.daily_unproved"), way_out)

    if day in _proved and _proved[day][0] is ruleset:
        settle(_proved[day][1])
    else:
        Searching.begin(parent, DailyProof(day, ruleset), settle, otherwise)
