"""Turns the data files into a run's figures."""

from collections.abc import Mapping
from importlib.resources import files
from typing import TypeVar

from baluarte_rules.kernel.content import read_content
from baluarte_rules.kernel.errors import ContentError, Problem
from baluarte_rules.wires import figures, schemas
from baluarte_rules.wires.ids import BIRDS, SQUIRRELS, STAGE, TICKS_PER_SECOND, TILE, UPGRADES

T = TypeVar("T")


def shown_path(name: str) -> str:
    return f"wires/data/{name}"


def data_bytes(name: str) -> bytes:
    try:
        return (files("baluarte_rules.wires") / "data" / name).read_bytes()
    except OSError as error:
        cause = f"cannot be read: {error.strerror or 'it is missing'}"
        raise ContentError([Problem(shown_path(name), "", cause)]) from None


def run_setup(seed: int = 1) -> figures.WiresSetup:
    """Today's figures. Raises `ContentError` if a data file has a mistake."""
    return setup_with({}, seed)


def setup_with(replaced: Mapping[str, bytes], seed: int = 1) -> figures.WiresSetup:
    def load(name: str, schema: type[T]) -> T:
        return read_content(shown_path(name), replaced.get(name) or data_bytes(name), schema)

    squirrels = load("squirrels.toml", schemas.SquirrelsFile)
    birds = load("birds.toml", schemas.BirdsFile)
    lines = load("lines.toml", schemas.LinesFile)
    levels = load("levels.toml", schemas.LevelsFile)
    hire = squirrels.worker
    return figures.WiresSetup(
        stage=STAGE,
        seed=seed,
        difficulty="normal",
        players=1,
        start_money=levels.start_money,
        worker=figures.WorkerFigures(hire.cost, hire.most, _ticks(hire.trip_seconds), hire.pay),
        squirrels={name: _squirrel(squirrels.squirrels[name]) for name in SQUIRRELS},
        birds={name: _bird(birds.birds[name]) for name in BIRDS},
        habits=_habits(birds.habits),
        lines=_lines(lines.cable),
        upgrades={name: lines.line_upgrades[name] for name in UPGRADES},
        discharge=_discharge(lines.discharge),
        rounds=tuple(figures.Round(_ticks(each.seconds), each.flocks) for each in levels.levels),
        first_bird_ticks=_ticks(levels.first_bird_seconds),
        endless_health_percent=levels.endless_health_percent,
    )


def _ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def _squirrel(entry: schemas.SquirrelEntry) -> figures.SquirrelKind:
    return figures.SquirrelKind(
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


def _bird(entry: schemas.BirdEntry) -> figures.BirdKind:
    return figures.BirdKind(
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


def _habits(entry: schemas.HabitsEntry) -> figures.Habits:
    return figures.Habits(
        landing_ticks=_ticks(entry.landing_seconds),
        flock_spacing_ticks=_ticks(entry.flock_spacing_seconds),
        feather_flight_ticks=_ticks(entry.feather_flight_seconds),
        lifting_ticks=_ticks(entry.lifting_seconds),
        walk_between_pecks_ticks=_ticks(entry.walk_between_pecks_seconds),
        pecking_ticks=_ticks(entry.pecking_seconds),
    )


def _lines(entry: schemas.CableEntry) -> figures.LineFigures:
    return figures.LineFigures(
        levels=entry.levels,
        tiles=entry.tiles,
        limit=entry.limit,
        upgraded_limit=entry.upgraded_limit,
        restring_ticks=_ticks(entry.restring_seconds),
        regenerating_restring_ticks=_ticks(entry.regenerating_restring_seconds),
        regenerating_ticks_per_weight=_ticks(entry.regenerating_seconds_per_weight),
    )


def _discharge(entry: schemas.DischargeEntry) -> figures.DischargeFigures:
    return figures.DischargeFigures(
        level=entry.level,
        least_gap_ticks=_ticks(entry.least_gap_seconds),
        most_gap_ticks=_ticks(entry.most_gap_seconds),
        warning_ticks=_ticks(entry.warning_seconds),
        slowed_warning_ticks=_ticks(entry.slowed_warning_seconds),
        live_ticks=_ticks(entry.live_seconds),
    )
