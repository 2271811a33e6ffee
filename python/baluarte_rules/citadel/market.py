"""The market. Prices move each season, and each lot makes the next one's price worse.

A sale never lowers what a ware costs, nor a purchase raise what it fetches, and the data check
keeps the best selling price below the best buying price. So no series of trades makes a profit.
"""

from bisect import bisect_right

from baluarte_rules.citadel.ids import WARES, Ware
from baluarte_rules.citadel.state import CitadelState
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.kernel.rng import Rng

_PARTS = 10_000  # of one gold: a price is for 100 of a ware, and is scaled by a percent


def prices(setup: CitadelSetup, season: int) -> dict[Ware, int]:
    assert setup.systems
    rng, swing = (
        Rng.seeded(setup.seed, f"citadel-market-{season}"),
        setup.systems.market.swing_percent,
    )
    return {ware: 100 - swing + rng.below(2 * swing + 1) for ware in WARES}


def cost(setup: CitadelSetup, state: CitadelState, ware: Ware, amount: int) -> int:
    """In gold. The price has doubled by the time that the market's depth has been bought."""
    price, depth = _price_and_depth(setup, state, ware)
    before = state.city.bought.get(ware, 0) * price
    worth = amount * price
    return -(-worth * (2 * depth + 2 * before + worth) // (2 * depth * _PARTS))


def proceeds(setup: CitadelSetup, state: CitadelState, ware: Ware, amount: int) -> int:
    """In gold. All the sales of a ware in a season approach the depth, and never reach it."""
    assert setup.systems
    price, depth = _price_and_depth(setup, state, ware)
    price = price * setup.systems.market.selling_percent // 100
    before = depth + state.city.sold.get(ware, 0) * price
    worth = amount * price
    return worth * depth * depth // (before * (before + worth) * _PARTS)


def most_to_buy(setup: CitadelSetup, state: CitadelState, ware: Ware) -> int:
    gold = state.city.goods["gold"]
    amounts = range(1, gold * _PARTS // _price_and_depth(setup, state, ware)[0] + 1)
    return bisect_right(amounts, gold, key=lambda amount: cost(setup, state, ware, amount))


def _price_and_depth(setup: CitadelSetup, state: CitadelState, ware: Ware) -> tuple[int, int]:
    """Both in parts of one gold."""
    assert setup.systems and setup.city
    market, income = setup.systems.market, setup.figures.seasons[state.season - 1].income[0]
    depth = max(1, income) * market.depth_percent * setup.city.market_depth_percent
    return market.prices[ware] * state.city.prices.get(ware, 100), depth
