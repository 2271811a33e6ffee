"""Reads and checks Citadel's data file, and puts a run's setup together."""

from typing import cast

from baluarte_rules.citadel.ids import DIFFICULTIES, STAGES, TERRAINS, TROOPS, Terrain
from baluarte_rules.citadel.stats import CitadelSetup, Figures
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.data_folder import DataFolder
from baluarte_rules.kernel.errors import Problem, require_known, unknown
from baluarte_rules.kernel.validation import require_seed

_FILE = "citadel.toml"
_DATA = DataFolder("citadel")


def current_figures() -> Figures:
    """Today's figures. In a run, read `match.setup.figures`."""
    return _DATA.load(_FILE, Figures, _cross_checks)


def terrain_of(stage: str) -> Terrain:
    """The ground that a city stands on."""
    require_known("stage", stage, STAGES)
    return TERRAINS[STAGES.index(stage)]


def stage_setup(stage: str, seed: int = 1, difficulty: str = "normal") -> CitadelSetup:
    """A run in one of the cities, with today's figures."""
    require_known("difficulty", difficulty, DIFFICULTIES)
    require_seed(seed)
    return CitadelSetup(stage, seed, difficulty, 1, terrain_of(stage), current_figures())


def setup_problems(setup: CitadelSetup) -> list[Problem]:
    problems = [
        Problem("setup", "", unknown(key, getattr(setup, key), known))
        for key, known in (("stage", STAGES), ("difficulty", DIFFICULTIES))
        if getattr(setup, key) not in known
    ]
    return problems + _cross_checks("setup", setup.figures)


def _cross_checks(file: str, read: Figures) -> list[Problem]:
    tables = {"troops": TROOPS, "terrains": TERRAINS, "raid_size_percent": DIFFICULTIES}
    problems = [
        Problem(file, f"{table}.{name}", "is missing")
        for table, names in tables.items()
        for name in cast(tuple[str, ...], names)
        if name not in getattr(read, table)
    ]
    ranges = {f"troops.{name}.attack": troop.attack for name, troop in read.troops.items()}
    ranges["mage.attack"] = read.mage.attack
    for number, level in enumerate(read.simple_tower, 1):
        ranges[f"simple_tower[{number}].damage"] = level.damage
    problems += [
        Problem(file, key, f"has its minimum {least} above its maximum {most}")
        for key, (least, most) in ranges.items()
        if least > most
    ]
    if read.two_star_survivors_percent > read.three_star_survivors_percent:
        cause = "is above three_star_survivors_percent"
        problems.append(Problem(file, "two_star_survivors_percent", cause))
    return problems


CHECK = DataCheck(_DATA, lambda: {_FILE: Figures}, _cross_checks)
