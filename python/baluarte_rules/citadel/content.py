"""Reads and checks Citadel's data files, and puts a run's setup together."""

from itertools import pairwise

from baluarte_rules.citadel.ids import (
    DIFFICULTIES,
    INVESTMENTS,
    MAGE_SUPPLIES,
    RESOURCES,
    STAGES,
    STANCES,
    SYSTEMS,
    TACTICS,
    TERRAINS,
    TROOPS,
    WARES,
    Terrain,
)
from baluarte_rules.citadel.stats import CitadelSetup, Figures
from baluarte_rules.citadel.system_stats import Dilemmas, Systems
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.data_folder import DataFolder
from baluarte_rules.kernel.errors import Problem, require_known, unknown
from baluarte_rules.kernel.validation import require_seed

_FILE = "citadel.toml"
_SYSTEMS_FILE = "systems.toml"
_DILEMMAS_FILE = "dilemmas.toml"
RULES_VERSION = 2
_DATA = DataFolder("citadel")


def current_figures() -> Figures:
    """Today's figures. In a run, read `match.setup.figures`."""
    newest = _DATA.load(_FILE, Figures, _cross_checks)
    return newest if RULES_VERSION > 1 else _DATA.load(f"first/{_FILE}", Figures)


def current_systems() -> Systems:
    """Today's orders, walls, market, investments and cities. In a run, read `setup.systems`."""
    return _DATA.load(_SYSTEMS_FILE, Systems, _cross_checks)


def terrain_of(stage: str) -> Terrain:
    """The ground that a city stands on."""
    require_known("stage", stage, STAGES)
    return TERRAINS[STAGES.index(stage)]


def stage_setup(stage: str, seed: int = 1, difficulty: str = "normal") -> CitadelSetup:
    """A run in one of the cities, with today's figures."""
    require_known("difficulty", difficulty, DIFFICULTIES)
    require_seed(seed)
    dilemmas = _DATA.load(_DILEMMAS_FILE, Dilemmas, _cross_checks).dilemmas
    figures = current_figures(), current_systems(), dilemmas
    if RULES_VERSION == 1:
        return CitadelSetup(stage, seed, difficulty, 1, terrain_of(stage), current_figures())
    return CitadelSetup(stage, seed, difficulty, 1, terrain_of(stage), *figures, rules_version=2)


def setup_problems(setup: CitadelSetup) -> list[Problem]:
    problems = [
        Problem("setup", "", unknown(key, getattr(setup, key), known))
        for key, known in (("stage", STAGES), ("difficulty", DIFFICULTIES))
        if getattr(setup, key) not in known
    ]
    if (setup.systems is None) != (setup.rules_version == 1):
        problems.append(Problem("setup", "systems", "goes with rules version 2"))
    for part in (setup.figures, setup.systems, Dilemmas(setup.dilemmas)):
        problems += _cross_checks("setup", part)
    return problems


def _cross_checks(file: str, read: object) -> list[Problem]:
    match read:
        case Figures():
            return _figures_problems(file, read)
        case Systems():
            return _systems_problems(file, read)
        case Dilemmas():
            return _dilemmas_problems(file, read)
    return []


def _missing(file: str, read: object, **tables: tuple[str, ...]) -> list[Problem]:
    return [
        Problem(file, f"{table}.{name}", "is missing")
        for table, names in tables.items()
        for name in names
        if name not in getattr(read, table)
    ]


def _figures_problems(file: str, read: Figures) -> list[Problem]:
    problems = _missing(
        file, read, troops=TROOPS, terrains=TERRAINS, raid_size_percent=DIFFICULTIES
    )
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


def _systems_problems(file: str, read: Systems) -> list[Problem]:
    tables = {"opens": SYSTEMS, "stances": STANCES, "tactics": TACTICS, "investments": INVESTMENTS}
    problems = _missing(file, read, cities=TERRAINS, mage_supply_percent=MAGE_SUPPLIES, **tables)
    problems += _missing(file, read.market, prices=WARES)
    swing = read.market.swing_percent
    if read.market.selling_percent * (100 + swing) > 100 * (100 - swing):
        cause = "lets a ware be bought in a cheap season and sold for more in a dear one"
        problems.append(Problem(file, "market.selling_percent", cause))
    return problems + [
        Problem(file, f"walls[{number}].health", "is below that of the level before")
        for number, (lower, higher) in enumerate(pairwise(read.walls), 2)
        if higher.health < lower.health
    ]


def _dilemmas_problems(file: str, read: Dilemmas) -> list[Problem]:
    cause = "must cost no goods now, since it is given when the player gives none"
    return [
        Problem(file, f"dilemmas.{name}.answers[{len(dilemma.answers)}]", cause)
        for name, dilemma in read.dilemmas.items()
        if any(getattr(dilemma.answers[-1].now, resource) < 0 for resource in RESOURCES)
    ]


_SCHEMAS: dict[str, type[Frozen]] = {
    _FILE: Figures,
    _SYSTEMS_FILE: Systems,
    _DILEMMAS_FILE: Dilemmas,
}
CHECK = DataCheck(_DATA, lambda: _SCHEMAS, _cross_checks)
