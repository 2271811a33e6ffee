"""Orders tried out on a copy of the city, as a player tries them and takes them back."""

from collections.abc import Sequence
from copy import copy

from baluarte_rules.citadel import economy, planning, recruiting, walls
from baluarte_rules.citadel.commands import (
    Build,
    Buy,
    Demolish,
    Plan,
    Recruit,
    Repair,
    Sell,
    Upgrade,
)
from baluarte_rules.citadel.ids import WARES, TowerKind, Troop
from baluarte_rules.citadel.match import CitadelMatch
from baluarte_rules.citadel.state import Goods


class Draft:
    def __init__(self, match: CitadelMatch) -> None:
        self.setup, self.state = match.setup, match.state.draft()
        self.city = self.state.city
        self.orders: list[Plan] = []

    def branch(self) -> "Draft":
        other = copy(self)
        other.state, other.orders = self.state.draft(), list(self.orders)
        other.city = other.state.city
        return other

    @property
    def seasons_left(self) -> int:
        return len(self.setup.figures.seasons) - self.state.season

    def price(self, order: Plan) -> Goods:
        return planning.price(self.setup, self.state, order)

    def refusal(self, order: Plan) -> str | None:
        return planning.refusal(self.setup, self.state, order)

    def add(self, order: Plan) -> bool:
        if self.refusal(order):
            return False
        planning.perform(self.setup, self.state, order)
        self.orders.append(order)
        return True

    def add_buying(self, order: Plan) -> bool:
        """First buys what it lacks. A failure may leave those purchases, so try it on a branch."""
        lacking = economy.lacking(self.city, self.price(order))
        bought = all(self.add(Buy(ware, lacking[ware])) for ware in WARES if ware in lacking)
        return bought and self.add(order)

    def height(self, slot: int) -> int:
        tower = self.city.towers[slot]
        return tower.level if tower else 0

    def raising(self, slot: int, kind: TowerKind, levels: int = 1) -> Plan:
        return Upgrade(slot, levels) if self.city.towers[slot] else Build(slot, kind, levels)

    def clear_for(self, kinds: Sequence[TowerKind]) -> None:
        for slot, tower in enumerate(self.city.towers):
            if tower and tower.kind != kinds[slot]:
                self.add(Demolish(slot))

    def recruit_for(self, kind: Troop, gold: int) -> bool:
        count = recruiting.most_recruits(self.setup, self.city, kind, gold)
        return self.add(Recruit(kind, count))

    def repair(self) -> None:
        self.add(Repair(walls.most_repair(self.setup, self.city)))

    def sell_beyond(self, kept: Goods) -> None:
        for ware in WARES:
            self.add(Sell(ware, self.city.goods[ware] - kept.get(ware, 0)))
