"""The state at which a long save ends, kept so that continuing need not wait for its replay.

It is only a shortcut. One that is missing, damaged or of another moment is passed over.
"""

from contextlib import suppress
from pathlib import Path

from baluarte.app.files import write_atomically
from baluarte_rules import AnyMatch, Recording
from baluarte_rules.kernel.replay import match_at_end

FEWEST_TICKS = 3600
"""A shorter battle is replayed in a moment."""


def _file(save: Path, stage: str) -> Path:
    """A stage has one save, so these do not pile up."""
    return save.parent / ".states" / f"{stage}.msgpack"


def keep(save: Path, stage: str, state: bytes) -> None:
    with suppress(OSError):
        write_atomically(_file(save, stage), state)


def forget(save: Path, stage: str) -> None:
    with suppress(OSError):
        _file(save, stage).unlink()


def resumed(save: Path, recording: Recording) -> AnyMatch | None:
    try:
        return match_at_end(recording, _file(save, recording.setup.stage).read_bytes())
    except OSError:
        return None
