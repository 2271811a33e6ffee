"""Reads and checks Citadel's data file, and puts a run's setup together."""

from typing import cast

from baluarte_rules.citadel.ids import DIFFICULTIES, STAGES, TERRAINS, TROOPS, Terrain
from baluarte_rules.citadel.stats import CitadelSetup, Figures
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.data_folder import DataFolder
from baluarte_rules.kernel.errors import ContentError, Problem, RulesError, require_known
from baluarte_rules.kernel.rng import MAX_SEED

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
    if not 0 <= seed <= MAX_SEED:
        raise RulesError(f"the seed must be from 0 to {MAX_SEED}, not {seed}")
    return CitadelSetup(stage, seed, difficulty, 1, terrain_of(stage), current_figures())


def require_playable(setup: CitadelSetup) -> None:
    """A recording brings its own setup, which only its types have vouched for."""
    require_known("stage", setup.stage, STAGES)
    require_known("difficulty", setup.difficulty, DIFFICULTIES)
    if problems := _cross_checks("setup", setup.figures):
        raise ContentError(problems)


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
