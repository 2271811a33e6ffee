"""`baluarte replay`: plays a recording again."""

from pathlib import Path
from typing import Annotated

import typer

from baluarte.cli.errors import CommandError
from baluarte.cli.matches import print_summary
from baluarte_rules import MAX_RECORDING_BYTES, RecordingError, Replay, decode_recording


def replay(
    file: Annotated[Path, typer.Argument(help="A recording.")],
    watch: Annotated[bool, typer.Option("--watch", help="Show it in the game.")] = False,
    json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play a recording again, and check that it ends as it did."""
    try:
        with file.open("rb") as stream:
            playback = Replay(decode_recording(stream.read(MAX_RECORDING_BYTES + 1)))
        if not watch:
            playback.run()
    except OSError as error:
        raise CommandError(f"cannot read {file}: {error.strerror}") from None
    except RecordingError as error:
        raise CommandError(f"{file}: {error}") from None
    if watch:
        from baluarte.cli.play import watch as watch_in_game

        watch_in_game(file, json)
    else:
        print_summary(playback.match.summary(), json)
