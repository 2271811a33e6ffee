"""The wall's health between raids. `combat.py` has what it does in one."""

from baluarte_rules.citadel.ids import RESOURCES
from baluarte_rules.citadel.state import City, Goods
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.citadel.system_stats import Systems


def strength(setup: CitadelSetup, level: int) -> int:
    """The health of a whole wall."""
    if not (level and setup.systems and setup.city):
        return 0
    return setup.systems.walls[level - 1].health * setup.city.wall_health_percent // 100


def damage(setup: CitadelSetup, city: City) -> int:
    return strength(setup, city.wall_level) - city.wall


def repair_cost(systems: Systems, points: int) -> Goods:
    """Rounded up, so that small repairs are never free."""
    costs = zip(RESOURCES, systems.repair_cost, strict=True)
    return {name: -(-cost * points // 100) for name, cost in costs if cost}


def most_repair(setup: CitadelSetup, city: City) -> int:
    prices = repair_cost(setup.systems, 100) if setup.systems else {}
    return min([damage(setup, city), *(city.goods[name] * 100 // prices[name] for name in prices)])


def fortify(setup: CitadelSetup, city: City) -> None:
    missing = damage(setup, city)
    city.wall_level += 1
    city.wall = strength(setup, city.wall_level) - missing


def change(setup: CitadelSetup, city: City, percent: int) -> None:
    """Mends or breaks that percent of a whole wall."""
    whole = strength(setup, city.wall_level)
    city.wall = max(0, min(whole, city.wall + whole * percent // 100))
