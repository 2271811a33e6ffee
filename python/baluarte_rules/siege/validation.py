"""Checks that a setup hangs together, wherever it came from."""

from typing import get_args

from baluarte_rules.kernel.errors import Problem
from baluarte_rules.kernel.work import over_limit
from baluarte_rules.siege.geometry import geometry_problems
from baluarte_rules.siege.ids import MAX_LEVEL, WAVES, ZOMBIES, MoveId
from baluarte_rules.siege.stats import SiegeSetup
from baluarte_rules.siege.waves import wave_size

MAX_WAVE_ZOMBIES = 3000


def setup_problems(setup: SiegeSetup) -> list[Problem]:
    problems = geometry_problems("setup", setup.geometry)
    if len(setup.perks) != setup.players or any(each.spent > MAX_LEVEL for each in setup.perks):
        cause = f"must give each player up to {MAX_LEVEL} points"
        problems.append(Problem("setup", "perks", cause))
    for table, needed in (
        ("tower_health", [setup.stage]),
        ("difficulties", [setup.difficulty]),
        ("bosses", [setup.boss]),
        ("zombies", ZOMBIES),
        ("moves", get_args(MoveId)),
    ):
        held = getattr(setup.figures, table)
        problems += [
            Problem("setup", f"{table}.{n}", "is missing") for n in needed if n not in held
        ]
    if problems:
        return problems
    most = max(wave_size(setup, number + 1) for number in range(WAVES))
    excess = over_limit("zombies_base", most, MAX_WAVE_ZOMBIES, "zombies in a wave")
    return [Problem("setup", *each) for each in excess]
