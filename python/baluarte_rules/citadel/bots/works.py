"""How the expert spends on towers and the wall: the most strength for its wood and stone first."""

from collections.abc import Iterator, Sequence

from baluarte_rules.citadel import economy, planning, walls
from baluarte_rules.citadel.bots.draft import Draft
from baluarte_rules.citadel.bots.strength import Gauge
from baluarte_rules.citadel.commands import Build, Demolish, Fortify, Plan, Repair
from baluarte_rules.citadel.ids import WARES, Resource, TowerKind
from baluarte_rules.citadel.state import Goods

WORTH: dict[Resource, float] = {"gold": 1, "wood": 0.2, "stone": 0.3, "iron": 1.2, "crystal": 40}
"""In gold."""
GOLD_FOR_ONE_OF_EACH_TROOP = 1250
_WALL_LASTS = 0.45  # of a tower's worth, since it has to be mended after every raid


def build(draft: Draft, kinds: Sequence[Sequence[TowerKind]]) -> Draft:
    """`kinds` has what each slot may hold. It saves for what the next income would pay for."""
    setup, season = draft.setup, draft.state.season
    gauge = Gauge(setup, draft.state.scouted[-1])
    coming = economy.whole_income(setup, season + 1, draft.city) if draft.seasons_left else {}

    def strength(tried: Draft) -> float:
        gold = tried.city.goods["gold"] + coming.get("gold", 0)
        return gauge.of(tried.city, max(0, gold) / GOLD_FOR_ONE_OF_EACH_TROOP)

    def gain_for_wares(orders: Sequence[Plan]) -> float:
        tried = draft.branch()
        for order in orders:  # on credit
            planning.perform(setup, tried.state, order)
        wares = sum(WORTH[w] * (draft.city.goods[w] - tried.city.goods[w]) for w in WARES)
        is_wall = isinstance(orders[0], Fortify | Repair)
        lasts = _WALL_LASTS if is_wall and draft.seasons_left else 1
        return (strength(tried) - before) * lasts / max(1, wares)

    while True:
        before = strength(draft)
        rated = [(gain_for_wares(orders), orders) for orders in _options(draft, kinds)]
        saved_for: Goods = {}
        for gain, orders in sorted(rated, key=lambda each: -each[0]):
            if gain <= 0:
                continue
            tried = draft.branch()
            if all(map(tried.add_buying, orders)) and _is_worth_it(
                draft, tried, strength(tried) - before, gain
            ):
                if _can_pay_next_season(tried, coming, saved_for):
                    draft = tried
                    break
            elif not saved_for and _can_pay_next_season(draft, coming, draft.price(orders[-1])):
                saved_for = draft.price(orders[-1])
        else:
            return draft


def _is_worth_it(draft: Draft, tried: Draft, gained: float, gain_for_wares: float) -> bool:
    """Whether buying what was lacking has left most of the gain."""
    wares = sum(WORTH[ware] * (draft.city.goods[ware] - tried.city.goods[ware]) for ware in WARES)
    return gained > (0.6 * gain_for_wares * wares if draft.seasons_left else 0)


def _can_pay_next_season(draft: Draft, coming: Goods, cost: Goods) -> bool:
    return all(draft.city.goods[w] + coming.get(w, 0) >= cost.get(w, 0) for w in WARES)


def _options(draft: Draft, kinds: Sequence[Sequence[TowerKind]]) -> Iterator[Sequence[Plan]]:
    wanted: list[Plan] = [Fortify(), Repair(walls.most_repair(draft.setup, draft.city))]
    for slot, tower in enumerate(draft.city.towers):
        for kind in kinds[slot]:
            if tower is None or tower.kind == kind:
                wanted += [draft.raising(slot, kind, levels) for levels in (1, 2)]
            else:
                yield from _replacement(draft, slot, kind)
    for order in wanted:
        if (draft.refusal(order) or "not-enough").startswith("not-enough"):
            yield [order]


def _replacement(draft: Draft, slot: int, kind: TowerKind) -> Iterator[Sequence[Plan]]:
    tried, level = draft.branch(), 0
    tried.add(Demolish(slot))
    while not tried.refusal(Build(slot, kind, level + 1)):
        level += 1
    if level:
        yield Demolish(slot), Build(slot, kind, level)
