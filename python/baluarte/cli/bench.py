"""`baluarte bench`: a frame's cost beside the GDScript baseline's, in one run."""

import json as json_module
import tempfile
from pathlib import Path
from statistics import median_low
from typing import Annotated

import typer

from baluarte.app.campaign.crowded_battle import TOWERS
from baluarte.cli.errors import CommandError
from baluarte.toolchain import importer, process
from baluarte.toolchain.game import prepare

_OPTIONS = ("--headless", "--no-header", "--fixed-fps", "60")


def bench(
    enemies: Annotated[int, typer.Option(min=1, max=20_000, help="How many are alive.")] = 1000,
    siege: Annotated[
        bool, typer.Option("--siege", help="Time Siege's worst wave against a 60 Hz frame instead.")
    ] = False,
    json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    rounds: Annotated[
        int, typer.Option(min=1, max=99, help="How often to time both, in turn. Medians are told.")
    ] = 5,
) -> None:
    """Time a crowded battle, and the same crowd in plain GDScript."""
    game = prepare()
    if siege:
        _report_siege(_measure([*game.command, *_OPTIONS, "res://scenes/siege/bench.tscn"]), json)
        return
    baseline = game.project / "benchmarks" / "baseline"
    if not baseline.is_dir():
        raise CommandError("The baseline is not installed: run the benchmark from a checkout.")
    crowd = "--", str(enemies)
    script: list[str | Path] = ["--path", baseline, "--script", "crowd.gd"]
    timings = []
    for _ in range(rounds):
        ours = _measure([*game.command, *_OPTIONS, "res://scenes/campaign/bench.tscn", *crowd])
        theirs = _measure([game.engine.path, *_OPTIONS, *script, *crowd, str(TOWERS)])
        timings.append(ours | {"baseline_ms": theirs["frame_ms"]})
    figures = {name: median_low(each[name] for each in timings) for name in timings[0]}
    figures["ratio"] = figures["frame_ms"] / figures["baseline_ms"]
    if json:
        print(json_module.dumps({name: round(value, 3) for name, value in figures.items()}))
    else:
        print(
            "{enemies} enemies: {frame_ms:.2f} ms a frame (99th percentile {p99_ms:.2f} ms), "
            "baseline {baseline_ms:.2f} ms, ratio {ratio:.2f}".format_map(figures)
        )


def _report_siege(figures: dict[str, float], json: bool) -> None:
    if json:
        print(json_module.dumps({name: round(value, 3) for name, value in figures.items()}))
    else:
        print(
            "Up to {zombies} zombies: {frame_ms:.2f} ms a frame, {worst_second_ms:.2f} ms in the "
            "worst second, which is {share_of_frame:.0%} of a 60 Hz frame".format_map(figures)
        )


def _measure(command: list[str | Path]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        result = process.attempt(command, env={"BALUARTE_HOME": home})
    lines = [line for line in result.stdout.splitlines() if line.startswith("{")]
    errors = importer.logged_errors(result.stdout)
    if errors or result.returncode or not lines:
        raise CommandError(f"The benchmark failed:\n{errors or process.tail(result.stdout)}")
    figures: dict[str, float] = json_module.loads(lines[-1])
    return figures
