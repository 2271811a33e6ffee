"""Reads and checks the mode's own data files."""

from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files
from typing import Annotated, Any, cast

from msgspec import Meta

from baluarte_rules.kernel.content import read_content
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.errors import ContentError, Problem, require_known
from baluarte_rules.kernel.toml_text import parse_toml
from baluarte_rules.siege.figures import Amount, Figures
from baluarte_rules.siege.geometry import Geometry, read_geometry
from baluarte_rules.siege.ids import MAX_LEVEL, STAGES, Difficulty


class Requirement(Frozen, frozen=True):
    """What a player level needs in all. Waves and bosses count on `difficulty` or harder."""

    difficulty: Difficulty
    waves: Amount
    kills: Amount
    bosses: Amount


class _LevelsFile(Frozen, frozen=True):
    levels: Annotated[tuple[Requirement, ...], Meta(min_length=MAX_LEVEL, max_length=MAX_LEVEL)]


_SCHEMAS: Mapping[str, type[Frozen]] = {
    "siege.toml": Figures,
    "levels.toml": _LevelsFile,
    **{f"geometry/{stage}.toml": Geometry for stage in STAGES},
}


def current_figures() -> Figures:
    """Today's figures. A match keeps its own in `setup.figures`."""
    return cast(Figures, _load("siege.toml"))


def requirements() -> tuple[Requirement, ...]:
    """What levels 1 to 40 need."""
    return cast(_LevelsFile, _load("levels.toml")).levels


def baked_geometry(stage: str) -> Geometry:
    """The copy of a map's geometry that lets the rules run without its scene."""
    require_known("stage", stage, STAGES)
    return cast(Geometry, _load(f"geometry/{stage}.toml"))


def check_all() -> list[Problem]:
    problems: list[Problem] = []
    for name in _SCHEMAS:
        try:
            _load(name)
        except ContentError as error:
            problems += error.problems
    return problems


def check_file(file: str, data: bytes) -> list[Problem] | None:
    """A file is this mode's if it has at least half the keys of one of its kinds."""
    try:
        keys = {key.lower() for key in parse_toml(file, data)}
        for schema in _SCHEMAS.values():
            if 2 * len(keys.intersection(schema.__struct_fields__)) >= len(
                schema.__struct_fields__
            ):
                _parsed(file, data, cast(Any, schema))
                return []
    except ContentError as error:
        return list(error.problems)
    return None


def _load(name: str) -> object:
    shown = f"siege/data/{name}"
    try:
        data = (files("baluarte_rules.siege") / "data" / name).read_bytes()
    except OSError as error:
        cause = f"cannot be read: {error.strerror or 'it is missing'}"
        raise ContentError([Problem(shown, "", cause)]) from None
    return _parsed(shown, data, cast(Any, _SCHEMAS[name]))


# Keyed by the bytes, so that a long-running editor sees a file as soon as it is saved.
@lru_cache(maxsize=8)
def _parsed(file: str, data: bytes, schema: Any) -> object:
    return read_geometry(file, data) if schema is Geometry else read_content(file, data, schema)
