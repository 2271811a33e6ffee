"""Finds every mistake in the campaign's data files."""

from collections.abc import Mapping
from pathlib import PurePath

from baluarte_rules.campaign.added import (
    added_stages,
    adds_a_stage,
    further_files,
    stages_with_a_map,
)
from baluarte_rules.campaign.files import baked_geometry, data_bytes, shown_path
from baluarte_rules.campaign.geometry import GeometryFile, read_geometry
from baluarte_rules.campaign.ids import FORMS, STAGES
from baluarte_rules.campaign.schemas import (
    AddedStage,
    BattleFile,
    ChallengesFile,
    EnemiesFile,
    MagicFile,
    StageFile,
    SummonsFile,
    TowersFile,
)
from baluarte_rules.campaign.stages import wave_problems
from baluarte_rules.kernel.content import read_content
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.errors import ContentError, Problem
from baluarte_rules.kernel.toml_text import parse_toml

_SHARED: Mapping[str, type[Frozen]] = {
    "battle.toml": BattleFile,
    "challenges.toml": ChallengesFile,
    "enemies.toml": EnemiesFile,
    "magic.toml": MagicFile,
    "summons.toml": SummonsFile,
    "towers.toml": TowersFile,
}
_FOLDERS: Mapping[str, type[Frozen]] = {"geometry": GeometryFile, "stages": StageFile}
_MISNAMED = "adds no stage: give it an unused name of up to 40 small letters, digits and hyphens"


def check_all() -> list[Problem]:
    names = dict(_SHARED)
    for folder, schema in _FOLDERS.items():
        names |= {f"{folder}/{stage}.toml": schema for stage in STAGES}
    for stage in added_stages():
        names |= {f"geometry/{stage}.toml": GeometryFile, f"stages/{stage}.toml": AddedStage}
    problems = [
        Problem(shown_path(f"stages/{name}"), "", _MISNAMED)
        for name in further_files()
        if not adds_a_stage(name)
    ]
    for name, schema in names.items():
        try:
            problems += _problems(shown_path(name), data_bytes(name), schema)
        except ContentError as error:
            problems += error.problems
    return problems


def check_file(file: str, data: bytes) -> list[Problem] | None:
    """A file's kind is told by its keys, so a copy may have any name. None: it is no such file."""
    try:
        keys = {key.lower() for key in parse_toml(file, data)}
        schemas: list[type[Frozen]] = [*_SHARED.values(), *_FOLDERS.values(), AddedStage]
        schema = max(schemas, key=lambda each: len(keys.intersection(each.__struct_fields__)))
        if keys.isdisjoint(schema.__struct_fields__):
            path = PurePath(file.lower())
            named = _SHARED.get(path.name) or _FOLDERS.get(path.parent.name)
            return _problems(file, data, named) if named else None
        if schema is StageFile and PurePath(file).stem in added_stages():
            schema = AddedStage
        return _problems(file, data, schema)
    except ContentError as error:
        return list(error.problems)


def _problems(file: str, data: bytes, schema: type[Frozen]) -> list[Problem]:
    if schema is GeometryFile:
        read_geometry(file, data)
        return []
    match content := read_content(file, data, schema):
        case StageFile():
            return wave_problems(file, content, _routes_of(PurePath(file).stem.lower()))
        case TowersFile():
            return _unreachable_forms(file, content)
        case BattleFile() if content.two_star_percent > content.three_star_percent:
            return [Problem(file, "two_star_percent", "is above three_star_percent")]
    return []


def _routes_of(stage: str) -> list[str] | None:
    if stage not in stages_with_a_map():
        return None
    try:
        return [route.name for route in baked_geometry(stage).routes]
    except ContentError:
        return None  # The geometry's own check reports this.


def _unreachable_forms(file: str, towers: TowersFile) -> list[Problem]:
    reached = {"plot"}
    for _ in FORMS:
        reached |= {name for name, form in towers.forms.items() if form.evolves_from in reached}
    return [
        Problem(file, f"forms.{name}.evolves_from", "never leads back to a plot")
        for name in FORMS
        if name not in reached
    ]
