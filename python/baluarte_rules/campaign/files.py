"""Reads the campaign's own data files."""

from baluarte_rules.campaign.added import added_stages, stages_with_a_map
from baluarte_rules.campaign.geometry import Geometry, GeometryFile, compiled
from baluarte_rules.campaign.schemas import DATA, AddedStage
from baluarte_rules.kernel.errors import require_known


def added_stage(stage: str) -> AddedStage | None:
    """What an added stage's file says, or None for any other id."""
    return DATA.load(f"stages/{stage}.toml", AddedStage) if stage in added_stages() else None


def baked_geometry(stage: str) -> Geometry:
    """The copy of a stage's geometry that lets the rules run without its scene."""
    require_known("stage", stage, stages_with_a_map())
    name = f"geometry/{stage}.toml"
    return compiled(DATA.shown_path(name), DATA.load(name, GeometryFile))
