"""What the city's pages offer: the dilemma, investments, the market, and a season's news."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from baluarte.app.citadel import effects
from baluarte.app.citadel.headcount import round_count
from baluarte.app.match_stats import Phrase
from baluarte_rules import Event
from baluarte_rules import citadel as rules
from baluarte_rules.citadel import CitadelMatch, Goods, Investment, Plan, Ware

_LOTS_IN_AN_INCOME = 40
_LOTS_IN_A_LARGE_TRADE = 5


class Offer(NamedTuple):
    name: str
    title: Phrase
    lines: Sequence[Phrase] = ()
    picture: str = ""
    """Under assets/art/."""
    order: Plan | None = None
    """Without one it is only read."""
    gain: Goods | None = None
    """What the city would get, or pay if negative."""


class Page(NamedTuple):
    title: Phrase
    text: Phrase
    offers: Sequence[Offer]
    picture: str = ""
    """Without one, the title's first letter is illuminated."""
    leave_key: str = "citadel.page.close"
    columns: int = 1


def dilemma_page(match: CitadelMatch) -> Page | None:
    name = match.state.city.dilemma
    if name is None:
        return None
    offers, key = [], f"citadel.dilemma.{name}"
    for number, choice in enumerate(match.setup.dilemmas[name].answers):
        order, now = rules.Answer(number), list(effects.changes(match, choice.now))
        gain = _gain(match, order)
        lines = [_now(effects.listed(now))] if now or not (gain or choice.later) else []
        if later := choice.later:
            lines.append(effects.to_come(match, later, match.state.season + later.seasons))
        offers.append(Offer(f"answer{number}", Phrase(f"{key}.{number}"), lines, "", order, gain))
    title, text = Phrase(f"{key}.title"), Phrase(f"{key}.text")
    return Page(title, text, offers, leave_key="citadel.page.later")


def promises_page(match: CitadelMatch) -> Page:
    """The consequences that earlier answers have yet to bring."""
    offers = []
    for due in sorted(match.state.city.pending, key=lambda due: due.season):
        if later := match.setup.dilemmas[due.dilemma].answers[due.choice].later:
            title = Phrase(f"citadel.dilemma.{due.dilemma}.title")
            offers.append(Offer(due.dilemma, title, [effects.to_come(match, later, due.season)]))
    text = Phrase("citadel.promises.text" if offers else "citadel.promises.none")
    return Page(Phrase("citadel.promises"), text, offers, "citadel/icons/dilemma")


def investments_page(match: CitadelMatch) -> Page:
    offers = [_investment(match, kind) for kind in rules.INVESTMENTS]
    title, text = Phrase("citadel.system.investments"), Phrase("citadel.investments.text")
    return Page(title, text, offers, "citadel/icons/invest")


def market_page(match: CitadelMatch) -> Page:
    offers = [offer for ware in rules.WARES for offer in _trades(match, ware)]
    title, text = Phrase("citadel.system.market"), Phrase("citadel.market.text")
    return Page(title, text, offers, "citadel/icons/market", columns=5)


def news_page(match: CitadelMatch, events: Iterable[Event]) -> Page | None:
    """What a season begins with, if any of it is worth stopping for."""
    offers = []
    for event in events:
        match event:
            case rules.Sacked():
                lost = {name: -amount for name, amount in event.taken.items() if amount}
                title, text = Phrase("citadel.ending.sacked"), Phrase("citadel.news.sacked")
                offers.append(Offer("sacked", title, [text], "citadel/icons/sack", gain=lost))
            case rules.ConsequenceCame():
                offers.append(_consequence(match, event))
    if warlord := match.warlord:
        key = f"citadel.warlord.{warlord.id}"
        lines = Phrase(f"{key}.text"), Phrase("citadel.news.warlord")
        picture = f"citadel/portraits/{warlord.id}"
        offers.append(Offer("warlord", Phrase(f"{key}.name"), lines, picture))
    title = Phrase("citadel.season", {"season": match.state.season})
    page = Page(title, Phrase("citadel.news"), offers, "citadel/icons/season", "result.continue")
    return page if offers else None


def benefit(systems: rules.Systems, kind: Investment, level: int) -> Phrase:
    """What one level adds. Levels count from 1."""
    figures = systems.investments[kind].levels[level - 1]
    incomes = zip(rules.RESOURCES, figures.income, strict=True)
    goods = [effects.goods(name, amount) for name, amount in incomes if amount]
    parts = [Phrase("citadel.benefit.income", {"goods": effects.listed(goods)})] if goods else []
    for name in ("pool", "wounded", "attack"):
        if percent := getattr(figures, f"{name}_percent"):
            parts.append(Phrase(f"citadel.benefit.{name}", {"percent": percent}))
    return effects.listed(parts)


def _now(effect: Phrase) -> Phrase:
    return Phrase("citadel.effect.now", {"effect": effect})


def _gain(match: CitadelMatch, order: Plan) -> Goods:
    return {name: -cost for name, cost in match.price(order).items() if cost}


def _consequence(match: CitadelMatch, came: rules.ConsequenceCame) -> Offer:
    key = f"citadel.dilemma.{came.dilemma}"
    lines = [Phrase(f"{key}.{came.choice}.{'then' if came.came_true else 'otherwise'}")]
    if changes := list(effects.changes(match, came.effect)):
        lines.append(_now(effects.listed(changes)))
    gain = match.goods_of(came.effect)
    return Offer(came.dilemma, Phrase(f"{key}.title"), lines, "citadel/icons/dilemma", gain=gain)


def _investment(match: CitadelMatch, kind: Investment) -> Offer:
    systems, city, order = match.setup.systems, match.state.city, rules.Invest(kind)
    assert systems is not None
    figures, level = systems.investments[kind], city.investments.get(kind, 0) + 1
    name, top = Phrase(f"citadel.investment.{kind}"), len(figures.levels)
    title = Phrase("citadel.investment", {"name": name, "level": min(level, top), "top": top})
    offer = Offer(kind, title, (), f"citadel/icons/{kind}", order)
    if level > top:
        return offer._replace(lines=[Phrase("citadel.investment.finished")])
    if match.refusal(order) == "too-late-to-pay":
        return offer._replace(lines=[Phrase("refusal.too-late-to-pay")])
    is_begun = kind in city.under_way
    line = Phrase(
        "citadel.investment.under_way" if is_begun else "citadel.effect.from",
        {
            "season": city.under_way.get(kind, match.state.season + figures.seasons),
            "effect": benefit(systems, kind, level),
        },
    )
    return offer._replace(lines=[line], gain=None if is_begun else _gain(match, order))


def _trades(match: CitadelMatch, ware: Ware) -> Iterator[Offer]:
    """A large trade shrinks to what the city has or can pay for, but never below a small one."""
    systems, city = match.setup.systems, match.state.city
    assert systems is not None
    change = city.prices[ware] - 100
    key = "dear" if change > 0 else "cheap" if change < 0 else "usual"
    price = Phrase(f"citadel.market.{key}", {"percent": abs(change)})
    yield Offer(ware, Phrase(f"citadel.resource.{ware}"), [price], f"citadel/icons/{ware}")
    gold = match.setup.figures.seasons[match.state.season - 1].income[0]
    lot = round_count(gold * 100 / systems.market.prices[ware] / _LOTS_IN_AN_INCOME)
    large, held = lot * _LOTS_IN_A_LARGE_TRADE, city.goods[ware]
    trades: dict[str, rules.Buy | rules.Sell] = {
        "sell_more": rules.Sell(ware, min(large, held) or large),
        "sell": rules.Sell(ware, min(lot, held) or lot),
        "buy": rules.Buy(ware, lot),
        "buy_more": rules.Buy(ware, max(lot, min(large, match.most_to_buy(ware)))),
    }
    for name, order in trades.items():
        key = "citadel.market.buy" if isinstance(order, rules.Buy) else "citadel.market.sell"
        gain: Goods = {"gold": -match.price(order)["gold"]}
        yield Offer(f"{name}_{ware}", Phrase(key, {"amount": order.amount}), (), "", order, gain)
