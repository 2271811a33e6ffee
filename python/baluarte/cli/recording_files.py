"""Reads and writes the recordings that a command names."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import baluarte_rules as rules
from baluarte.cli.errors import CommandError
from baluarte.file_replace import replace


@contextmanager
def opened_recording(file: Path) -> Iterator[rules.Recording]:
    """Names the file in any `RecordingError`, such as one from playing it."""
    try:
        with file.open("rb") as stream:
            data = stream.read(rules.MAX_RECORDING_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {file}: {error.strerror}") from None
    try:
        yield rules.decode_recording(data)
    except rules.RecordingError as error:
        raise CommandError(f"{file}: {error}") from None


def require_replaceable(path: Path) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise CommandError(f"{path} is not a file; give --record a file name")
    with path.open("rb") as file:
        data = file.read(rules.MAX_RECORDING_BYTES + 1)
    try:
        if data:
            rules.decode_recording(data)
    except rules.RecordingError as error:
        raise CommandError(f"{path} exists and was left as it is ({error})") from None


def save_recording(path: Path, recording: rules.Recording) -> None:
    data, target = rules.encode_recording(recording), path.resolve()
    draft = target.with_name(f".recording-{os.getpid()}.tmp")
    try:
        try:
            draft.write_bytes(data)
            replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from None
