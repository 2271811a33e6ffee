"""The folders of unfinished battles and of recordings. Both hold recording files."""

import gzip
import re
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from baluarte.app.files import clear_leftovers, locked, unused_name, write_atomically
from baluarte.app.mode_description import descriptions
from baluarte_rules import (
    MAX_RECORDING_BYTES,
    Recording,
    RecordingError,
    RulesError,
    decode_recording,
    mode_of,
)
from baluarte_rules.kernel.errors import refused

SUFFIX = ".baluarte"
_HEADING_BYTES = 2000
SAVE_NAME = re.compile(r"\d{8}-\d{6}-[0-9a-f]{4}_[a-z0-9_-]{1,40}")
"""What `new_save` makes, less the suffix."""


def read_recording(path: Path) -> Recording:
    """Raises `RecordingError` for whatever cannot be played. Never changes the file."""
    return _decode(_read(path))


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise refused("foreign" if path.exists() else "missing", "not a Baluarte recording")
    try:
        with path.open("rb") as file:
            return file.read(MAX_RECORDING_BYTES + 1)
    except OSError as error:
        raise RecordingError(f"the file cannot be read: {error.strerror}") from error


def _decode(data: bytes) -> Recording:
    recording = decode_recording(data)
    if descriptions()[recording.mode].plays_any_stage:
        return recording
    with suppress(RulesError):
        if mode_of(recording.setup.stage).id == recording.mode:
            return recording
    stage = recording.setup.stage
    raise refused(
        "lacks", f"the recording is of a stage that this version lacks: {stage}", name=stage
    )


class Library:
    def __init__(self, home: Path) -> None:
        self.saves_folder = home / "saves"
        self.recordings_folder = home / "recordings"
        self._lock = home / ".saves.lock"
        for folder in (home, self.saves_folder, self.recordings_folder):
            clear_leftovers(folder)

    def saves(self) -> list[Path]:
        """Battles that can be continued, the latest first."""
        return _newest_first(self.saves_folder)

    def saves_of(self, stage: str) -> list[Path]:
        return [save for save in self.saves() if save.stem.partition("_")[2] == stage]

    def recordings(self) -> list[Path]:
        return _newest_first(self.recordings_folder)

    def new_save(self, stage: str) -> Path:
        """A name that no other copy of the game is using."""
        return (
            self.saves_folder / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{token_hex(2)}_{stage}{SUFFIX}"
        )

    def write_save(self, save: Path, stage: str, data: bytes, last_hash: str | None) -> Path:
        """Returns where it went: to a new file if another copy of the game has played this one on.

        `last_hash` is that of the battle that this copy last read or wrote there.
        """
        with locked(self._lock):
            if last_hash and save.exists() and not _ends_with(save, last_hash):
                save = self.new_save(stage)
            write_atomically(save, data)
        return save

    def file_away(self, save: Path) -> None:
        """Turns a save into a recording, which can no longer be continued for progress."""
        self.recordings_folder.mkdir(parents=True, exist_ok=True)
        target = self.recordings_folder / save.name
        with suppress(FileNotFoundError):  # another copy of the game was quicker
            save.rename(unused_name(target, "copy") if target.exists() else target)

    def file_away_rivals(self, save: Path) -> None:
        """A stage keeps one save: its latest."""
        for other in self.saves_of(save.stem.partition("_")[2]):
            if other != save:
                self.file_away(other)

    def take_in(self, path: Path) -> Recording:
        """Reads a file from elsewhere, and keeps a copy of it if there is room."""
        data = _read(path)
        recording = _decode(data)
        if path.parent not in (self.saves_folder, self.recordings_folder):
            name = f"shared-{sha256(data).hexdigest()[:12]}_{recording.setup.stage}{SUFFIX}"
            with suppress(OSError):
                write_atomically(self.recordings_folder / name, data)
        return recording


def _ends_with(save: Path, state_hash: str) -> bool:
    with suppress(OSError, EOFError, zlib.error), gzip.open(save) as file:
        return state_hash.encode() in file.read(_HEADING_BYTES)
    return False


def _newest_first(folder: Path) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder.iterdir():
            if path.suffix.lower() != SUFFIX:
                continue
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
