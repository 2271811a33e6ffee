"""Plays many matches on every core, and prints how one ended."""

import json
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from baluarte.app import packs
from baluarte.app.summary_line import summary_line
from baluarte.cli.errors import CommandError
from baluarte_rules import Ruleset, Summary, mode_of, simulate

_BATCH = 600


class Job(NamedTuple):
    stage: str
    bot: str
    seed: int
    difficulty: str
    players: int = 1
    packs: tuple[Path, ...] = ()
    takes_notes: bool = False  # those of its mode's `Balance`


def play_all(jobs: Sequence[Job], processes: int | None, together: int = 1) -> Iterator[Summary]:
    """Each job's summary, in the jobs' order. A process takes them `together` at a time."""
    processes = min(processes or os.cpu_count() or 1, len(jobs))
    if processes <= 1:
        yield from map(_play, jobs)
        return
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _leave_interrupts_to_parent)
    try:
        for first in range(0, len(jobs), _BATCH):
            yield from pool.map(_play, jobs[first : first + _BATCH], chunksize=together)
    except BrokenProcessPool:
        raise CommandError("a worker process died; try again with --jobs 1") from None
    finally:
        pool.shutdown(cancel_futures=True)


def print_summary(summary: Summary, as_json: bool) -> None:
    if as_json:
        print(json.dumps(summary), flush=True)
        return
    print(summary_line(summary), flush=True)


def _play(job: Job) -> Summary:
    stage, bot, seed, difficulty, players, paths, takes_notes = job
    match = simulate(stage, bot, seed, difficulty, players, _ruleset_of(paths))
    notes = mode_of(stage).balance.notes if takes_notes else ()
    return match.summary() | {name: note(match) for name, note in notes}


@cache
def _ruleset_of(paths: tuple[Path, ...]) -> Ruleset:
    """Loaded once in each process."""
    return packs.require(paths)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
