"""Shows set-up's progress on stderr, so that stdout holds only a command's result."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Report = Callable[[int, int | None], None]
"""Takes the amount done and, if it is known, the total."""


@contextmanager
def step(title: str) -> Iterator[Report]:
    """Announce a slow step: a live bar on a terminal, one plain line elsewhere."""
    if not sys.stderr.isatty():
        print(f"{title}...", file=sys.stderr, flush=True)
        yield lambda done, total: None
        return

    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.SpinnerColumn(finished_text="✓"),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        redirect_stdout=False,
    )
    with bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
        bar.update(task, completed=1, total=1)
