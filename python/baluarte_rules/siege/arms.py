"""What a player's points make of the guns and the turrets."""

from msgspec import Struct, field

from baluarte_rules.siege.ids import GunId, TurretId
from baluarte_rules.siege.state import Player
from baluarte_rules.siege.stats import Figures, GunFigures, Perks, TurretLevel
from baluarte_rules.siege.units import HEALTH_SCALE, SUBTICKS, TICKS_PER_SECOND, TURN, UNIT, ticks


class Weapon(Struct, frozen=True):
    """A gun or one level of a turret, in the state's units. `blast` is a radius."""

    damage: int
    cadence_subticks: int
    range: int
    min_range: int = 0
    blast: int = 0
    slow_percent: int = 0

    @property
    def shots_per_second(self) -> float:
        """While it has ammunition and a target."""
        return TICKS_PER_SECOND * SUBTICKS / self.cadence_subticks


class Gun(Weapon, frozen=True, kw_only=True):
    """One level of a gun. `damage` is for each pellet, and `spread` the angle to either side.

    A bullet goes on through `pierces` zombies. A gun with `burn`, its damage a second to what it
    sets alight, hits all that is within its spread.
    """

    spread: int
    magazine: int
    reload_ticks: int
    assist_range: int
    pellets: int
    pierces: int
    burn: int
    ignores_shields: bool


class Arms(Struct, frozen=True):
    """One player's weapons. `guns` and `turret_kinds` go by id and then by level.

    `gun`, `spread` and `magazine` are the pistol's, and `turrets` the rapid turret's levels.
    """

    gun: Weapon
    spread: int
    magazine: int
    turrets: tuple[Weapon, ...]
    guns: dict[GunId, tuple[Gun, ...]] = field(default_factory=dict)
    turret_kinds: dict[TurretId, tuple[Weapon, ...]] = field(default_factory=dict)

    def in_hand(self, player: Player) -> Gun:
        """The gun that the player holds, at its level."""
        drawn = player.drawn
        return self.guns[drawn][player.guns[drawn] - 1] if drawn else self.guns["pistol"][0]


def arms_of(figures: Figures, perks: Perks) -> Arms:
    """The weapons of a player who has spent points in this way."""
    each = figures.perks
    further = figures.specials.get("through-shot", 0) if "through-shot" in perks.specials else 0

    def damage(points: int) -> int:
        return points * HEALTH_SCALE * (100 + each.damage_percent * perks.damage) // 100

    def cadence(milliseconds: int) -> int:
        haste = 100 + each.fire_rate_percent * perks.fire_rate
        return ticks(milliseconds) * SUBTICKS * 100 // haste

    def turret(at: TurretLevel) -> Weapon:
        reaches = at.range * UNIT, at.min_range * UNIT, at.blast_radius * UNIT
        return Weapon(damage(at.damage), cadence(at.cadence_ms), *reaches, at.slow_percent)

    def gun(at: GunFigures, upgrades: int) -> Gun:
        percent = 100 + at.level_percent * upgrades
        # A narrower flame would be a worse one.
        accuracy = 0 if at.burn else perks.accuracy
        narrowed = at.spread_degrees * TURN * each.spread_percent**accuracy
        return Gun(
            damage(at.damage) * percent // 100,
            cadence(at.cadence_ms),
            at.range * UNIT,
            spread=narrowed // (360 * 100**accuracy),
            magazine=at.magazine * (100 + each.magazine_percent * perks.magazine) // 100,
            reload_ticks=ticks(at.reload_ms),
            assist_range=at.assist_range * UNIT,
            pellets=at.pellets,
            pierces=at.pierces + further,
            burn=damage(at.burn) * percent // 100,
            ignores_shields=bool(at.pierces or at.burn),
        )

    pistol = gun(figures.gun, 0)
    guns: dict[GunId, tuple[Gun, ...]] = {"pistol": (pistol,)}
    for name, at in figures.guns.items():
        guns[name] = tuple(gun(at, upgrades) for upgrades in range(len(at.costs)))
    kinds: dict[TurretId, tuple[Weapon, ...]] = {"rapid": tuple(map(turret, figures.turret.levels))}
    for kind, levels in figures.turrets.items():
        kinds[kind] = tuple(map(turret, levels))
    return Arms(pistol, pistol.spread, pistol.magazine, kinds["rapid"], guns, kinds)
