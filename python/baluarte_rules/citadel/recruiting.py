"""Troop pools: each season has only so many of a kind at the usual price."""

from bisect import bisect_right

from baluarte_rules.citadel import investments
from baluarte_rules.citadel.ids import TROOPS, Troop
from baluarte_rules.citadel.state import City
from baluarte_rules.citadel.stats import CitadelSetup


def pools(setup: CitadelSetup, city: City, season: int) -> dict[Troop, int]:
    """Set as a season begins. Were they to shrink within it, dismissing would make a profit."""
    plain = setup.figures.seasons[season - 1].pool
    if not (plain and setup.city):
        return {}
    added = city.pool_percent + sum(each.pool_percent for each in investments.finished(setup, city))
    scaled = plain * setup.city.pool_percent * (100 + added)
    return {k: max(1, scaled * setup.figures.troops[k].pool_percent // 10**6) for k in TROOPS}


def gold_for(setup: CitadelSetup, city: City, kind: Troop, joining: int) -> int:
    """For that many more recruits, or fewer. Lots of any size come to the same sum."""
    usual, pool = setup.figures.troops[kind].gold, city.pools.get(kind)
    if not (pool and setup.systems):
        return usual * joining
    climb, before = usual * setup.systems.pool_climb_percent, city.recruits[kind]
    was_beyond, beyond = max(0, before - pool), max(0, before + joining - pool)
    return (
        usual * joining
        + climb * beyond * (beyond + 1) // (200 * pool)
        - climb * was_beyond * (was_beyond + 1) // (200 * pool)
    )


def most_recruits(setup: CitadelSetup, city: City, kind: Troop, gold: int) -> int:
    counts = range(1, gold // setup.figures.troops[kind].gold + 1)
    return bisect_right(counts, gold, key=lambda count: gold_for(setup, city, kind, count))
