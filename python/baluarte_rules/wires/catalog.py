"""Turns the data files into a run's figures."""

import re
from typing import TypeVar, cast

from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.data_folder import DataFolder
from baluarte_rules.kernel.errors import ContentError, Problem
from baluarte_rules.wires import schemas, stats
from baluarte_rules.wires.ids import BIRDS, SQUIRRELS, STAGE, TICKS_PER_SECOND, TILE, UPGRADES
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
    (name,) = (name for schema, name in _NAMES.items() if table in schema.__struct_fields__)
    return _DATA.shown_path(name)


def _setup(seed: int, replacement: Frozen | None = None) -> stats.WiresSetup:
    def load(schema: type[T]) -> T:
        is_replaced = isinstance(replacement, schema)
        return cast(T, replacement) if is_replaced else _DATA.load(_NAMES[schema], schema)

    squirrels, birds = load(schemas.SquirrelsFile), load(schemas.BirdsFile)
    lines, levels = load(schemas.LinesFile), load(schemas.LevelsFile)
    hire = squirrels.worker
    return stats.WiresSetup(
        stage=STAGE,
        seed=seed,
        difficulty="normal",
        players=1,
        start_money=levels.start_money,
        worker=stats.WorkerFigures(hire.cost, hire.most, _ticks(hire.trip_seconds), hire.pay),
        squirrels={name: _squirrel(squirrels.squirrels[name]) for name in SQUIRRELS},
        birds={name: _bird(birds.birds[name]) for name in BIRDS},
        habits=_habits(birds.habits),
        lines=_lines(lines.cable),
        upgrades={name: lines.line_upgrades[name] for name in UPGRADES},
        discharge=_discharge(lines.discharge),
        rounds=tuple(stats.Round(_ticks(each.seconds), each.flocks) for each in levels.levels),
        first_bird_ticks=_ticks(levels.first_bird_seconds),
        endless_health_percent=levels.endless_health_percent,
    )


def _ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def _squirrel(entry: schemas.SquirrelEntry) -> stats.SquirrelKind:
    return stats.SquirrelKind(
        level=entry.level,
        cost=entry.cost,
        weight=entry.weight,
        health=entry.health,
        damage=entry.damage,
        hits_per_100_seconds=round(entry.hits_per_second * 100),
        range=round(entry.range_tiles * TILE),
        flight_ticks=_ticks(entry.flight_seconds),
        reach_lines=entry.reach_lines,
        knockback=round(entry.knockback_tiles * TILE),
        charm_ticks=_ticks(entry.charm_seconds),
        stops_feathers=entry.stops == "feathers",
    )


def _bird(entry: schemas.BirdEntry) -> stats.BirdKind:
    return stats.BirdKind(
        weight=entry.weight,
        health=entry.health,
        damage=entry.damage,
        hits_per_100_seconds=round(entry.hits_per_second * 100),
        ticks_per_tile=_ticks(entry.seconds_per_tile),
        range=round(entry.range_tiles * TILE),
        whirls_past=entry.whirls_past,
        carry_ticks_per_tile=_ticks(entry.carry_seconds_per_tile),
        peck_weight=entry.peck_weight,
    )


def _habits(entry: schemas.HabitsEntry) -> stats.Habits:
    return stats.Habits(
        landing_ticks=_ticks(entry.landing_seconds),
        flock_spacing_ticks=_ticks(entry.flock_spacing_seconds),
        feather_flight_ticks=_ticks(entry.feather_flight_seconds),
        lifting_ticks=_ticks(entry.lifting_seconds),
        walk_between_pecks_ticks=_ticks(entry.walk_between_pecks_seconds),
        pecking_ticks=_ticks(entry.pecking_seconds),
    )


def _lines(entry: schemas.CableEntry) -> stats.LineFigures:
    return stats.LineFigures(
        levels=entry.levels,
        tiles=entry.tiles,
        limit=entry.limit,
        upgraded_limit=entry.upgraded_limit,
        restring_ticks=_ticks(entry.restring_seconds),
        regenerating_restring_ticks=_ticks(entry.regenerating_restring_seconds),
        regenerating_ticks_per_weight=_ticks(entry.regenerating_seconds_per_weight),
    )


def _discharge(entry: schemas.DischargeEntry) -> stats.DischargeFigures:
    return stats.DischargeFigures(
        level=entry.level,
        least_gap_ticks=_ticks(entry.least_gap_seconds),
        most_gap_ticks=_ticks(entry.most_gap_seconds),
        warning_ticks=_ticks(entry.warning_seconds),
        slowed_warning_ticks=_ticks(entry.slowed_warning_seconds),
        live_ticks=_ticks(entry.live_seconds),
    )


CHECK = DataCheck(_DATA, lambda: {name: schema for schema, name in _NAMES.items()}, _cross_checks)
