"""The expert: grows as fast as the war table allows, and thinks each round's order through."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from baluarte_rules.citadel import combat, dilemmas, economy, investments
from baluarte_rules.citadel.bots import works
from baluarte_rules.citadel.bots.draft import Draft
from baluarte_rules.citadel.bots.strength import Gauge
from baluarte_rules.citadel.commands import Answer, Improve, Invest, Recruit, Scout, Sell, SetStance
from baluarte_rules.citadel.forecast import Forecast
from baluarte_rules.citadel.ids import (
    INVESTMENTS,
    STANCES,
    TOWER_KINDS,
    TROOPS,
    WARES,
    Investment,
    Resource,
    Stance,
    TowerKind,
    Troop,
)
from baluarte_rules.citadel.match import CitadelMatch
from baluarte_rules.citadel.state import Army, Goods, Raid
from baluarte_rules.citadel.system_stats import Choice, Effect
from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.rng import Rng

_FOR_BUILDING: tuple[Resource, ...] = ("wood", "stone")
_WORTH_IF_HUNTED = 0.8
_INCOMES_KEPT = 1.2
_LEAST_PRICE_PERCENT = 30  # of the usual, for selling a ware before the last season
_LOTS_OF_RECRUITS = 8
_BATTLES = 16
_ODDS_BEFORE_A_SACK = 0.85  # The table's odds are the captain's, and its own orders are better.
_ODDS_BEFORE_THE_END = 0.9
_LEAST_RETURN = 1.5


@dataclass(frozen=True)
class Limits:
    """What a variant of the expert keeps to. `towers` has the kinds that each slot may hold."""

    towers: tuple[tuple[TowerKind, ...], ...] = (TOWER_KINDS, TOWER_KINDS)
    troops: tuple[Troop, ...] = TROOPS
    stance: Stance | None = None


def plan(match: CitadelMatch, limits: Limits) -> Iterator[Command]:
    if limits.stance:
        yield SetStance(limits.stance)
    draft = Draft(match)
    yield Improve("gold")
    yield from map(Improve, sorted(_FOR_BUILDING, key=_incomes_held(draft).__getitem__))
    choices = dilemmas.choices(match.setup, match.state)
    for number in sorted(range(len(choices)), key=lambda n: -_choice_worth(draft, choices[n])):
        yield Answer(number)  # The best that the city can pay for.
    draft, is_all_wanted = _boldest_safe_plan(match, limits)
    while (
        not is_all_wanted
        and match.refusal(Scout()) is None
        and draft.city.goods["crystal"] >= match.scouting_price.get("crystal", 0)
    ):
        yield Scout()
        draft, is_all_wanted = _boldest_safe_plan(match, limits)
    yield from draft.orders


def best_stance(match: CitadelMatch) -> Stance:
    """Imagines the rest of the raid after each order, with dice of its own."""
    raid = cast(Raid, match.state.raid)
    plans: list[tuple[Stance, Stance | None]] = [(stance, None) for stance in STANCES]
    if raid.most_rounds:  # It may be enough to last.
        plans.append(("brace", "brace"))

    def health_ahead(first: Stance, then: Stance | None, dice: int) -> float:
        tried, rng = raid.copy(), Rng.seeded(match.tick, f"citadel-expert-{dice}")
        combat.fight_round(match.setup, tried, rng, first)
        combat.fight(match.setup, tried, rng, then)
        if tried.ending == "fell":
            return -sum(tried.raiders_health.values()) - sum(raid.garrison_health.values())
        return sum(tried.garrison_health.values()) + tried.wall / 3

    ahead = {each: health_ahead(*each, 0) for each in plans}
    if 2 * min(ahead.values()) < sum(raid.garrison_health.values()):  # It may be a close fight.
        for each in plans:
            ahead[each] += sum(health_ahead(*each, dice) for dice in (1, 2))
    return max(plans, key=ahead.__getitem__)[0]


def _boldest_safe_plan(match: CitadelMatch, limits: Limits) -> tuple[Draft, bool]:
    """Gives up investments, the poorest first, until the raid looks safe. Says if it kept all."""
    start = Draft(match)
    kinds = works.best_kinds(start, limits.towers)
    returns = {kind: _return_on(start, kind) for kind in INVESTMENTS}
    wanted = sorted((k for k in returns if returns[k] > _LEAST_RETURN), key=lambda k: -returns[k])
    wanted = [kind for kind in wanted if start.add(Invest(kind))]
    for count in range(len(wanted), -1, -1):
        draft = Draft(match)
        for kind in wanted[:count]:
            draft.add(Invest(kind))
        draft = works.build(draft, kinds)
        _sell(draft, _wares_to_keep(draft))
        _recruit(draft, limits.troops)
        odds = _odds(match, draft)
        if odds >= (_ODDS_BEFORE_A_SACK if match.can_survive_a_fall else _ODDS_BEFORE_THE_END):
            return draft, count == len(wanted) or not draft.seasons_left
    plans = [(odds, draft)]
    for kept in (_wares_to_keep(draft), {}):  # It saves for nothing, and then it keeps nothing.
        draft = works.build(Draft(match), kinds, is_urgent=True)
        _sell(draft, kept)
        _recruit(draft, limits.troops)
        plans.append((_odds(match, draft), draft))
        if plans[-1][0] >= _ODDS_BEFORE_A_SACK:
            break
    return max(plans, key=lambda each: each[0])[1], not draft.seasons_left


def _sell(draft: Draft, kept: Goods) -> None:
    """Halves each sale until it fetches a fair price."""
    least = _LEAST_PRICE_PERCENT / 100 if draft.seasons_left else 0
    for ware in WARES:
        amount = draft.city.goods[ware] - kept.get(ware, 0)
        while amount > 0 and draft.refusal(Sell(ware, amount)) is None:
            if -draft.price(Sell(ware, amount))["gold"] >= least * works.WORTH[ware] * amount:
                draft.add(Sell(ware, amount))
                break
            amount //= 2


def _wares_to_keep(draft: Draft) -> Goods:
    if not draft.seasons_left:
        return {}
    # More of one ware than of the scarcest would only wait for it.
    incomes = min(2, _INCOMES_KEPT + min(_incomes_held(draft).values()))
    income = economy.whole_income(draft.setup, draft.state.season + 1, draft.city)
    return {name: int(n * (4 if name == "crystal" else incomes)) for name, n in income.items()}


def _incomes_held(draft: Draft) -> dict[Resource, float]:
    income = economy.whole_income(draft.setup, draft.state.season, draft.city)
    return {name: draft.city.goods[name] / max(1, income[name]) for name in _FOR_BUILDING}


def _recruit(draft: Draft, troops: tuple[Troop, ...]) -> None:
    """A lot at a time, of the kind that adds most against the reported raids, for its gold."""
    gauges = [Gauge(draft.setup, report) for report in draft.state.scouted]
    city, first = draft.city, len(draft.orders)

    def strength() -> float:
        return sum(gauge.of(city) for gauge in gauges)

    def gain(kind: Troop, count: int) -> float:
        city.garrison[kind] += count
        gained = strength() - before
        if _would_be_hunted(draft, kind):
            gained *= _WORTH_IF_HUNTED
        city.garrison[kind] -= count
        return gained / draft.price(Recruit(kind, count))["gold"]

    for lots_left in range(_LOTS_OF_RECRUITS, 0, -1):
        gold, before = city.goods["gold"] // lots_left, strength()
        count = max(1, gold // draft.setup.figures.troops[troops[0]].gold)
        draft.recruit_for(max(troops, key=lambda kind: gain(kind, count)), gold)
    lots = cast(list[Recruit], draft.orders[first:])
    totals = {kind: sum(lot.count for lot in lots if lot.kind == kind) for kind in troops}
    draft.orders[first:] = [Recruit(kind, count) for kind, count in totals.items() if count]


def _would_be_hunted(draft: Draft, kind: Troop) -> bool:
    systems, garrison = draft.setup.systems, draft.city.garrison
    if systems is None or draft.seasons_left < 2:
        return False
    return 100 * garrison[kind] > systems.learning.from_share_percent * sum(garrison.values())


def _odds(match: CitadelMatch, draft: Draft) -> float:
    report, is_warlords = draft.state.scouted[0], match.warlord is not None
    return Forecast(match.setup, draft.city, report, is_warlords).run(_BATTLES).chance_to_hold


def _goods_worth(goods: Goods) -> float:
    return sum(works.WORTH[name] * amount for name, amount in goods.items())


def _army_worth(draft: Draft, army: Army) -> float:
    return sum(army.get(kind, 0) * draft.setup.figures.troops[kind].gold for kind in TROOPS)


def _gold_to_come(draft: Draft, from_season: int) -> int:
    return sum(season.income[0] for season in draft.setup.figures.seasons[from_season - 1 :])


def _return_on(draft: Draft, kind: Investment) -> float:
    """All that its next level would bring, over its cost."""
    systems = draft.setup.systems
    level = systems and investments.next_level(systems, draft.city, kind)
    if not (systems and level):
        return 0
    delay = systems.investments[kind].seasons
    gold = _gold_to_come(draft, draft.state.season + delay)
    brings = _goods_worth(economy.goods(level.income)) * (draft.seasons_left - delay + 1)
    brings += gold * (0.25 * level.pool_percent + level.wounded_percent) / 100
    brings += (
        (gold + _army_worth(draft, draft.city.garrison))
        * 0.5
        * level.attack_percent
        / 100
        * (gold > 0)
    )
    return brings / max(1, _goods_worth(economy.goods(level.cost)))


def _choice_worth(draft: Draft, choice: Choice) -> float:
    season = draft.state.season
    worth = _effect_worth(draft, season, choice.now)
    if later := choice.later:
        then, otherwise = (
            _effect_worth(draft, season + later.seasons, effect)
            for effect in (later.then, later.otherwise)
        )
        worth += (then * later.chance + otherwise * (100 - later.chance)) / 100
    return worth


def _effect_worth(draft: Draft, season: int, effect: Effect) -> float:
    """Roughly, in gold. An edge in a raid is worth most when that raid can end the run."""
    setup, army = draft.setup, _army_worth(draft, draft.city.garrison)
    is_decisive = setup.systems and season in setup.systems.warlord_seasons
    edge = effect.attack_percent / 2 - effect.raid_percent - effect.mages_percent / 10
    lasting = effect.gold_income_percent + effect.pool_percent / 4
    return (
        _goods_worth(dilemmas.goods_of(setup, season, effect))
        + _army_worth(draft, dilemmas.troops_of(setup, season, effect))
        + army * (effect.veterans_percent + edge * (1.3 if is_decisive else 0.6)) / 100
        + draft.city.wall * effect.wall_percent / 300
        + _gold_to_come(draft, season + 1) * lasting / 100
    )
