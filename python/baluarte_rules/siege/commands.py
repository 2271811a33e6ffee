"""What a player can ask for. A command names no player: `match.apply` is told the seat."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from baluarte_rules.kernel.contract import Command
from baluarte_rules.siege.ids import GunId, ShopGunId, TurretId
from baluarte_rules.siege.units import AIM_STEPS, MOVE_STEPS

REFUSALS = (
    "already-ready",
    "barricade-limit",
    "blocked",
    "grenades-full",
    "in-hand",
    "magazine-full",
    "near-portal",
    "no-gold",
    "no-grenades",
    "not-owned",
    "not-ready",
    "not-your-turret",
    "off-road",
    "old-rules",
    "on-road",
    "player-down",
    "reloading",
    "shop-closed",
    "top-level",
    "turret-limit",
    "wave-under-way",
)
"""The reasons of this mode, besides the kernel's."""

_Pixel = Annotated[int, Meta(ge=-10_000, le=10_000)]
_Index = Annotated[int, Meta(ge=0, le=1000)]


class Hold(Command, frozen=True, tag="hold"):
    """The controls as they are held until the next `Hold`. It is never refused.

    `move` is 0 to stand, or 1 to 16 clockwise from the right; `aim` is 0 to 255 likewise.
    With `assist` the gun picks its own target, and `fire` shoots only when it has one.
    """

    move: Annotated[int, Meta(ge=0, le=MOVE_STEPS)] = 0
    aim: Annotated[int, Meta(ge=0, lt=AIM_STEPS)] = 0
    fire: bool = False
    assist: bool = False


class Reload(Command, frozen=True, tag="reload"):
    """Reload before the magazine is empty."""


class Ready(Command, frozen=True, tag="ready"):
    """A vote to begin the next wave now, which it does once every seat has voted."""


class Build(Command, frozen=True, tag="build"):
    """Buy a turret at a place given in pixels, or a barricade across the road there."""

    x: _Pixel
    y: _Pixel
    kind: Literal[TurretId, "barricade"] = "rapid"


class Upgrade(Command, frozen=True, tag="upgrade"):
    """Raise one's own turret, named by its index in `state.turrets`, by a level."""

    turret: _Index


class Relocate(Command, frozen=True, tag="relocate"):
    """Move one's own turret to a place given in pixels."""

    turret: _Index
    x: _Pixel
    y: _Pixel


class Buy(Command, frozen=True, tag="buy"):
    """Between waves, buy a grenade, a gun or a gun's next level. A gun is put in hand."""

    item: Literal[ShopGunId, "grenade"]


class Equip(Command, frozen=True, tag="equip"):
    """Take another of one's guns in hand."""

    gun: GunId


class Throw(Command, frozen=True, tag="throw"):
    """Lob a grenade at a place given in pixels, or as far towards it as it goes."""

    x: _Pixel
    y: _Pixel


class Dodge(Command, frozen=True, tag="dodge"):
    """Roll, unhurt by anything, in the direction of a `Hold`'s `move`."""

    move: Annotated[int, Meta(ge=1, le=MOVE_STEPS)]


class UseAbility(Command, frozen=True, tag="ability"):
    """Use the ability of one's character."""


SiegeCommand: TypeAlias = (
    Hold | Reload | Ready | Build | Upgrade | Relocate | Buy | Equip | Throw | Dodge | UseAbility
)
"""Any command of a siege."""
