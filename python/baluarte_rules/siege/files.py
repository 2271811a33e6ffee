"""Reads and checks the mode's own data files."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.data_folder import DataFolder
from baluarte_rules.kernel.errors import Problem, require_known
from baluarte_rules.siege.geometry import Geometry, geometry_problems
from baluarte_rules.siege.ids import MAX_LEVEL, STAGES, Difficulty
from baluarte_rules.siege.stats import Amount, Figures

_DATA = DataFolder("siege")


class Requirement(Frozen, frozen=True):
    """What a player level needs in all. Waves and bosses count on `difficulty` or harder."""

    difficulty: Difficulty
    waves: Amount
    kills: Amount
    bosses: Amount


class _LevelsFile(Frozen, frozen=True):
    levels: Annotated[tuple[Requirement, ...], Meta(min_length=MAX_LEVEL, max_length=MAX_LEVEL)]


def current_figures() -> Figures:
    """Today's figures. A match keeps its own in `setup.figures`."""
    return _DATA.load("siege.toml", Figures)


def requirements() -> tuple[Requirement, ...]:
    """What levels 1 to 40 need."""
    return _DATA.load("levels.toml", _LevelsFile).levels


def baked_geometry(stage: str) -> Geometry:
    """The copy of a map's geometry that lets the rules run without its scene."""
    require_known("stage", stage, STAGES)
    return _DATA.load(f"geometry/{stage}.toml", Geometry, geometry_problems)


def _schemas() -> dict[str, type[Frozen]]:
    maps = {f"geometry/{stage}.toml": Geometry for stage in STAGES}
    return {"siege.toml": Figures, "levels.toml": _LevelsFile, **maps}


def _cross_checks(file: str, content: Frozen) -> list[Problem]:
    return geometry_problems(file, content) if isinstance(content, Geometry) else []


CHECK = DataCheck(_DATA, _schemas, _cross_checks)
