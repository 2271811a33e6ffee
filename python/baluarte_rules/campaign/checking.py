"""Finds the mistakes in the campaign's own data, in a copy of one of its files, and in packs."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from msgspec import structs

from baluarte_rules.campaign import catalog
from baluarte_rules.campaign.cross_checks import cross_checks
from baluarte_rules.campaign.ids import DIFFICULTIES, STAGES, TRIAL
from baluarte_rules.campaign.match import start
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset, stage_of
from baluarte_rules.campaign.schemas import DATA, SCHEMAS, StageFile
from baluarte_rules.campaign.stages import route_problems
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.errors import ContentError, Problem, unknown
from baluarte_rules.kernel.pack import Pack

_MISNAMED = "adds no stage: give it an unused name of up to 40 small letters, digits and hyphens"
_FILES = [name for name in SCHEMAS if name.endswith(".toml")]


def problems_of(pack: Pack, ruleset: Ruleset) -> list[Problem]:
    """The mistakes that show in the files of one of a ruleset's packs, and in its stages."""
    problems = list(pack.problems)
    stages = [each for each in ruleset.stages if ruleset.pack_of(each) is pack]
    for name in pack.files:
        if name.lower().endswith(".toml"):
            problems += _file_problems(f"{pack.id}/{name}", name, ruleset)
    for stage in stages:
        problems += _raised(partial(catalog.baked_geometry, stage, ruleset))
    if not problems:
        for stage in ruleset.stages if ruleset.changes_game else stages:
            problems += _stage_problems(stage, ruleset)
    return list(dict.fromkeys(problems))


def draft_problems(ruleset: Ruleset, name: str, data: bytes) -> list[Problem]:
    """The mistakes that one file of the last pack, or of the game, would have if it held `data`."""
    *below, last = ruleset._game, *ruleset.packs
    game, *packs = *below, replace(last, files={**last.files, name: data})
    draft, stage = Ruleset(tuple(packs), game), stage_of(name)
    problems = _file_problems(f"{last.id}/{name}", name, draft)
    return problems or (list(dict.fromkeys(_stage_problems(stage, draft))) if stage else [])


def _file_problems(file: str, name: str, ruleset: Ruleset) -> list[Problem]:
    folder, _, stem = name.removesuffix(".toml").rpartition("/")
    if folder == "stages":
        if stage_of(name) is None:
            return [Problem(file, "", _MISNAMED)]
        return _raised(partial(catalog.stage_file, stem, ruleset))
    if folder == "geometry" and stem not in ruleset.stages:
        return [Problem(file, "", f"is the map of an {unknown('stage', stem, ruleset.stages)}")]
    if folder != "geometry" and name not in _FILES:
        known = [*_FILES, *(f"{each}/{PurePath(name).name}" for each in ("stages", "geometry"))]
        return [Problem(file, "", unknown("file", name, known))]
    return _raised(partial(ruleset._content, name, SCHEMAS[folder or name]))


def _stage_problems(stage: str, ruleset: Ruleset) -> Iterator[Problem]:
    """Those that show only once its files are put together."""
    file = ruleset._shown_path(f"stages/{stage}.toml")
    # Casual has Normal's waves.
    for difficulty in (*DIFFICULTIES[1:], TRIAL):
        for problem in _raised(partial(start, stage, 1, difficulty, ruleset=ruleset)):
            yield structs.replace(problem, file=file) if problem.file == "setup" else problem
    yield from _raised(partial(_require_opening, stage, ruleset))


def _require_opening(stage: str, ruleset: Ruleset) -> None:
    chain = [stage]
    while (added := catalog.added_stage(chain[-1], ruleset)) and added.opens_after:
        if added.opens_after in chain:
            file = ruleset._shown_path(f"stages/{stage}.toml")
            cause = f"goes round in a circle: {', '.join((*chain, added.opens_after))}"
            raise ContentError([Problem(file, "opens_after", cause)])
        chain.append(added.opens_after)


def _raised(load: Callable[[], object]) -> list[Problem]:
    try:
        load()
    except ContentError as error:
        return list(error.problems)
    return []


class _CampaignCheck(DataCheck):
    """Its files refer to each other, so each is checked as part of a ruleset."""

    def problems(self) -> list[Problem]:
        ruleset = game_ruleset()
        strays = [name for name in ruleset._game.files if name.startswith("stages/")]
        problems = [
            problem
            for name in (*self.schemas(), *strays)
            for problem in _file_problems(DATA.shown_path(name), name, ruleset)
        ]
        found: Iterable[Problem] = problems or (
            problem for stage in ruleset.stages for problem in _stage_problems(stage, ruleset)
        )
        return list(dict.fromkeys(found))

    def problems_in(self, file: str, data: bytes, schema: type[Frozen]) -> list[Problem]:
        own, stage = game_ruleset(), PurePath(file).stem.lower()
        name = next(name for name, each in SCHEMAS.items() if each is schema)
        name = name if name in _FILES else f"{name}/{STAGES[0]}.toml"
        ruleset = Ruleset((), replace(own._game, files={**own._game.files, name: data}))
        problems = _raised(partial(ruleset._content, name, schema))
        if schema is StageFile and not problems and stage in own.stages:
            with suppress(ContentError):  # The map's own check reports this.
                routes = [route.name for route in catalog.baked_geometry(stage).routes]
                problems = route_problems(file, ruleset._content(name, StageFile), routes)
        return [structs.replace(problem, file=file) for problem in problems]


def _schemas() -> dict[str, type[Frozen]]:
    stages = game_ruleset().stages
    return {name: SCHEMAS[name] for name in _FILES} | {
        f"{folder}/{stage}.toml": SCHEMAS[folder]
        for folder in ("geometry", "stages")
        for stage in stages
    }


CHECK = _CampaignCheck(DATA, _schemas, cross_checks)
