"""Pools, the market and investments, and that no trade makes goods from nothing."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from baluarte_rules.citadel import (
    INVESTMENTS,
    RESOURCES,
    TERRAINS,
    TOWER_KINDS,
    TROOPS,
    WARES,
    Build,
    Buy,
    CitadelState,
    Demolish,
    Dismiss,
    Fortify,
    Invest,
    Matured,
    Recruit,
    Scout,
    Sell,
    Upgrade,
    market,
)
from tests.rules.citadel.scenario import open_city, planned, play_raid, played_until, rich_city

slots, kinds, counts = st.integers(-1, 2), st.sampled_from(TROOPS), st.integers(-1, 90)
wares, amounts = st.sampled_from(WARES), st.integers(-1, 20) | st.integers(0, 300_000)
trades = st.builds(Buy, wares, amounts) | st.builds(Sell, wares, amounts)
orders = (
    trades
    | st.builds(Build, slots, st.sampled_from(TOWER_KINDS), st.integers(0, 4))
    | st.builds(Upgrade, slots, st.integers(0, 2))
    | st.builds(Demolish, slots)
    | st.builds(Recruit, kinds, counts)
    | st.builds(Dismiss, kinds, counts)
    | st.builds(Invest, st.sampled_from(INVESTMENTS))
    | st.sampled_from([Fortify(), Scout()])
)
cities = st.tuples(st.sampled_from(TERRAINS), st.integers(1, 1000))


def worth(match):
    """Of its goods, with each ware halfway between what it costs and what it fetches."""
    goods, figures = match.state.city.goods, match.setup.systems.market
    middle = (100 + figures.selling_percent) // 2
    in_wares = sum(goods[w] * figures.prices[w] * match.state.city.prices[w] for w in WARES)
    return goods["gold"] * 10**6 + in_wares * middle


@given(cities, st.lists(orders, max_size=30))
def test_no_series_of_orders_makes_goods_from_nothing(city, series):
    match = rich_city(*city, **dict.fromkeys(RESOURCES, 200_000))
    at_first = worth(match)
    for order in series:
        before = worth(match)
        match.apply(order)
        assert min(match.state.city.goods.values()) >= 0
        assert worth(match) <= (at_first if isinstance(order, Demolish | Dismiss) else before)
    msgspec.msgpack.decode(match.snapshot().state, type=CitadelState)


@given(cities, st.integers(1, 12), st.integers(1, 12), wares, amounts.filter(lambda n: n > 0))
def test_nothing_bought_in_one_season_sells_for_more_in_another(city, now, later, ware, amount):
    match = open_city(*city)
    setup, state = match.setup, match.state
    state.season, state.city.prices = now, market.prices(setup, now)
    paid = market.cost(setup, state, ware, amount)
    state.season, state.city.prices = later, market.prices(setup, later)
    assert market.proceeds(setup, state, ware, amount) <= paid


@given(cities, wares, st.lists(st.integers(10, 40_000), min_size=2, max_size=5))
def test_trading_in_lots_gains_nothing_over_trading_at_once(city, ware, lots):
    for trade in (Buy, Sell):
        match = rich_city(*city, gold=10**12)
        at_once = match.price(trade(ware, sum(lots)))["gold"]
        for lot in lots:
            match.apply(trade(ware, lot))
        assert 10**12 - match.state.city.goods["gold"] >= at_once


def test_prices_move_with_the_season_and_with_each_lot_and_least_in_the_desert():
    rises = {}
    for terrain in ("forest", "desert"):
        match = rich_city(terrain)
        first = match.price(Buy("stone", 5000))["gold"]
        rises[terrain] = (
            planned(match, Buy("stone", 5000)).price(Buy("stone", 5000))["gold"] / first
        )
    assert 1 < rises["desert"] < rises["forest"]
    assert len({market.prices(match.setup, season)["stone"] for season in range(1, 13)}) > 6


def test_troops_beyond_the_pool_cost_more_each_and_dismissing_returns_it_all():
    match = rich_city()
    pool = match.state.city.pools["warrior"]
    assert match.price(Recruit("warrior", pool)) == {"gold": 200 * pool}
    planned(match, Recruit("warrior", 2 * pool - 1))
    assert match.price(Recruit("warrior", 1)) == {"gold": 600}
    assert match.price(Recruit("archer", 1)) == {"gold": 240}
    planned(match, Dismiss("warrior", 7), Dismiss("warrior", 2 * pool - 8))
    assert match.state.city.goods["gold"] == 10**7


def test_the_most_that_can_be_bought_is_paid_for_and_one_more_is_not():
    match = open_city()
    for order, most in (
        (lambda n: Recruit("rider", n), match.most_recruits("rider")),
        (lambda n: Buy("iron", n), match.most_to_buy("iron")),
    ):
        assert [match.refusal(order(n)) for n in (most, most + 1)] == [None, "not-enough-gold"]


@pytest.mark.parametrize("kind", INVESTMENTS)
def test_an_investment_pays_only_after_its_seasons(kind):
    def look(match):
        raid, city = match.state.raid, match.state.city
        return city.pools, match.forecast().run(3).expected_losses, city.garrison, raid.lost

    plain, invested = (planned(rich_city(), Recruit("flyer", 700)) for _ in range(2))
    planned(invested, Invest(kind))
    plain.state.city.goods = dict(invested.state.city.goods)
    for _ in range(invested.setup.systems.investments[kind].seasons):
        assert plain.state.city.goods == invested.state.city.goods
        assert not plain.state.raid or look(plain) == look(invested)
        play_raid(plain)
        events = play_raid(invested)
    assert Matured(kind, 1) in events
    play_raid(plain), play_raid(invested)
    assert (look(plain), plain.state.city.goods) != (look(invested), invested.state.city.goods)


def test_an_investment_that_could_never_pay_is_refused():
    assert played_until(11).refusal(Invest("infirmary")) == "too-late-to-pay"
