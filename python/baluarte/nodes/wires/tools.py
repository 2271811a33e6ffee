"""What the bar offers: squirrels, upgrades, actions and removal; and a squirrel in hand."""

from typing import Literal, NamedTuple, cast

from baluarte_rules import Command
from baluarte_rules.wires import (
    SQUIRRELS,
    UPGRADES,
    BuyRescue,
    Hire,
    Move,
    Place,
    Remove,
    SquirrelId,
    SquirrelKind,
    Surge,
    Throw,
    Upgrade,
    UpgradeId,
    WiresMatch,
    WiresSetup,
    middle_of,
)


class Spot(NamedTuple):
    line: int
    tile: int


class Tool(NamedTuple):
    kind: Literal["worker", "squirrel", "upgrade", "action", "remove", "move"]
    id: str
    origin: Spot | None = None
    """Where a squirrel that is being moved stands."""

    @property
    def picture(self) -> str:
        """Under assets/art/."""
        if self.kind == "upgrade":
            return f"wires/icons/upgrade_{self.id}"
        is_icon = self.kind in ("action", "remove")
        return f"wires/icons/{self.id}" if is_icon else f"wires/portraits/squirrel_{self.id}"

    @property
    def text_key(self) -> str:
        return f"wires.{'squirrel' if self == WORKER else self.kind}.{self.id}"

    @property
    def takes_a_line(self) -> bool:
        return self.kind == "upgrade" or self in (RESCUE, SURGE)

    def squirrel(self, setup: WiresSetup) -> SquirrelKind | None:
        is_squirrel = self.kind in ("squirrel", "move")
        return setup.squirrels[cast(SquirrelId, self.id)] if is_squirrel else None

    def level(self, setup: WiresSetup) -> int:
        return self._terms(setup)[0]

    def cost(self, setup: WiresSetup) -> int:
        """At the start. See `price`."""
        return self._terms(setup)[1]

    def price(self, match: WiresMatch) -> int:
        """Now. A full crew has none."""
        if self != WORKER:
            return self.cost(match.setup)
        return match.worker_cost if len(match.state.workers) < match.setup.worker.most else 0

    def rest_left(self, match: WiresMatch) -> float:
        """The share of its wait between two uses that is still to pass."""
        setup, state = match.setup, match.state
        if self == THROW and setup.actions:
            return max(0, state.throw_ready_at - state.tick) / setup.actions.throw_rest_ticks
        if self == SURGE and setup.twist:
            return max(0, state.surge_ready_at - state.tick) / setup.twist.surge_ticks
        return 0

    def command(self, spot: Spot) -> Command:
        if self.origin:
            return Move(*self.origin, *spot)
        if self.kind == "squirrel":
            return Place(*spot, cast(SquirrelId, self.id))
        if self.kind == "upgrade":
            return Upgrade(spot.line, cast(UpgradeId, self.id))
        return {
            WORKER: Hire(),
            THROW: Throw(spot.line, middle_of(spot.tile)),
            RESCUE: BuyRescue(spot.line),
            SURGE: Surge(spot.line),
            REMOVE: Remove(*spot),
        }[self]

    def _terms(self, setup: WiresSetup) -> tuple[int, int]:
        if self.kind == "upgrade":
            upgrade = setup.upgrades[cast(UpgradeId, self.id)]
            return upgrade.level, upgrade.cost
        if squirrel := self.squirrel(setup):
            return squirrel.level, squirrel.cost
        costs = {WORKER: setup.worker.cost}
        if setup.actions:
            costs |= {THROW: setup.actions.throw_cost, RESCUE: setup.actions.rescue_cost}
        return 1, costs.get(self, 0)


WORKER, REMOVE = Tool("worker", "worker"), Tool("remove", "remove")
THROW, RESCUE, SURGE = (Tool("action", each) for each in ("throw", "rescue", "surge"))


def tools_of(setup: WiresSetup) -> tuple[Tool, ...]:
    return (
        WORKER,
        *(Tool("squirrel", each) for each in setup.party or SQUIRRELS),
        *(Tool("upgrade", each) for each in UPGRADES),
        *((RESCUE, THROW) if setup.actions else ()),
        *((SURGE,) if setup.twist and setup.twist.surge_ticks else ()),
        REMOVE,
    )
