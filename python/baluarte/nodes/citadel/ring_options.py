"""The ring of choices around a tower slot, or around the gate."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from baluarte.nodes.citadel import cards, wording
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.ring_menu import RingItem
from baluarte_rules.citadel import Build, CitadelMatch, Demolish, Fortify, Plan, Repair, Upgrade


class Option(NamedTuple):
    order: Build | Upgrade | Demolish | Fortify | Repair
    symbol: str
    degrees: float
    level: int = 0
    """That the tower or the wall would reach."""


def wall_options(match: CitadelMatch) -> dict[str, Option]:
    city = match.state.city
    is_at_top = match.refusal(Fortify()) == "top-level"
    fortify = Option(Fortify(), "wall", 0, city.wall_level + (not is_at_top))
    if not city.wall_level:
        return {"fortify": fortify}
    points = match.most_repair() or max(1, match.wall_strength - city.wall)
    return {
        "fortify": fortify._replace(degrees=-55),
        "repair": Option(Repair(points), "repair", 55),
    }


def tower_options(match: CitadelMatch, slot: int) -> dict[str, Option]:
    tower = match.state.city.towers[slot]
    if tower is None:
        return {
            "simple": Option(Build(slot, "simple"), "simple", -55, 1),
            "magic": Option(Build(slot, "magic"), "magic", 55, 1),
        }
    to_go = len(match.setup.figures.levels(tower.kind)) - tower.level
    found = {"upgrade": Option(Upgrade(slot), "upgrade", 0, tower.level + min(1, to_go))}
    most = max((n for n in range(2, to_go + 1) if not match.refusal(Upgrade(slot, n))), default=0)
    if most:
        found["highest"] = Option(Upgrade(slot, most), tower.kind, 75, tower.level + most)
    return found | {"demolish": Option(Demolish(slot), "demolish", -75)}


def ring_items(
    match: CitadelMatch, offered: dict[str, Option], give: Callable[[Plan], None]
) -> list[RingItem]:
    return [
        RingItem(
            name,
            wording.symbol_path(option.symbol),
            option.degrees,
            cards.order_card(match, option.order),
            partial(give, option.order),
            tr("citadel.level", level=option.level) if option.level else "",
            is_allowed=match.refusal(option.order) is None,
        )
        for name, option in offered.items()
    ]
