"""The things on a map that a player can use. devices.py has their rules."""

from typing import Annotated

from baluarte_rules.campaign.geometry import Place
from baluarte_rules.campaign.quantities import Distance, Health, SomeTicks, Ticks, Xp
from baluarte_rules.campaign.statuses import Statuses
from baluarte_rules.kernel.contract import Frozen, Id
from baluarte_rules.kernel.written import one_of

_Route = Annotated[Id, one_of("routes", "route")]


class Trap(Frozen, frozen=True):
    """Strikes all within `radius`, those underground too, whatever their armour."""

    radius: Distance
    damage: Health = 0
    inflicts: Statuses | None = None


class Switch(Frozen, frozen=True):
    """For a while, enemies on `route` take `detour` where the two part."""

    route: _Route
    detour: _Route
    ticks: SomeTicks


class Rubble(Frozen, frozen=True):
    """Covers the nearest plot, until `ticks` after it is used."""

    ticks: SomeTicks


class Device(Frozen, frozen=True):
    """A `trap`, a `switch` or `rubble`, standing `at` a point. `look` names its scene and texts.

    Each use costs `cost` XP, and the next must wait `recharge_ticks`.
    """

    look: Id
    at: Place
    cost: Xp = 0
    recharge_ticks: Ticks = 0
    trap: Trap | None = None
    switch: Switch | None = None
    rubble: Rubble | None = None
