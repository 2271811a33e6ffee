"""`baluarte balance`: how the bots fare, beside what they must achieve."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from baluarte.cli.errors import CommandError
from baluarte.cli.matches import Job, play_all
from baluarte_rules import MODES, Mode, Tally, Trial


def balance(
    mode: Annotated[
        str | None,
        typer.Argument(help=f"A mode, such as {MODES[0].id}.", show_default="every mode"),
    ] = None,
    seeds: Annotated[
        int | None,
        typer.Option(min=1, max=1000, help="Seeds for each cell.", show_default="the mode's own"),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes to use.", show_default="every core")
    ] = None,
) -> None:
    """Print the bots' results on every stage, and whether each target is met. Takes minutes."""
    chosen = [_with_judged_stages(each) for each in MODES if mode in (None, each.id)]
    if not chosen:
        known = ", ".join(each.id for each in MODES)
        raise CommandError(f"unknown mode {mode!r}; choose from {known}")
    for each in chosen:
        count = seeds or each.balance.seeds
        _print_report(each, count, _measure(each, count, jobs))


def _with_judged_stages(mode: Mode) -> Mode:
    return replace(mode, stages=tuple(s for s in mode.stages if s not in mode.balance.left_out))


def _measure(mode: Mode, seeds: int, processes: int | None) -> dict[tuple[Trial, str], Tally]:
    cells = {
        (trial, stage): min(seeds, trial.most_seeds or seeds)
        for trial in mode.balance.trials
        for stage in mode.stages
        if trial.stages is None or stage in trial.stages
    }
    jobs = [
        Job(stage, trial.bot, seed, trial.difficulty, trial.players, takes_notes=trial.takes_notes)
        for (trial, stage), count in cells.items()
        for seed in range(1, count + 1)
    ]
    # A bot that searches before a stage does so once in each process that plays it.
    summaries = play_all(jobs, processes, together=min(5, *cells.values()))
    console = Console(stderr=True)
    tallies = {}
    for cell in track(cells, mode.id, console=console, disable=not console.is_terminal):
        played = list(islice(summaries, cells[cell]))
        scores = [int(each[mode.balance.score] or 0) for each in played]
        tallies[cell] = Tally(
            matches=len(played),
            wins=sum(each["outcome"] == "won" for each in played),
            score=sum(scores),
            least=min(scores),
            most=max(scores),
            notes=tuple(
                sum(int(each.get(name) or 0) for each in played) for name, _ in mode.balance.notes
            ),
        )
    return tallies


def _print_report(mode: Mode, seeds: int, tallies: Mapping[tuple[Trial, str], Tally]) -> None:
    score = mode.balance.score.replace("_", " ")
    print(f"{mode.id}: wins out of {seeds}, and in brackets the mean {score} at the end.\n")
    for table in mode.balance.tables or (mode.stages,):
        stages = [stage for stage in table if stage in mode.stages]
        rows = [
            [trial.title, *(_cell(tallies.get((trial, stage)), seeds) for stage in stages)]
            for trial in mode.balance.trials
        ]
        if stages:
            _print_table(["Bot", *stages], (row for row in rows if any(row[1:])))
            print()
    _print_table(
        ["Target", "Met", "Measured"],
        ([v.target, "yes" if v.met else "NO", v.measured] for v in mode.balance.judge(tallies)),
    )


def _cell(tally: Tally | None, seeds: int) -> str:
    if tally is None:
        return ""
    wins = str(tally.wins) if tally.matches == seeds else f"{tally.wins}/{tally.matches}"
    return f"{wins} ({tally.score / tally.matches:.0f})" if tally.wins else wins


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """As Markdown, so that the docs can hold it as it is."""
    lines = [headings, ["---"] * len(headings), *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (cell.ljust(width) for cell, width in zip(line, widths, strict=True))
        print(f"| {' | '.join(cells)} |")
