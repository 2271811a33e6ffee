"""A question for each season, and what its answers do, at once and later."""

from baluarte_rules.citadel import walls
from baluarte_rules.citadel.events import ConsequenceCame
from baluarte_rules.citadel.ids import RESOURCES, TROOPS
from baluarte_rules.citadel.state import Army, CitadelState, Goods, Pending
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.citadel.system_stats import Choice, Dilemma, Effect
from baluarte_rules.kernel.rng import Rng


def ask(setup: CitadelSetup, state: CitadelState) -> None:
    """Draws one that is new to this run, and whose consequences all come before its end."""
    seasons_left = len(setup.figures.seasons) - state.season
    fitting = [
        name
        for name, dilemma in setup.dilemmas.items()
        if name not in state.asked
        and dilemma.first <= state.season
        and dilemma.terrain in (None, setup.terrain)
        and _seasons_to_unfold(dilemma) <= seasons_left
    ]
    if fitting:
        state.city.dilemma = Rng.seeded(setup.seed, f"citadel-dilemma-{state.season}").choice(
            fitting
        )
        state.asked.append(state.city.dilemma)


def choices(setup: CitadelSetup, state: CitadelState) -> tuple[Choice, ...]:
    """Those of the open dilemma, if there is one."""
    return setup.dilemmas[state.city.dilemma].answers if state.city.dilemma else ()


def goods_of(setup: CitadelSetup, season: int, effect: Effect) -> Goods:
    incomes = zip(RESOURCES, setup.figures.seasons[season - 1].income, strict=True)
    amounts = {name: income * getattr(effect, name) // 100 for name, income in incomes}
    return {name: amount for name, amount in amounts.items() if amount}


def troops_of(setup: CitadelSetup, season: int, effect: Effect) -> Army:
    pool = setup.figures.seasons[season - 1].pool
    return {kind: count for kind in TROOPS if (count := pool * getattr(effect, kind) // 100)}


def answer(setup: CitadelSetup, state: CitadelState, number: int) -> None:
    """All but the goods, which are the order's price."""
    city, choice = state.city, choices(setup, state)[number]
    _apply(setup, state, choice.now)
    if choice.later and city.dilemma:
        city.pending.append(Pending(state.season + choice.later.seasons, city.dilemma, number))
    city.dilemma = None


def settle(setup: CitadelSetup, state: CitadelState) -> list[ConsequenceCame]:
    """Brings the consequences that are due. A debt takes no more than the city has."""
    city, came = state.city, []
    for due in [each for each in city.pending if each.season == state.season]:
        city.pending.remove(due)
        later = setup.dilemmas[due.dilemma].answers[due.choice].later
        assert later
        came_true = Rng.seeded(setup.seed, f"citadel-later-{due.dilemma}").chance(later.chance)
        effect = later.then if came_true else later.otherwise
        for name, amount in goods_of(setup, state.season, effect).items():
            city.goods[name] = max(0, city.goods[name] + amount)
        _apply(setup, state, effect)
        came.append(ConsequenceCame(due.dilemma, due.choice, came_true, effect))
    return came


def _seasons_to_unfold(dilemma: Dilemma) -> int:
    return max(
        each.later.seasons
        if each.later
        else bool(each.now.gold_income_percent or each.now.pool_percent)
        for each in dilemma.answers
    )


def _apply(setup: CitadelSetup, state: CitadelState, effect: Effect) -> None:
    city = state.city
    for troop in TROOPS:  # Recruits stay, since they can still be dismissed for their gold.
        veterans = city.garrison[troop] - city.recruits[troop]
        city.garrison[troop] -= veterans * -effect.veterans_percent // 100
    for kind, count in troops_of(setup, state.season, effect).items():
        city.garrison[kind] += count
    walls.change(setup, city, effect.wall_percent)
    city.morale += effect.attack_percent
    city.gold_income_percent += effect.gold_income_percent
    city.pool_percent += effect.pool_percent
    report = dict(state.scouted[0])
    for kind, (least, most) in report.items():
        scale = (100 + effect.raid_percent) * (100 + effect.mages_percent * (kind == "mage"))
        report[kind] = least * scale // 10_000, most * scale // 10_000
    state.scouted[0] = report
