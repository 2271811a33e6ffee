"""`baluarte replay`: plays a recording again."""

from pathlib import Path
from typing import Annotated

import typer

from baluarte.cli.matches import print_summary
from baluarte.cli.recording_files import opened_recording
from baluarte_rules import Replay


def replay(
    file: Annotated[Path, typer.Argument(help="A recording.")],
    watch: Annotated[bool, typer.Option("--watch", help="Show it in the game.")] = False,
    json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play a recording again, and check that it ends as it did."""
    with opened_recording(file) as recording:
        playback = Replay(recording)
        if not watch:
            playback.run()
    if watch:
        from baluarte.cli.play import watch as watch_in_game

        watch_in_game(file, json)
    else:
        print_summary(playback.match.summary(), json)
