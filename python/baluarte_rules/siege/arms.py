"""What a player's points make of the gun and the turrets."""

from msgspec import Struct

from baluarte_rules.siege.stats import Figures, Perks
from baluarte_rules.siege.units import HEALTH_SCALE, SUBTICKS, TICKS_PER_SECOND, TURN, UNIT, ticks


class Weapon(Struct, frozen=True):
    """A gun or one level of a turret, in the state's units."""

    damage: int
    cadence_subticks: int
    range: int

    @property
    def shots_per_second(self) -> float:
        """While it has ammunition and a target."""
        return TICKS_PER_SECOND * SUBTICKS / self.cadence_subticks


class Arms(Struct, frozen=True):
    """One player's weapons. `spread` is the angle to either side; `turrets` go by level."""

    gun: Weapon
    spread: int
    magazine: int
    turrets: tuple[Weapon, ...]


def arms_of(figures: Figures, perks: Perks) -> Arms:
    """The weapons of a player who has spent points in this way."""
    gun, each = figures.gun, figures.perks

    def weapon(damage: int, cadence_ms: int, range_pixels: int) -> Weapon:
        return Weapon(
            damage * HEALTH_SCALE * (100 + each.damage_percent * perks.damage) // 100,
            ticks(cadence_ms) * SUBTICKS * 100 // (100 + each.fire_rate_percent * perks.fire_rate),
            range_pixels * UNIT,
        )

    narrowed = gun.spread_degrees * TURN * each.spread_percent**perks.accuracy
    return Arms(
        gun=weapon(gun.damage, gun.cadence_ms, gun.range),
        spread=narrowed // (360 * 100**perks.accuracy),
        magazine=gun.magazine * (100 + each.magazine_percent * perks.magazine) // 100,
        turrets=tuple(weapon(at.damage, at.cadence_ms, at.range) for at in figures.turret.levels),
    )
