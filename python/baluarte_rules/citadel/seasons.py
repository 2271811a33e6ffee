"""What follows a raid, and what each new season brings."""

from baluarte_rules.citadel import (
    dilemmas,
    economy,
    investments,
    market,
    planning,
    recruiting,
    scouting,
    walls,
)
from baluarte_rules.citadel.events import RaidEnded, Sacked, SeasonBegan
from baluarte_rules.citadel.ids import TROOPS
from baluarte_rules.citadel.state import Army, CitadelState, City, Raid
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.kernel.contract import Event


def can_survive_a_fall(setup: CitadelSetup, state: CitadelState) -> bool:
    return (
        setup.systems is not None
        and state.sacked < setup.systems.sacks_survived
        and not state.notices[0].warlord
        and state.season < len(setup.figures.seasons)
    )


def end_raid(setup: CitadelSetup, state: CitadelState, raid: Raid) -> list[Event]:
    city, has_fallen = state.city, raid.ending == "fell"
    is_lost = has_fallen and not can_survive_a_fall(setup, state)
    percent = setup.city.plunder_percent if setup.city else 100
    plunder = {name: n * percent // 100 for name, n in economy.plunder(setup.figures, raid).items()}
    economy.collect(city, plunder)
    wounded = {} if is_lost else _wounded(setup, city, raid)
    city.garrison = {kind: left + wounded.get(kind, 0) for kind, left in raid.garrison_left.items()}
    city.recruits, city.improved, city.wall = dict.fromkeys(TROOPS, 0), None, raid.wall
    state.lost += raid.lost - sum(wounded.values())
    state.slain += raid.slain
    events: list[Event] = [RaidEnded(state.season, raid, plunder, sum(wounded.values()))]
    if is_lost:
        state.outcome = "lost"
    elif has_fallen:
        events.append(_sack(setup, state))
    else:
        state.seasons_held += 1
        if state.season == len(setup.figures.seasons):
            state.outcome = "won"
    return events


def begin_next(setup: CitadelSetup, state: CitadelState) -> list[Event]:
    city = state.city
    state.season += 1
    state.phase = "planning"
    state.scouted, state.notices = state.scouted[1:], state.notices[1:]
    scouting.scout_ahead(setup, state)
    matured = investments.mature(city, state.season)
    income = economy.whole_income(setup, state.season, city)
    economy.collect(city, income)
    if not (setup.systems and setup.city):
        return [SeasonBegan(state.season, income)]
    city.stance, city.morale, city.scoutings, city.bought, city.sold = None, 0, 0, {}, {}
    city.pools = recruiting.pools(setup, city, state.season)
    city.prices = market.prices(setup, state.season)
    walls.change(setup, city, setup.city.wall_regrowth_percent)
    consequences = dilemmas.settle(setup, state)
    if planning.is_open(setup, state.season, "dilemmas"):
        dilemmas.ask(setup, state)
    opened = (system for system, season in setup.systems.opens.items() if season == state.season)
    return [SeasonBegan(state.season, income, next(opened, None)), *matured, *consequences]


def _wounded(setup: CitadelSetup, city: City, raid: Raid) -> Army:
    """Their return keeps one narrow victory from deciding the rest of the run."""
    percent = setup.systems.wounded_percent if setup.systems else 0
    percent = min(
        100, percent + sum(each.wounded_percent for each in investments.finished(setup, city))
    )
    return {
        kind: (count - raid.garrison_left[kind]) * percent // 100
        for kind, count in raid.garrison.items()
    }


def _sack(setup: CitadelSetup, state: CitadelState) -> Sacked:
    assert setup.systems
    city, percent = state.city, setup.systems.sack_takes_percent
    taken = {name: held * percent // 100 for name, held in city.goods.items()}
    city.goods = {name: held - taken[name] for name, held in city.goods.items()}
    city.wall, city.under_way = 0, {}
    state.sacked += 1
    return Sacked(taken)
