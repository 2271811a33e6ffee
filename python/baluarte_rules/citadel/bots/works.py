"""How the expert spends on towers and the wall: the most strength for its wood and stone first."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from baluarte_rules.citadel import economy, planning, scouting, walls
from baluarte_rules.citadel.bots.draft import Draft
from baluarte_rules.citadel.bots.strength import Gauge
from baluarte_rules.citadel.commands import Buy, Fortify, Plan, Repair
from baluarte_rules.citadel.ids import WARES, Resource, TowerKind
from baluarte_rules.citadel.state import Goods, Tower

WORTH: dict[Resource, float] = {"gold": 1, "wood": 0.2, "stone": 0.3, "iron": 1.2, "crystal": 40}
"""In gold."""
GOLD_FOR_ONE_OF_EACH_TROOP = 1900  # beyond the pools, and for troops who may not last
_GOLD_FOR_WARES = 0.05  # No more, since waiting a season brings them for nothing.
_LOYALTY = 0.02  # for each level pulled down, since the outlook is only a guess
_SEASONS_AHEAD = 0, 0, 1, 3  # The raid at the gate counts twice.
_WALL_LASTS = 0.5  # of a tower's worth, since it has to be mended after every raid


def best_kinds(draft: Draft, allowed: Sequence[Sequence[TowerKind]]) -> Sequence[TowerKind]:
    """The pair that could be strongest, now and some seasons on, whatever must be pulled down."""
    pairs = list(product(*allowed))
    if len(pairs) == 1:
        return pairs[0]
    outlooks = [_outlook(draft, min(ahead, draft.seasons_left)) for ahead in _SEASONS_AHEAD]

    def promise(pair: Sequence[TowerKind]) -> float:
        lost = sum(
            t.level for t, kind in zip(draft.city.towers, pair, strict=True) if t and t.kind != kind
        )
        return prod(_best_with(*each, pair) for each in outlooks) * (1 - _LOYALTY * lost)

    return max(pairs, key=promise)


def build(draft: Draft, kinds: Sequence[TowerKind], is_urgent: bool = False) -> Draft:
    """Unless it is urgent, it saves for a better purchase that the next income would pay for."""
    setup, season = draft.setup, draft.state.season
    gauge = Gauge(setup, draft.state.scouted[0])
    can_wait = draft.seasons_left and not is_urgent
    coming = economy.whole_income(setup, season + 1, draft.city) if can_wait else {}
    allowance = draft.city.goods["gold"] * (_GOLD_FOR_WARES if draft.seasons_left else 1)
    draft.clear_for(kinds)

    def strength(tried: Draft) -> float:
        gold = tried.city.goods["gold"] + coming.get("gold", 0)
        return gauge.of(tried.city, max(0, gold) / GOLD_FOR_ONE_OF_EACH_TROOP)

    def gain_for_wares(order: Plan) -> float:
        tried, price = draft.branch(), draft.price(order)
        planning.perform(setup, tried.state, order)  # on credit
        lasts = _WALL_LASTS if isinstance(order, Fortify | Repair) and can_wait else 1
        wares = sum(WORTH[ware] * price.get(ware, 0) for ware in WARES)
        return (strength(tried) - before) * lasts / max(1, wares)

    while True:
        before = strength(draft)
        saved_for: Goods = {}
        for order in sorted(_options(draft, kinds), key=gain_for_wares, reverse=True):
            tried = draft.branch()
            if tried.add_buying(order) and (spent := _market_gold(draft, tried)) <= allowance:
                if strength(tried) > before and _can_pay_next_season(tried, coming, saved_for):
                    draft, allowance = tried, allowance - spent
                    break
            elif all(draft.city.towers) and _can_pay_next_season(draft, coming, draft.price(order)):
                saved_for = saved_for or draft.price(order)
        else:
            return draft


def _outlook(draft: Draft, seasons: int) -> tuple[Draft, Gauge]:
    """The city with that many more incomes, against the reported raid with that season's mages."""
    setup, season, later = draft.setup, draft.state.season, draft.branch()
    for ahead in range(1, seasons + 1):
        economy.collect(later.city, economy.whole_income(setup, season + ahead, draft.city))
    then = setup.figures.seasons[season + seasons - 1]
    report = dict(draft.state.scouted[seasons == 1])
    if seasons > 1:
        percent = scouting.usual_mage_percent(setup, season + seasons, draft.state.mage_supply)
        report["mage"] = (then.raiders * percent // 100,) * 2
    return later, Gauge(setup, report, learns=seasons > 1)


def _best_with(draft: Draft, gauge: Gauge, kinds: Sequence[TowerKind]) -> float:
    """Tries the heights that the goods allow, with the rest of the gold spent on troops."""
    cleared = draft.branch()
    cleared.clear_for(kinds)
    city, best = cleared.city, 0.0
    firsts, seconds = (_heights(cleared, slot, kind) for slot, kind in enumerate(kinds))
    for first, cost in firsts:
        left = {name: held - cost[name] for name, held in city.goods.items()}
        within = [each for each in seconds if all(each[1][n] <= left[n] for n in left)]
        for second, more in within[-2:]:  # The highest may cost too much gold.
            city.towers = [first, second]
            troops = (left["gold"] - more["gold"]) / GOLD_FOR_ONE_OF_EACH_TROOP
            best = max(best, gauge.of(city, troops))
    return best


def _heights(draft: Draft, slot: int, kind: TowerKind) -> list[tuple[Tower | None, Goods]]:
    """What the slot holds now, and each higher tower that the city could pay for, with its cost."""
    figures, now = draft.setup.figures, draft.height(slot)
    heights: list[tuple[Tower | None, Goods]] = []
    for level in range(now, len(figures.levels(kind)) + 1):
        cost = economy.tower_cost(figures, kind, now, level)
        if economy.lacking(draft.city, cost):
            break
        heights.append((Tower(kind, level) if level else None, cost))
    return heights


def _market_gold(before: Draft, tried: Draft) -> int:
    purchases = [order for order in tried.orders[len(before.orders) :] if isinstance(order, Buy)]
    return sum(before.price(order)["gold"] for order in purchases)


def _can_pay_next_season(draft: Draft, coming: Goods, cost: Goods) -> bool:
    return all(draft.city.goods[w] + coming.get(w, 0) >= cost.get(w, 0) for w in WARES)


def _options(draft: Draft, kinds: Sequence[TowerKind]) -> Iterator[Plan]:
    wanted: list[Plan] = [Fortify(), Repair(walls.most_repair(draft.setup, draft.city))]
    wanted += [draft.raising(slot, kind, n) for slot, kind in enumerate(kinds) for n in (1, 2)]
    return (
        each for each in wanted if (draft.refusal(each) or "not-enough").startswith("not-enough")
    )
