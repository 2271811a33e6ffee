"""Turns the data files into a run's figures."""

import re
from collections.abc import Iterable
from typing import TypeVar, cast

from msgspec.structs import replace

from baluarte_rules.kernel.content import written_keys
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.data_folder import DataFolder
from baluarte_rules.kernel.errors import ContentError, Problem, RulesError, require_known
from baluarte_rules.wires import schemas, stats
from baluarte_rules.wires.ids import (
    BIRDS,
    BOSSES,
    NEIGHBOURHOODS,
    PARTY_SIZE,
    SQUIRRELS,
    STAGE,
    UPGRADES,
    SquirrelId,
)
from baluarte_rules.wires.validation import mistakes

T = TypeVar("T", bound=Frozen)

_DATA = DataFolder("wires")
_NAMES: dict[type[Frozen], str] = {
    schemas.SquirrelsFile: "squirrels.toml",
    schemas.BirdsFile: "birds.toml",
    schemas.LinesFile: "lines.toml",
    schemas.LevelsFile: "levels.toml",
}
_NEIGHBOURHOODS = {stage: f"neighbourhoods/{stage}.toml" for stage in NEIGHBOURHOODS}


def run_setup(
    seed: int = 1, stage: str = STAGE, party: Iterable[SquirrelId] = ()
) -> stats.WiresSetup:
    """Today's figures. Raises `ContentError` if a data file has a mistake.

    A neighbourhood is played with a `party` of four kinds of squirrel, or else the first four.
    """
    require_known("stage", stage, (STAGE, *NEIGHBOURHOODS))
    setup = _setup(seed)
    if problems := [Problem(_file_with(key), key, cause) for key, cause in mistakes(setup)]:
        raise ContentError(problems)
    if stage == STAGE:
        return setup
    chosen = list(party) or SQUIRRELS[:PARTY_SIZE]
    for name in chosen:
        require_known("squirrel", name, SQUIRRELS)
    if len(set(chosen)) != len(chosen) or len(chosen) > PARTY_SIZE:
        raise RulesError(f"take at most {PARTY_SIZE} different squirrels, not {', '.join(chosen)}")
    file = _DATA.load(_NEIGHBOURHOODS[stage], schemas.NeighbourhoodFile, _cross_checks)
    party = tuple(each for each in SQUIRRELS if each in chosen)
    return replace(_neighbourhood(setup, file), stage=stage, party=party)


def _neighbourhood(run: stats.WiresSetup, file: schemas.NeighbourhoodFile) -> stats.WiresSetup:
    """Everything is unlocked from its first round."""
    usual, birds = run.discharge, _DATA.load("birds.toml", schemas.BirdsFile).birds
    bosses = {each.bird for round_ in file.rounds for each in round_.flocks}
    discharge = replace(
        usual,
        level=1,
        least_gap_ticks=max(1, usual.least_gap_ticks * file.gap_percent // 100),
        most_gap_ticks=max(1, usual.most_gap_ticks * file.gap_percent // 100),
        shock_damage=usual.shock_damage * file.shock_percent // 100,
        slowed_shock_damage=usual.slowed_shock_damage * file.shock_percent // 100,
    )
    return replace(
        run,
        start_money=file.start_money,
        squirrels={name: replace(kind, level=1) for name, kind in run.squirrels.items()},
        birds=run.birds | {name: birds[name] for name in BOSSES if name in bosses},
        lines=replace(run.lines, levels=(1,) * len(run.lines.levels)),
        upgrades={name: replace(kind, level=1) for name, kind in run.upgrades.items()},
        discharge=discharge,
        rounds=file.rounds,
        twist=file.twist,
        par_losses=file.par_losses,
    )


def _cross_checks(file: str, content: Frozen) -> list[Problem]:
    """The files must fit each other, so `content` is checked in the place of its kind."""
    if isinstance(content, schemas.NeighbourhoodFile):
        run = _setup(1)
        own = set(mistakes(_neighbourhood(run, content))) - set(mistakes(run))
        return [
            Problem(_file_with(key), key, cause)
            if key.startswith("birds.")
            else Problem(file, key.replace("levels[", "rounds["), cause)
            for key, cause in sorted(own)
        ]
    replaced = _DATA.shown_path(_NAMES[type(content)])
    return [
        Problem(file if _file_with(key) == replaced else _file_with(key), key, cause)
        for key, cause in mistakes(_setup(1, content))
    ]


def _file_with(key: str) -> str:
    table = re.split(r"[.\[]", key)[0]
    (name,) = (name for schema, name in _NAMES.items() if table in written_keys(schema))
    return _DATA.shown_path(name)


def _setup(seed: int, replacement: Frozen | None = None) -> stats.WiresSetup:
    def load(schema: type[T]) -> T:
        is_replaced = isinstance(replacement, schema)
        return cast(T, replacement) if is_replaced else _DATA.load(_NAMES[schema], schema)

    squirrels, birds = load(schemas.SquirrelsFile), load(schemas.BirdsFile)
    lines, levels = load(schemas.LinesFile), load(schemas.LevelsFile)
    return stats.WiresSetup(
        stage=STAGE,
        seed=seed,
        difficulty="normal",
        players=1,
        start_money=levels.start_money,
        worker=squirrels.worker,
        squirrels={name: squirrels.squirrels[name] for name in SQUIRRELS},
        birds={name: birds.birds[name] for name in BIRDS},
        habits=birds.habits,
        lines=lines.cable,
        upgrades={name: lines.line_upgrades[name] for name in UPGRADES},
        discharge=lines.discharge,
        rounds=levels.levels,
        first_bird_ticks=levels.first_bird_ticks,
        endless_health_percent=levels.endless_health_percent,
        actions=lines.actions,
    )


def _schemas() -> dict[str, type[Frozen]]:
    neighbourhoods = dict.fromkeys(_NEIGHBOURHOODS.values(), schemas.NeighbourhoodFile)
    return {**{name: schema for schema, name in _NAMES.items()}, **neighbourhoods}


CHECK = DataCheck(_DATA, _schemas, _cross_checks)
