"""What things cost and bring in."""

from baluarte_rules.citadel import investments
from baluarte_rules.citadel.ids import RESOURCES, Resource, TowerKind
from baluarte_rules.citadel.state import City, Goods, Raid, Tower
from baluarte_rules.citadel.stats import CitadelSetup, Figures


def goods(amounts: tuple[int, ...]) -> Goods:
    """Names the five amounts of the data file."""
    return dict(zip(RESOURCES, amounts, strict=True))


def tower_cost(figures: Figures, kind: TowerKind, from_level: int, to_level: int) -> Goods:
    """For every level gained. An empty slot is at level 0."""
    gained = figures.levels(kind)[from_level:to_level]
    return {name: sum(level.cost[i] for level in gained) for i, name in enumerate(RESOURCES)}


def refund(figures: Figures, tower: Tower) -> Goods:
    """What demolishing a tower pays."""
    spent = tower_cost(figures, tower.kind, 0, tower.level)
    return {name: spent[name] * figures.demolition_refund_percent // 100 for name in RESOURCES}


def income(figures: Figures, season: int, improvements: dict[Resource, int]) -> Goods:
    """Before the city's rule, investments and dilemmas. Seasons count from 1."""
    plain = goods(figures.seasons[season - 1].income)
    return {
        name: plain[name] * (100 + figures.improvement_percent * improvements[name]) // 100
        for name in RESOURCES
    }


def whole_income(setup: CitadelSetup, season: int, city: City) -> Goods:
    total = income(setup.figures, season, city.improvements)
    if setup.city:
        percents = goods(setup.city.income_percent)
        percents["gold"] = max(0, percents["gold"] + city.gold_income_percent)
        total = {name: total[name] * percents[name] // 100 for name in RESOURCES}
    for level in investments.finished(setup, city):
        total = {name: total[name] + more for name, more in goods(level.income).items()}
    return total


def plunder(figures: Figures, raid: Raid) -> Goods:
    """What a finished raid leaves, before the city's rule."""
    slain = 0 if raid.ending == "fell" else raid.slain
    return goods(tuple(slain * amount for amount in figures.plunder_per_raider))


def lacking(city: City, cost: Goods) -> Goods:
    """How much more of each resource a purchase needs; empty if the city can pay."""
    return {name: need - city.goods[name] for name, need in cost.items() if need > city.goods[name]}


def collect(city: City, gain: Goods) -> None:
    for name, amount in gain.items():
        city.goods[name] += amount
