"""A match as one small file: gzip around one JSON object. docs/rules.md gives the format."""

import gzip
import zlib
from codecs import BOM_UTF8
from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct, json

from baluarte_rules.kernel.contract import Checkpoint, Command, Id, Order, Outcome, Setup
from baluarte_rules.kernel.errors import RecordingError, RulesError
from baluarte_rules.kernel.match import AnyMatch

FORMAT = "baluarte-recording"
FORMAT_VERSION = 1
MAX_FILE_BYTES = 4_000_000
"""The size of the largest recording that is read or written."""
MAX_UNPACKED_BYTES = 32_000_000
MAX_HOURS = 12

_Text = Annotated[str, Meta(max_length=200, pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]
_Count = Annotated[int, Meta(ge=0, le=2**31)]


class Notes(Struct, frozen=True, omit_defaults=True):
    """What a recording says about itself. Notes never affect play, and unknown ones are ignored."""

    title: _Text = ""
    author: _Text = ""
    bot: _Text = ""
    recorded_at: _Text = ""  # ISO 8601, in UTC
    rewinds: _Count = 0
    taken_over: bool = False


class Recording(Struct, frozen=True):
    """All that is needed to play a match again, finished or not."""

    setup: Setup
    orders: tuple[Order, ...]
    checkpoints: tuple[Checkpoint, ...]
    ticks: int
    outcome: Outcome | None
    hash: str
    notes: Notes
    _match_type: type[AnyMatch]

    @property
    def mode(self) -> str:
        """The id of the mode that plays it."""
        return self._match_type.mode

    @property
    def seconds(self) -> float:
        """Its length in game time."""
        return self.ticks / self._match_type.ticks_per_second


class _Heading(Struct):
    """The two keys that every version of the format has."""

    format: str
    format_version: _Count


class _Version1(_Heading, forbid_unknown_fields=True):
    mode: Id
    rules_version: _Count
    ticks: _Count
    outcome: Outcome | None
    hash: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    notes: Notes
    setup: Raw
    orders: tuple[tuple[_Count, _Count, Raw], ...]
    checkpoints: tuple[Checkpoint, ...]


def record(match: AnyMatch, notes: Notes | None = None) -> Recording:
    """The match from its start to now. Raises `RecordingError` for a fork with a seed."""
    require_recordable(match)
    return Recording(
        match.setup,
        tuple(match.log),
        tuple(match.checkpoints),
        match.tick,
        match.outcome,
        match.hash(),
        notes or Notes(),
        type(match),
    )


def require_recordable(match: AnyMatch) -> None:
    if match._is_redrawn:
        raise RecordingError(
            "a fork with a new seed cannot be recorded: its orders would not play the same again"
        )


def encode_recording(recording: Recording) -> bytes:
    """A file's bytes. Raises `RecordingError` rather than make a file too big to be read back."""
    orders = [(order.tick, order.player, order.command) for order in recording.orders]
    return packed(unpacked_text(recording, orders, recording.checkpoints))


def unpacked_text(recording: Recording, orders: Any, checkpoints: Any) -> bytes:
    """The two lists come apart, so that they can be JSON already."""
    _require_within_length(recording)
    try:
        json.decode(json.encode(recording.notes), type=Notes)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise RecordingError(f"the recording's notes cannot be stored: {error}") from None
    return json.encode(
        _Version1(
            format=FORMAT,
            format_version=FORMAT_VERSION,
            mode=recording.mode,
            rules_version=recording.setup.rules_version,
            ticks=recording.ticks,
            outcome=recording.outcome,
            hash=recording.hash,
            notes=recording.notes,
            setup=Raw(json.encode(recording.setup)),
            orders=orders,
            checkpoints=checkpoints,
        )
    )


def packed(text: bytes) -> bytes:
    data = gzip.compress(text, compresslevel=6, mtime=0)
    _require_within_size(data, text)
    return data


def decode_with(data: bytes, match_types: Mapping[str, type[AnyMatch]]) -> Recording:
    text = _unpacked(data).removeprefix(BOM_UTF8)
    try:
        heading = json.decode(text, type=_Heading)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        if _is_our_text(text):
            raise RecordingError(f"the recording is damaged: {error}") from None
        heading = None
    if heading is None or heading.format != FORMAT:
        raise RecordingError("not a Baluarte recording")
    if heading.format_version != FORMAT_VERSION:
        raise _other_version("format", heading.format_version, FORMAT_VERSION)
    try:
        recording = _read_version_1(text, match_types)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise RecordingError(f"the recording is damaged: {error}") from None
    _require_within_length(recording)
    for entries in (recording.orders, recording.checkpoints):
        moments = [0, *(entry.tick for entry in entries), recording.ticks]
        if any(earlier > later for earlier, later in pairwise(moments)):
            raise RecordingError("the recording is damaged: its ticks are out of order")
    first_match(recording)
    return recording


def first_match(recording: Recording) -> AnyMatch:
    try:
        return recording._match_type(recording.setup)
    except RulesError as error:
        first_problem = str(error).partition("\n")[0]
        raise RecordingError(f"the recording is damaged: {first_problem}") from None


def _read_version_1(text: bytes, match_types: Mapping[str, type[AnyMatch]]) -> Recording:
    file = json.decode(text, type=_Version1)
    match_type = match_types.get(file.mode)
    if match_type is None:
        raise RecordingError(f"the recording is of a mode that this version lacks: {file.mode}")
    if not 1 <= file.rules_version <= match_type.rules_version:
        raise _other_version("rules", file.rules_version, match_type.rules_version)
    setup: Any = json.decode(file.setup, type=match_type._setup_type)
    if setup.rules_version != file.rules_version:
        raise RecordingError("the recording is damaged: its setup has another rules version")
    commands: json.Decoder[Command] = json.Decoder(match_type._command_type)
    orders = tuple(Order(tick, player, commands.decode(raw)) for tick, player, raw in file.orders)
    return Recording(
        setup, orders, file.checkpoints, file.ticks, file.outcome, file.hash, file.notes, match_type
    )


def _unpacked(data: bytes) -> bytes:
    _require_within_size(data, b"")
    if data.startswith(b"PK\x03\x04"):
        raise RecordingError("not a Baluarte recording but a zip archive: unpack it first")
    if not data.startswith(b"\x1f\x8b"):
        if _is_our_text(data):
            raise RecordingError("the recording has been unpacked: compress it again with gzip")
        raise RecordingError("not a Baluarte recording")
    unpacker = zlib.decompressobj(wbits=31)
    try:
        text = unpacker.decompress(data, MAX_UNPACKED_BYTES + 1)
    except zlib.error:
        raise RecordingError("the recording is damaged: it cannot be unpacked") from None
    _require_within_size(data, text)
    if not unpacker.eof:
        raise RecordingError("the recording is damaged: it is cut short")
    if unpacker.unused_data:
        raise RecordingError("the recording is damaged: other data follows its end")
    return text


def _is_our_text(text: bytes) -> bool:
    return f'"{FORMAT}"'.encode() in text[:100]


def _require_within_size(data: bytes, text: bytes) -> None:
    if len(data) > MAX_FILE_BYTES or len(text) > MAX_UNPACKED_BYTES:
        raise RecordingError(
            f"the recording is too large: the limit is {MAX_FILE_BYTES // 10**6} MB, "
            f"or {MAX_UNPACKED_BYTES // 10**6} MB unpacked"
        )


def _require_within_length(recording: Recording) -> None:
    if recording.seconds > MAX_HOURS * 3600:
        raise RecordingError(f"the recording is too long: the limit is {MAX_HOURS} hours")


def _other_version(kind: str, found: int, known: int) -> RecordingError:
    advice = "; it needs a newer Baluarte" if found > known else ""
    return RecordingError(
        f"the recording has {kind} version {found}, and this game plays version {known}{advice}"
    )
