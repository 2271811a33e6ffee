"""Turns the data files into a run's figures."""

import re
from typing import TypeVar, cast

from baluarte_rules.kernel.content import written_keys
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.data_folder import DataFolder
from baluarte_rules.kernel.errors import ContentError, Problem
from baluarte_rules.wires import schemas, stats
from baluarte_rules.wires.ids import BIRDS, SQUIRRELS, STAGE, UPGRADES
from baluarte_rules.wires.validation import mistakes

T = TypeVar("T", bound=Frozen)

_DATA = DataFolder("wires")
_NAMES: dict[type[Frozen], str] = {
    schemas.SquirrelsFile: "squirrels.toml",
    schemas.BirdsFile: "birds.toml",
    schemas.LinesFile: "lines.toml",
    schemas.LevelsFile: "levels.toml",
}


def run_setup(seed: int = 1) -> stats.WiresSetup:
    """Today's figures. Raises `ContentError` if a data file has a mistake."""
    setup = _setup(seed)
    if problems := [Problem(_file_with(key), key, cause) for key, cause in mistakes(setup)]:
        raise ContentError(problems)
    return setup


def _cross_checks(file: str, content: Frozen) -> list[Problem]:
    """The files must fit each other, so `content` is checked in the place of its kind."""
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
    )


CHECK = DataCheck(_DATA, lambda: {name: schema for schema, name in _NAMES.items()}, _cross_checks)
