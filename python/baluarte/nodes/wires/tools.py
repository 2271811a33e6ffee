"""What the bar offers: squirrels, upgrades and removal."""

from typing import Literal, NamedTuple, cast

from baluarte_rules import Command
from baluarte_rules.wires import (
    SQUIRRELS,
    UPGRADES,
    Hire,
    Place,
    Remove,
    SquirrelId,
    SquirrelKind,
    Upgrade,
    UpgradeId,
    WiresSetup,
)


class Spot(NamedTuple):
    line: int
    tile: int


class Tool(NamedTuple):
    kind: Literal["worker", "squirrel", "upgrade", "remove"]
    id: str

    @property
    def picture(self) -> str:
        """Under assets/art/."""
        if self.kind == "upgrade":
            return f"wires/icons/upgrade_{self.id}"
        return "wires/icons/remove" if self == REMOVE else f"wires/portraits/squirrel_{self.id}"

    @property
    def text_key(self) -> str:
        return f"wires.{'squirrel' if self == WORKER else self.kind}.{self.id}"

    def squirrel(self, setup: WiresSetup) -> SquirrelKind | None:
        return setup.squirrels[cast(SquirrelId, self.id)] if self.kind == "squirrel" else None

    def level(self, setup: WiresSetup) -> int:
        return self._terms(setup)[0]

    def cost(self, setup: WiresSetup) -> int:
        return self._terms(setup)[1]

    def command(self, spot: Spot) -> Command:
        if self.kind == "squirrel":
            return Place(*spot, cast(SquirrelId, self.id))
        if self.kind == "upgrade":
            return Upgrade(spot.line, cast(UpgradeId, self.id))
        return Hire() if self == WORKER else Remove(*spot)

    def _terms(self, setup: WiresSetup) -> tuple[int, int]:
        if self.kind == "upgrade":
            upgrade = setup.upgrades[cast(UpgradeId, self.id)]
            return upgrade.level, upgrade.cost
        if squirrel := self.squirrel(setup):
            return squirrel.level, squirrel.cost
        return 1, setup.worker.cost if self == WORKER else 0


WORKER, REMOVE = Tool("worker", "worker"), Tool("remove", "remove")
TOOLS = (
    WORKER,
    *(Tool("squirrel", each) for each in SQUIRRELS),
    *(Tool("upgrade", each) for each in UPGRADES),
    REMOVE,
)
