"""`baluarte bench`: a frame's cost beside the GDScript baseline's, in one run."""

import json as json_module
import tempfile
from pathlib import Path
from statistics import median_low
from typing import Annotated

import typer

from baluarte.app.mode_description import descriptions
from baluarte.cli.errors import CommandError
from baluarte.toolchain import importer, process
from baluarte.toolchain.game import Game, prepare

_OPTIONS = ("--headless", "--no-header", "--fixed-fps", "60")
_BENCHES = {name: mode.bench for name, mode in descriptions().items() if mode.bench}


def bench(
    enemies: Annotated[int, typer.Option(min=1, max=20_000, help="How many are alive.")] = 1000,
    siege: Annotated[bool, typer.Option("--siege", help="Short for --mode siege.")] = False,
    json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    rounds: Annotated[
        int, typer.Option(min=1, max=99, help="How often to time both, in turn. Medians are told.")
    ] = 5,
    mode: Annotated[str, typer.Option(help=f"Whose battle to time: {', '.join(_BENCHES)}.")] = next(
        iter(_BENCHES)
    ),
    mixed: Annotated[
        bool,
        typer.Option("--mixed", help="Time a crowd with traits and guards beside a plain one."),
    ] = False,
) -> None:
    """Time a crowded battle, beside the same crowd in plain GDScript if the mode has one."""
    mode = "siege" if siege else mode
    if mode not in _BENCHES:
        raise CommandError(f"{mode!r} has no benchmark; choose from {', '.join(_BENCHES)}")
    summary = _BENCHES[mode].mixed_summary if mixed else _BENCHES[mode].summary
    if summary is None:
        raise CommandError(f"{mode!r} has no mixed crowd to time; leave out --mixed")
    game = prepare()
    command: list[str | Path] = [*game.command, *_OPTIONS, f"res://scenes/{mode}/bench.tscn"]
    towers = _BENCHES[mode].baseline_towers
    if mixed:
        measures = _beside_plain([*command, "--", str(enemies)], rounds)
    elif towers is None:
        measures = _measure(command)
    else:
        measures = _beside_baseline(game, command, enemies, towers, rounds)
    if json:
        print(json_module.dumps({name: round(value, 3) for name, value in measures.items()}))
    else:
        print(summary.format_map(measures))


def _beside_plain(command: list[str | Path], rounds: int) -> dict[str, float]:
    timings = []
    for _ in range(rounds):
        plain, mixed = _measure(command), _measure([*command, "mixed"])
        timings.append(
            {
                "enemies": mixed["enemies"],
                "plain_shots": plain["shots"],
                "mixed_shots": mixed["shots"],
                "plain_ms": plain["processor_ms"],
                "mixed_ms": mixed["processor_ms"],
            }
        )
    medians = _medians(timings)
    return medians | {"ratio": medians["mixed_ms"] / medians["plain_ms"]}


def _medians(timings: list[dict[str, float]]) -> dict[str, float]:
    return {name: median_low(each[name] for each in timings) for name in timings[0]}


def _beside_baseline(
    game: Game, command: list[str | Path], enemies: int, towers: int, rounds: int
) -> dict[str, float]:
    baseline = game.project / "benchmarks" / "baseline"
    if not baseline.is_dir():
        raise CommandError("The baseline is not installed: run the benchmark from a checkout.")
    crowd = "--", str(enemies)
    script: list[str | Path] = ["--path", baseline, "--script", "crowd.gd"]
    timings = []
    for _ in range(rounds):
        ours = _measure([*command, *crowd])
        theirs = _measure([game.engine.path, *_OPTIONS, *script, *crowd, str(towers)])
        timings.append(ours | {"baseline_ms": theirs["frame_ms"]})
    medians = _medians(timings)
    return medians | {"ratio": medians["frame_ms"] / medians["baseline_ms"]}


def _measure(command: list[str | Path]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        result = process.attempt(command, env={"BALUARTE_HOME": home})
    lines = [line for line in result.stdout.splitlines() if line.startswith("{")]
    errors = importer.logged_errors(result.stdout)
    if errors or result.returncode or not lines:
        raise CommandError(f"The benchmark failed:\n{errors or process.tail(result.stdout)}")
    measures: dict[str, float] = json_module.loads(lines[-1])
    return measures
