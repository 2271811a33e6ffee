"""Checks that a setup hangs together, wherever it came from."""

from typing import get_args

from baluarte_rules.kernel.errors import Problem
from baluarte_rules.kernel.work import over_limit
from baluarte_rules.siege.geometry import geometry_problems
from baluarte_rules.siege.ids import (
    CHARACTERS,
    GUNS,
    MAX_LEVEL,
    SPECIALS,
    TURRETS,
    WAVES,
    MoveId,
    ZombieId,
)
from baluarte_rules.siege.stats import SiegeSetup
from baluarte_rules.siege.waves import wave_size

MAX_WAVE_ZOMBIES = 3000
_LATER_PARTS = ("barricade", "grenade", "dodge", "portal")
_LATER_TABLES = {
    "guns": GUNS,
    "turrets": TURRETS[1:],
    "abilities": CHARACTERS,
    "specials": SPECIALS,
}


def setup_problems(setup: SiegeSetup) -> list[Problem]:
    problems = geometry_problems("setup", setup.geometry)
    if len(setup.perks) != setup.players or any(each.spent > MAX_LEVEL for each in setup.perks):
        cause = f"must give each player up to {MAX_LEVEL} points"
        problems.append(Problem("setup", "perks", cause))
    if any(len(set(each.specials)) < len(each.specials) for each in setup.perks):
        problems.append(Problem("setup", "perks", "must not repeat a special perk"))
    problems += _missing_figures(setup)
    if problems:
        return problems
    most = max(wave_size(setup, number + 1) for number in range(WAVES))
    excess = over_limit("zombies_base", most, MAX_WAVE_ZOMBIES, "zombies in a wave")
    return [Problem("setup", *each) for each in excess]


def _missing_figures(setup: SiegeSetup) -> list[Problem]:
    figures, zombies = setup.figures, get_args(ZombieId)
    has_later_zombies = any(each.spitter_percent or each.leaper_percent for each in figures.waves)
    tables: dict[str, tuple[str, ...]] = {
        "tower_health": (setup.stage,),
        "difficulties": (setup.difficulty,),
        "bosses": (setup.boss,),
        "zombies": zombies if has_later_zombies else zombies[: zombies.index("spitter")],
        "moves": get_args(MoveId),
    }
    missing = []
    if setup.rules_version > 1:
        tables |= _LATER_TABLES
        missing = [part for part in _LATER_PARTS if getattr(figures, part) is None]
    missing += [
        f"{table}.{name}"
        for table, needed in tables.items()
        for name in needed
        if name not in getattr(figures, table)
    ]
    return [Problem("setup", key, "is missing") for key in missing]
