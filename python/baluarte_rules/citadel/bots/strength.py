"""A quick estimate of a defence, for ranking purchases. The war table is too slow for that.

In a fight of attrition a side is worth its health times its attack (Lanchester's square law).
"""

from collections.abc import Mapping

from baluarte_rules.citadel import combat
from baluarte_rules.citadel.ids import TROOPS, Unit
from baluarte_rules.citadel.state import City, Scouting
from baluarte_rules.citadel.stats import CitadelSetup

_TOWER_WORTH = 0.75  # of troops' attack, since orders cannot time it
_WALL_WORTH = 0.6  # of troops' health, since battering wastes it and sallies leave it
_MOST_WALL = 0.7  # of the garrison's health, beyond which the troops fall before the wall does


class Gauge:
    """Measures defences against one report. If it `learns`, simple towers draw more mages."""

    def __init__(self, setup: CitadelSetup, report: Scouting, learns: bool = False) -> None:
        self._setup = setup
        self._lesson = setup.systems.learning.mages_percent / 100 if learns and setup.systems else 1
        figures = setup.figures
        raiders = {kind: (least + most) / 2 for kind, (least, most) in report.items()}
        self._attack = {
            kind: sum(figures.unit(kind).attack) * figures.attack_percent(kind, setup.terrain) / 200
            for kind in raiders
        }
        blows = {kind: count * self._attack[kind] for kind, count in raiders.items()}
        heads, all_blows = sum(raiders.values()) or 1, sum(blows.values()) or 1
        self._doubled: dict[Unit, float] = {
            kind: raiders[figures.troops[kind].prey] / heads for kind in TROOPS
        }
        self._health: dict[Unit, float] = {}
        for kind in TROOPS:
            hunted = sum(blows[each] for each in TROOPS if figures.troops[each].prey == kind)
            self._health[kind] = figures.troops[kind].health / (1 + hunted / all_blows)
        self._on_foot = 1 - sum(blows[kind] for kind in combat.OVER_THE_WALL) / all_blows
        self._cancelled = raiders["mage"] * figures.mage.cancels
        healths: dict[Unit, float] = {kind: figures.unit(kind).health for kind in raiders}
        health, attack = _health_and_attack(raiders, healths, self._attack)
        self._threat = health * attack or 1

    def of(self, city: City, more_troops: float = 0) -> float:
        """About how many times this raid the city would beat, with that many more of each troop."""
        figures = self._setup.figures
        simple = magic = 0.0
        for tower in city.towers:
            if tower and tower.kind == "simple":
                simple += sum(figures.simple_tower[tower.level - 1].damage) / 2
            elif tower:
                magic += figures.magic_tower[tower.level - 1].factor_percent / 100
        simple -= min(simple, self._cancelled * self._lesson)
        spirit = max(0, 1 + combat.added_attack_percent(self._setup, city) / 100)
        attacks = {
            kind: self._attack[kind] * spirit * (1 + doubled + magic)
            for kind, doubled in self._doubled.items()
        }
        garrison = {kind: count + more_troops for kind, count in city.garrison.items()}
        health, attack = _health_and_attack(garrison, self._health, attacks)
        wall = min(city.wall * _WALL_WORTH, health * _MOST_WALL * self._on_foot)
        return float(((health + wall) * (attack + simple * _TOWER_WORTH) / self._threat) ** 0.5)


def _health_and_attack(
    army: Mapping[Unit, float], health: Mapping[Unit, float], attack: Mapping[Unit, float]
) -> tuple[float, float]:
    """The attack is its mean while the army dies. The frail die first, and so count for less."""
    total = sum(count * health[kind] for kind, count in army.items())
    mean = total / (sum(army.values()) or 1)
    return total, sum(
        n * attack[kind] * health[kind] / (health[kind] + mean) for kind, n in army.items()
    )
