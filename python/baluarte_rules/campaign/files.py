"""Reads the campaign's own data files."""

from functools import lru_cache
from importlib.resources import files
from typing import Any, TypeVar, cast

from baluarte_rules.campaign.added import added_stages, stages_with_a_map
from baluarte_rules.campaign.geometry import Geometry, read_geometry
from baluarte_rules.campaign.schemas import AddedStage
from baluarte_rules.kernel.content import read_content
from baluarte_rules.kernel.errors import ContentError, Problem, require_known

T = TypeVar("T")


def data_bytes(name: str) -> bytes:
    try:
        return (files("baluarte_rules.campaign") / "data" / name).read_bytes()
    except OSError as error:
        cause = f"cannot be read: {error.strerror or 'it is missing'}"
        if name.startswith("geometry/"):
            cause += "; save the stage's scene in the editor, or run `baluarte bake`"
        raise ContentError([Problem(shown_path(name), "", cause)]) from None


def shown_path(name: str) -> str:
    return f"campaign/data/{name}"


def load(name: str, schema: type[T]) -> T:
    return cast(T, _parsed(name, data_bytes(name), cast(Any, schema)))


def added_stage(stage: str) -> AddedStage | None:
    """What an added stage's file says, or None for any other id."""
    return load(f"stages/{stage}.toml", AddedStage) if stage in added_stages() else None


def baked_geometry(stage: str) -> Geometry:
    """The copy of a stage's geometry that lets the rules run without its scene."""
    require_known("stage", stage, stages_with_a_map())
    name = f"geometry/{stage}.toml"
    return read_geometry(shown_path(name), data_bytes(name))


# Keyed by the bytes, so that a long-running editor sees a file as soon as it is saved.
@lru_cache(maxsize=32)
def _parsed(name: str, data: bytes, schema: Any) -> object:
    return read_content(shown_path(name), data, schema)
