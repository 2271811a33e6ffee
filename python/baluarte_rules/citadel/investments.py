"""Works that are paid for now, and pay in every season from some seasons on."""

from collections.abc import Iterator

from baluarte_rules.citadel.events import Matured
from baluarte_rules.citadel.ids import Investment
from baluarte_rules.citadel.state import CitadelState, City
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.citadel.system_stats import InvestmentLevel, Systems


def finished(setup: CitadelSetup, city: City) -> Iterator[InvestmentLevel]:
    if setup.systems:
        for kind, level in city.investments.items():
            yield from setup.systems.investments[kind].levels[:level]


def next_level(systems: Systems, city: City, kind: Investment) -> InvestmentLevel | None:
    levels, level = systems.investments[kind].levels, city.investments.get(kind, 0)
    return levels[level] if level < len(levels) else None


def impossible(systems: Systems, city: City, kind: Investment, seasons_left: int) -> str | None:
    if kind in city.under_way:
        return "already-under-way"
    if next_level(systems, city, kind) is None:
        return "top-level"
    return "too-late-to-pay" if systems.investments[kind].seasons > seasons_left else None


def begin(systems: Systems, state: CitadelState, kind: Investment) -> None:
    state.city.under_way[kind] = state.season + systems.investments[kind].seasons


def mature(city: City, season: int) -> list[Matured]:
    """Finishes those that are due."""
    due = [kind for kind, pays_from in city.under_way.items() if pays_from <= season]
    for kind in due:
        del city.under_way[kind]
        city.investments[kind] = city.investments.get(kind, 0) + 1
    return [Matured(kind, city.investments[kind]) for kind in due]
