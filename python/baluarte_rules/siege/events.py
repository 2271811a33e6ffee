"""What happened in a tick, for views to show. Points and damage are in the state's units."""

from typing import Literal

from baluarte_rules.kernel.contract import Event, Outcome
from baluarte_rules.siege.state import Barricade, Egg, Hazard, Shell, Surge, Zombie

Struck = Literal["flesh", "shield", "wall", "nothing", "egg"]


class ShotFired(Event, frozen=True):
    """A player's shot, or with `turret` one of theirs, ended at a point, perhaps in a zombie.

    `is_extra` marks a further pellet of the same shot, or a further zombie that it pierced.
    """

    player: int
    turret: int | None
    x: int
    y: int
    struck: Struck
    zombie: int | None
    is_extra: bool = False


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
    """A fallen player came back at the tower, or was raised by a friend."""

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
    change: Literal["built", "upgraded", "moved", "jammed", "finished", "wrecked"]


class BarricadeChanged(Event, frozen=True):
    """A barricade was bought, began to hold, took a blow or gave way."""

    barricade: Barricade
    change: Literal["built", "finished", "struck", "broken"]


class ShellThrown(Event, frozen=True):
    """Something was lobbed; by the mortar with that index, if `turret` is given."""

    shell: Shell
    turret: int | None


class ShellLanded(Event, frozen=True):
    """A mortar's shell, a grenade or a spitter's spit came down."""

    shell: Shell


class FrostPulsed(Event, frozen=True):
    """A frost turret chilled the zombies around it."""

    turret: int


class Bought(Event, frozen=True):
    """A player bought a gun, a level of one, or a `grenade`."""

    player: int
    item: str


class GunChanged(Event, frozen=True):
    """A player took another gun in hand."""

    player: int


class Dodged(Event, frozen=True):
    """A player began to roll."""

    player: int


class AbilityUsed(Event, frozen=True):
    """A player used their character's ability."""

    player: int


class ZombieLeapt(Event, frozen=True):
    """A leaper left the ground."""

    zombie: Zombie


class SurgeAnnounced(Event, frozen=True):
    """The portal showed which roads its next surge will take."""

    surge: Surge


class EggDestroyed(Event, frozen=True):
    """A player broke an egg before it hatched, which paid every player `gold`."""

    egg: Egg
    player: int
    gold: int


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


class BossFed(Event, frozen=True):
    """The boss regained health by hurting a player."""

    player: int
    health: int


class MoveSignalled(Event, frozen=True):
    """The boss began to warn of a move, whose hazards are now in the state."""

    move: str


class HazardLanded(Event, frozen=True):
    """A warning ran out."""

    hazard: Hazard


class SiegeEnded(Event, frozen=True):
    """The boss or the tower fell."""

    outcome: Outcome
