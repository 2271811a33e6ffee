"""The orders that change a city between raids."""

from baluarte_rules.citadel import (
    dilemmas,
    economy,
    investments,
    market,
    recruiting,
    scouting,
    walls,
)
from baluarte_rules.citadel.commands import (
    Answer,
    Build,
    Buy,
    Demolish,
    Dismiss,
    Fortify,
    Improve,
    Invest,
    Plan,
    Recruit,
    Repair,
    Scout,
    Sell,
    Upgrade,
)
from baluarte_rules.citadel.ids import TOWER_SLOTS, System
from baluarte_rules.citadel.state import CitadelState, City, Goods, Tower
from baluarte_rules.citadel.stats import CitadelSetup, Figures
from baluarte_rules.kernel.contract import Command

_SYSTEM_OF: dict[type[Command], System] = {
    Answer: "dilemmas",
    Invest: "investments",
    Fortify: "walls",
    Repair: "walls",
    Buy: "market",
    Sell: "market",
    Scout: "scouting",
}


def is_open(setup: CitadelSetup, season: int, system: System) -> bool:
    return setup.systems is not None and setup.systems.opens[system] <= season


def refusal(setup: CitadelSetup, state: CitadelState, order: Plan | Scout) -> str | None:
    system = _SYSTEM_OF.get(type(order))
    if system and not is_open(setup, state.season, system):
        return "not-open-yet"
    if reason := _impossible(setup, state, order):
        return reason
    short_of = next(iter(economy.lacking(state.city, price(setup, state, order))), None)
    return f"not-enough-{short_of}" if short_of else None


def price(setup: CitadelSetup, state: CitadelState, order: Plan | Scout) -> Goods:
    """What a possible order costs. What it brings in is a negative price."""
    figures, systems, city = setup.figures, setup.systems, state.city
    match order:
        case Recruit() | Dismiss():
            return {"gold": recruiting.gold_for(setup, city, order.kind, _joining(order))}
        case Build():
            return economy.tower_cost(figures, order.kind, 0, order.level)
        case Upgrade() if tower := city.towers[order.slot]:
            return economy.tower_cost(figures, tower.kind, tower.level, tower.level + order.levels)
        case Demolish() if tower := city.towers[order.slot]:
            return _negated(economy.refund(figures, tower))
        case Fortify() if systems and city.wall_level < len(systems.walls):
            return economy.goods(systems.walls[city.wall_level].cost)
        case Repair() if systems:
            return walls.repair_cost(systems, order.points)
        case Buy(ware, amount) if systems and amount > 0:
            return {"gold": market.cost(setup, state, ware, amount), ware: -amount}
        case Sell(ware, amount) if systems and amount > 0:
            return {ware: amount, "gold": -market.proceeds(setup, state, ware, amount)}
        case Invest() if systems and (level := investments.next_level(systems, city, order.kind)):
            return economy.goods(level.cost)
        case Answer(choice) if 0 <= choice < len(choices := dilemmas.choices(setup, state)):
            return _negated(dilemmas.goods_of(setup, state.season, choices[choice].now))
        case Scout() if systems and city.scoutings < len(systems.scouting_costs):
            return economy.goods(systems.scouting_costs[city.scoutings])
    return {}


def perform(setup: CitadelSetup, state: CitadelState, order: Plan | Scout) -> None:
    city = state.city
    economy.collect(city, _negated(price(setup, state, order)))
    match order:
        case Recruit() | Dismiss():
            city.garrison[order.kind] += _joining(order)
            city.recruits[order.kind] += _joining(order)
        case Build():
            city.towers[order.slot] = Tower(order.kind, order.level)
        case Upgrade() if tower := city.towers[order.slot]:
            city.towers[order.slot] = Tower(tower.kind, tower.level + order.levels)
        case Demolish():
            city.towers[order.slot] = None
        case Improve():
            city.improvements[order.resource] += 1
            city.improved = order.resource
        case Fortify():
            walls.fortify(setup, city)
        case Repair():
            city.wall += order.points
        case Buy() | Sell():
            traded = city.bought if isinstance(order, Buy) else city.sold
            traded[order.resource] = traded.get(order.resource, 0) + order.amount
        case Invest() if setup.systems:
            investments.begin(setup.systems, state, order.kind)
        case Answer():
            dilemmas.answer(setup, state, order.choice)
        case Scout():
            scouting.narrow(setup, state)


def _negated(goods: Goods) -> Goods:
    return {name: -amount for name, amount in goods.items()}


def _joining(order: Recruit | Dismiss) -> int:
    return order.count if isinstance(order, Recruit) else -order.count


def _impossible(setup: CitadelSetup, state: CitadelState, order: Plan | Scout) -> str | None:
    figures, systems, city = setup.figures, setup.systems, state.city
    seasons_left = len(figures.seasons) - state.season
    match order:
        case Build() | Upgrade() | Demolish():
            return _impossible_on_slot(figures, city, order)
        case Repair() if not city.wall_level:
            return "no-wall"
        case Repair() if max(1, order.points) > walls.damage(setup, city):
            return "wall-is-whole"
        case (
            Recruit(_, count) | Dismiss(_, count) | Buy(_, count) | Sell(_, count) | Repair(count)
        ) if count < 1:
            return "at-least-one"
        case Dismiss() if order.count > city.recruits[order.kind]:
            return "not-new-recruits"
        case Improve() if not seasons_left:
            return "last-season"
        case Improve() if city.improved:
            return "already-improved"
        case Improve() if city.improvements[order.resource] >= figures.most_improvements:
            return "fully-improved"
        case Fortify() if systems and city.wall_level == len(systems.walls):
            return "top-level"
        case Sell() if not market.proceeds(setup, state, order.resource, order.amount):
            return "worth-nothing"
        case Invest() if systems:
            return investments.impossible(systems, city, order.kind, seasons_left)
        case Answer() if not city.dilemma:
            return "no-dilemma"
        case Answer() if not 0 <= order.choice < len(dilemmas.choices(setup, state)):
            return "no-such-answer"
        case Scout() if systems and city.scoutings == len(systems.scouting_costs):
            return "fully-scouted"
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
