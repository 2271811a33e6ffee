"""The orders that change a city between raids."""

from baluarte_rules.citadel import economy
from baluarte_rules.citadel.commands import (
    Build,
    Demolish,
    Dismiss,
    Improve,
    Plan,
    Recruit,
    Upgrade,
)
from baluarte_rules.citadel.ids import TOWER_SLOTS
from baluarte_rules.citadel.state import City, Goods, Tower
from baluarte_rules.citadel.stats import Figures


def refusal(figures: Figures, city: City, order: Plan) -> str | None:
    if reason := _impossible(figures, city, order):
        return reason
    short_of = next(iter(economy.lacking(city, price(figures, city, order))), None)
    return f"not-enough-{short_of}" if short_of else None


def price(figures: Figures, city: City, order: Plan) -> Goods:
    """What a possible order costs. A refund is a negative price."""
    match order:
        case Build():
            return economy.tower_cost(figures, order.kind, 0, order.level)
        case Upgrade() if tower := city.towers[order.slot]:
            return economy.tower_cost(figures, tower.kind, tower.level, tower.level + order.levels)
        case Demolish() if tower := city.towers[order.slot]:
            return {name: -amount for name, amount in economy.refund(figures, tower).items()}
        case Recruit() | Dismiss():
            return {"gold": figures.troops[order.kind].gold * _joining(order)}
    return {}


def perform(figures: Figures, city: City, order: Plan) -> None:
    for name, amount in price(figures, city, order).items():
        city.goods[name] -= amount
    match order:
        case Build():
            city.towers[order.slot] = Tower(order.kind, order.level)
        case Upgrade() if tower := city.towers[order.slot]:
            city.towers[order.slot] = Tower(tower.kind, tower.level + order.levels)
        case Demolish():
            city.towers[order.slot] = None
        case Recruit() | Dismiss():
            city.garrison[order.kind] += _joining(order)
            city.recruits[order.kind] += _joining(order)
        case Improve():
            city.improvements[order.resource] += 1
            city.improved = order.resource


def _joining(order: Recruit | Dismiss) -> int:
    return order.count if isinstance(order, Recruit) else -order.count


def _impossible(figures: Figures, city: City, order: Plan) -> str | None:
    match order:
        case Build() | Upgrade() | Demolish():
            return _impossible_on_slot(figures, city, order)
        case Recruit() | Dismiss() if order.count < 1:
            return "at-least-one"
        case Dismiss() if order.count > city.recruits[order.kind]:
            return "not-new-recruits"
        case Improve() if city.improved:
            return "already-improved"
        case Improve() if city.improvements[order.resource] >= figures.most_improvements:
            return "fully-improved"
    return None


def _impossible_on_slot(
    figures: Figures, city: City, order: Build | Upgrade | Demolish
) -> str | None:
    if not 0 <= order.slot < TOWER_SLOTS or (isinstance(order, Build) and all(city.towers)):
        return "only-two-towers"
    tower = city.towers[order.slot]
    if isinstance(order, Build):
        return "slot-taken" if tower else _no_such_level(figures, Tower(order.kind, 0), order.level)
    if tower is None:
        return "slot-empty"
    return _no_such_level(figures, tower, order.levels) if isinstance(order, Upgrade) else None


def _no_such_level(figures: Figures, tower: Tower, gained: int) -> str | None:
    if gained < 1:
        return "at-least-one"
    return "top-level" if tower.level + gained > len(figures.levels(tower.kind)) else None
