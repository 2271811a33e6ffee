"""What the expert buys next, or saves for."""

from collections.abc import Iterable

from baluarte_rules.kernel.contract import Command
from baluarte_rules.wires.bots.arranging import (
    AMPLE,
    ENOUGH,
    Needs,
    cover,
    is_quiet,
    kinds_on,
    lacking,
    room_now,
    tile_for,
)
from baluarte_rules.wires.bots.formations import Need
from baluarte_rules.wires.bots.habits import Habits
from baluarte_rules.wires.commands import BuyRescue, Hire, Place, Upgrade
from baluarte_rules.wires.ids import UpgradeId, middle_of
from baluarte_rules.wires.match import WiresMatch

_WORTH_A_SHOCK = 600  # of threat


def next_purchase(match: WiresMatch, needs: Needs, habits: Habits) -> Command | None:
    def upgrades(name: UpgradeId, wanted: Iterable[int]) -> list[Upgrade]:
        return [] if name in habits.shuns else [Upgrade(line, name) for line in wanted]

    covers = {
        line: cover(match, kinds_on(match, line), need) + 10 * AMPLE * is_quiet(match, line)
        for line, need in needs.items()
        if match.state.lines[line].restrung_at is None
    }
    lines = sorted(covers, key=lambda line: (covers[line], -needs[line].threat))
    for line in lines:
        if order := _last_ditch(match, line, needs[line]):
            return order
    places = {line: order for line in lines if (order := _place(match, line, needs[line], habits))}
    is_holding = all(covers[line] >= ENOUGH for line in places)
    busy = [line for line in lines if covers[line] < 10 * AMPLE]
    is_long = match.setup.twist is None  # The run has time to repay a stronger cable.
    wishes: list[Command] = []
    if is_holding and len(match.setup.rounds) - match.state.rounds_completed >= 3:
        wishes.append(Hire())
    if not habits.minds_weight:
        wishes += places.values()
    if is_holding:
        wishes += upgrades("weight", (n for n in busy if covers[n] < ENOUGH and is_long))
        if not habits.is_hurried:  # Only one who shelters late gains by the stronger shock.
            wishes += upgrades("slow", (n for n in busy if needs[n].threat >= _WORTH_A_SHOCK))
        wishes += [BuyRescue(line) for line in busy if covers[line] < AMPLE]
        wishes += upgrades("regeneration", (n for n in busy if "pecks" in needs[n].dangers))
    wishes += [order for line, order in places.items() if covers[line] < AMPLE]
    wishes += upgrades("weight", (n for n in busy if covers[n] < (AMPLE if is_long else ENOUGH)))
    wishes += places.values()
    wishes += upgrades("slow", busy)
    return next((w for w in wishes if match.refusal(w) in (None, "too-few-acorns")), None)


def _place(match: WiresMatch, line: int, need: Need, habits: Habits) -> Place | None:
    for kind in lacking(match, kinds_on(match, line), need, room_now(match, line, need)):
        if (tile := tile_for(match, line, kind, need)) is not None:
            return Place(line, tile, kind, even_if_it_breaks=not habits.minds_weight)
    return None


def _last_ditch(match: WiresMatch, line: int, need: Need) -> Command | None:
    """A rescue, or a squirrel in the way, for birds that nothing stands before."""
    cable = match.state.lines[line]
    nearest = min((bird.distance for bird in cable.birds), default=middle_of(len(cable.tiles)))
    is_guarded = any(each and middle_of(each.tile) <= nearest for each in cable.tiles)
    if is_guarded or nearest > middle_of(len(cable.tiles) // 2):
        return None
    orders: list[Command] = [BuyRescue(line)] if nearest < middle_of(3) else []
    for kind in dict.fromkeys(
        sorted(need.wishes, key=lambda kind: (kind != "boxer", kind != "normal"))
    ):
        orders.append(Place(line, nearest // middle_of(3), kind))
    return next((order for order in orders if match.refusal(order) is None), None)
