"""What the campaign's data files must be."""

from pathlib import PurePath

from baluarte_rules.campaign import schemas
from baluarte_rules.campaign.added import (
    added_stages,
    adds_a_stage,
    further_files,
    stages_with_a_map,
)
from baluarte_rules.campaign.cross_checks import form_problems, star_problems, wave_problems
from baluarte_rules.campaign.files import baked_geometry
from baluarte_rules.campaign.geometry import GeometryFile, compiled
from baluarte_rules.campaign.ids import STAGES
from baluarte_rules.campaign.schemas import DATA
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.errors import ContentError, Problem

_MISNAMED = "adds no stage: give it an unused name of up to 40 small letters, digits and hyphens"


def _schemas() -> dict[str, type[Frozen]]:
    return {
        "battle.toml": schemas.BattleFile,
        "challenges.toml": schemas.ChallengesFile,
        "enemies.toml": schemas.EnemiesFile,
        "magic.toml": schemas.MagicFile,
        "summons.toml": schemas.SummonsFile,
        "towers.toml": schemas.TowersFile,
        **{f"geometry/{stage}.toml": GeometryFile for stage in stages_with_a_map()},
        **{f"stages/{stage}.toml": schemas.StageFile for stage in STAGES},
        **{f"stages/{stage}.toml": schemas.AddedStage for stage in added_stages()},
    }


def _cross_checks(file: str, content: Frozen) -> list[Problem]:
    match content:
        case GeometryFile():
            compiled(file, content)
        case schemas.StageFile():
            return wave_problems(file, content, _routes_of(PurePath(file).stem.lower()))
        case schemas.TowersFile():
            return form_problems(file, content)
        case schemas.BattleFile():
            return star_problems(file, content)
    return []


def _routes_of(stage: str) -> list[str] | None:
    if stage not in stages_with_a_map():
        return None
    try:
        return [route.name for route in baked_geometry(stage).routes]
    except ContentError:
        return None  # The geometry's own check reports this.


def _misnamed_stages() -> list[Problem]:
    return [
        Problem(DATA.shown_path(f"stages/{name}"), "", _MISNAMED)
        for name in further_files()
        if not adds_a_stage(name)
    ]


CHECK = DataCheck(DATA, _schemas, _cross_checks, (schemas.AddedStage,), _misnamed_stages)
