"""What happened in a tick, for views to show. Points and damage are in the state's units."""

from typing import Literal

from baluarte_rules.kernel.contract import Event, Outcome
from baluarte_rules.siege.state import Egg, Hazard, Zombie

Struck = Literal["flesh", "shield", "wall", "nothing"]


class ShotFired(Event, frozen=True):
    """A player's shot, or with `turret` one of theirs, ended at a point, perhaps in a zombie."""

    player: int
    turret: int | None
    x: int
    y: int
    struck: Struck
    zombie: int | None


class ReloadStarted(Event, frozen=True):
    """A player began to reload."""

    player: int


class Reloaded(Event, frozen=True):
    """A player's magazine is full again."""

    player: int


class PlayerHurt(Event, frozen=True):
    """A player lost health; with `fell`, the last of it."""

    player: int
    damage: int
    fell: bool


class PlayerReturned(Event, frozen=True):
    """A fallen player came back at the tower."""

    player: int


class ShieldBroke(Event, frozen=True):
    """A shielded zombie lost its shield."""

    zombie: Zombie


class ZombieKilled(Event, frozen=True):
    """A zombie or the boss died. `player` is None for a bomber that reached the tower."""

    zombie: Zombie
    player: int | None
    gold: int


class Exploded(Event, frozen=True):
    """A bomber blew up."""

    x: int
    y: int


class TowerDamaged(Event, frozen=True):
    """A kind of zombie, or `boss`, hit the tower."""

    damage: int
    kind: str


class TurretChanged(Event, frozen=True):
    """A turret, named by its index, was bought, improved, moved or put out of action."""

    turret: int
    change: Literal["built", "upgraded", "moved", "jammed"]


class EggLaid(Event, frozen=True):
    """An egg appeared."""

    egg: Egg


class EggHatched(Event, frozen=True):
    """An egg let its hatchlings out."""

    egg: Egg


class WaveStarted(Event, frozen=True):
    """One of the ten waves began."""

    number: int


class WaveCleared(Event, frozen=True):
    """The last zombie and hatchling of a wave died."""

    number: int


class BossChanged(Event, frozen=True):
    """The boss did something other than a move."""

    change: Literal["arrived", "second-phase", "stunned", "healed"]


class MoveSignalled(Event, frozen=True):
    """The boss began to warn of a move, whose hazards are now in the state."""

    move: str


class HazardLanded(Event, frozen=True):
    """A warning ran out."""

    hazard: Hazard


class SiegeEnded(Event, frozen=True):
    """The boss or the tower fell."""

    outcome: Outcome
