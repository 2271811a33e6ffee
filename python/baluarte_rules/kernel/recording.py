"""A match as one small file: gzip around one JSON object. docs/rules.md gives the format."""

import gzip
import re
import zlib
from codecs import BOM_UTF8
from collections.abc import Mapping
from itertools import starmap
from operator import attrgetter, eq
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct, json

from baluarte_rules.kernel.contract import Checkpoint, Id, Order, Outcome, Setup
from baluarte_rules.kernel.errors import ContentError, RecordingError, RulesError, refused
from baluarte_rules.kernel.match import AnyMatch
from baluarte_rules.kernel.order_table import OrderTable, orders_of
from baluarte_rules.kernel.work import TOO_MUCH

FORMAT = "baluarte-recording"
FORMAT_VERSION = 2
MOST_PLAIN_ORDERS = 50_000
"""Up to here a file is of version 1, which a person can read and every release can play."""
MAX_FILE_BYTES = 12_000_000
"""The size of the largest recording that is read or written."""
MAX_UNPACKED_BYTES = 32_000_000
MAX_HOURS = 12
MAX_ORDERS = 2_000_000
MAX_ORDERS_AT_ONCE = 5000
MAX_COMMANDS = 200_000
_QUICKLY_PACKED_BYTES = 3_000_000

_Text = Annotated[str, Meta(max_length=200, pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]
_Count = Annotated[int, Meta(ge=0, le=2**31)]
_Checkpoints = Annotated[tuple[Checkpoint, ...], Meta(max_length=MAX_HOURS * 3600)]
_ABSENT = Raw(b"")
_tick = attrgetter("tick")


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


class _File(_Heading, forbid_unknown_fields=True, omit_defaults=True):
    mode: Id
    rules_version: _Count
    ticks: _Count
    outcome: Outcome | None
    hash: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    notes: Notes
    setup: Raw
    orders: Raw
    checkpoints: Raw
    commands: Raw = _ABSENT  # in version 2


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
    checkpoints = Raw(json.encode(recording.checkpoints))
    _require_few_orders(list(map(_tick, recording.orders)))
    if len(recording.orders) <= MOST_PLAIN_ORDERS:
        orders = [(order.tick, order.player, order.command) for order in recording.orders]
        return packed(unpacked_text(recording, checkpoints, Raw(json.encode(orders))))
    table = OrderTable()
    for order in recording.orders:
        table.add(order)
    return packed(tabled_text(recording, checkpoints, table))


def tabled_text(recording: Recording, checkpoints: Raw, table: OrderTable) -> bytes:
    if table.count > MAX_ORDERS or table.command_count > MAX_COMMANDS:
        raise _too_many_orders()
    commands, rows = table.as_json()
    return unpacked_text(recording, checkpoints, rows, commands)


def unpacked_text(
    recording: Recording, checkpoints: Raw, orders: Raw, commands: Raw = _ABSENT
) -> bytes:
    """The lists come apart, as JSON already."""
    _require_within_length(recording)
    try:
        json.decode(json.encode(recording.notes), type=Notes)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise RecordingError(f"the recording's notes cannot be stored: {error}") from None
    return json.encode(
        _File(
            format=FORMAT,
            format_version=2 if commands else 1,
            mode=recording.mode,
            rules_version=recording.setup.rules_version,
            ticks=recording.ticks,
            outcome=recording.outcome,
            hash=recording.hash,
            notes=recording.notes,
            setup=Raw(json.encode(recording.setup)),
            orders=orders,
            checkpoints=checkpoints,
            commands=commands,
        )
    )


def packed(text: bytes) -> bytes:
    data = gzip.compress(text, 6 if len(text) < _QUICKLY_PACKED_BYTES else 1, mtime=0)
    _require_within_size(data, text)
    return data


def decode_with(data: bytes, match_types: Mapping[str, type[AnyMatch]]) -> Recording:
    text = _unpacked(data).removeprefix(BOM_UTF8)
    try:
        heading = json.decode(text, type=_Heading)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        if _is_our_text(text):
            raise _damaged(error) from None
        heading = None
    if heading is None or heading.format != FORMAT:
        raise refused("foreign", "not a Baluarte recording")
    if not 1 <= heading.format_version <= FORMAT_VERSION:
        raise _other_version("format", heading.format_version, FORMAT_VERSION)
    try:
        recording = _read(json.decode(text, type=_File), match_types)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise _damaged(error) from None
    _require_within_length(recording)
    order_ticks = list(map(_tick, recording.orders))
    for ticks in (order_ticks, list(map(_tick, recording.checkpoints))):
        if ticks and not (
            ticks[0] >= 0 and ticks[-1] <= recording.ticks and ticks == sorted(ticks)
        ):
            raise RecordingError("the recording is damaged: its ticks are out of order")
    _require_few_orders(order_ticks)
    first_match(recording)
    return recording


def first_match(recording: Recording) -> AnyMatch:
    try:
        return recording._match_type(recording.setup)
    except RulesError as error:
        first_problem = str(error).partition("\n")[0]
        if isinstance(error, ContentError) and error.problems[0].cause.startswith(TOO_MUCH):
            raise refused("too_heavy", f"the recording is refused: {first_problem}") from None
        raise _damaged(first_problem) from None


def _read(file: _File, match_types: Mapping[str, type[AnyMatch]]) -> Recording:
    match_type = match_types.get(file.mode)
    if match_type is None:
        text = f"the recording is of a mode that this version lacks: {file.mode}"
        raise refused("lacks", text, name=file.mode)
    if not 1 <= file.rules_version <= match_type.rules_version:
        raise _other_version("rules", file.rules_version, match_type.rules_version)
    setup: Any = json.decode(file.setup, type=match_type._setup_type)
    if setup.rules_version != file.rules_version:
        raise RecordingError("the recording is damaged: its setup has another rules version")
    orders = _read_orders(file, match_type._command_type)
    checks = json.decode(file.checkpoints, type=_Checkpoints)
    return Recording(
        setup, orders, checks, file.ticks, file.outcome, file.hash, file.notes, match_type
    )


def _read_orders(file: _File, command: Any) -> tuple[Order, ...]:
    if bool(file.commands) != (file.format_version == 2):
        raise RecordingError("the recording is damaged: `commands` goes with format version 2")
    if not file.commands:
        return tuple(
            starmap(Order, json.decode(file.orders, type=list[tuple[_Count, _Count, command]]))
        )
    # Counted before they are built, which is the slow part.
    if bytes(file.orders).count(b",") >= 3 * MAX_ORDERS:
        raise _too_many_orders()
    commands = json.decode(file.commands, type=list[command])
    if len(commands) > MAX_COMMANDS:
        raise _too_many_orders()
    return orders_of(commands, json.decode(file.orders, type=list[_Count]))


def _damaged(error: Exception | str) -> RecordingError:
    text = f"the recording is damaged: {error}"
    # Such as a boss or a bird of a later release.
    if stranger := re.match(
        r"(?:Invalid (?:enum )?value|setup: unknown \w+) '([\w-]{1,40})'", str(error)
    ):
        return refused("lacks", text, name=stranger[1])
    return RecordingError(text)


def _require_few_orders(ticks: list[int]) -> None:
    if len(ticks) > MAX_ORDERS or any(map(eq, ticks, ticks[MAX_ORDERS_AT_ONCE:])):
        raise _too_many_orders()


def _too_many_orders() -> RecordingError:
    return refused(
        "too_many_orders",
        f"the recording has too many orders: the limits are {MAX_ORDERS:,} in all, "
        f"{MAX_COMMANDS:,} different ones and {MAX_ORDERS_AT_ONCE:,} at one moment",
    )


def _unpacked(data: bytes) -> bytes:
    _require_within_size(data, b"")
    if data.startswith(b"PK\x03\x04"):
        raise refused("zipped", "not a Baluarte recording but a zip archive: unpack it first")
    if not data.startswith(b"\x1f\x8b"):
        if _is_our_text(data):
            raise refused(
                "unpacked", "the recording has been unpacked: compress it again with gzip"
            )
        raise refused("foreign", "not a Baluarte recording")
    unpacker = zlib.decompressobj(wbits=31)
    try:
        text = unpacker.decompress(data, MAX_UNPACKED_BYTES + 1)
    except zlib.error:
        raise RecordingError("the recording is damaged: it cannot be unpacked") from None
    _require_within_size(data, text)
    if not unpacker.eof:
        raise refused("cut_short", "the recording is damaged: it is cut short")
    if unpacker.unused_data:
        raise RecordingError("the recording is damaged: other data follows its end")
    return text


def _is_our_text(text: bytes) -> bool:
    return f'"{FORMAT}"'.encode() in text[:100]


def _require_within_size(data: bytes, text: bytes) -> None:
    if len(data) > MAX_FILE_BYTES or len(text) > MAX_UNPACKED_BYTES:
        raise refused(
            "too_large",
            f"the recording is too large: the limit is {MAX_FILE_BYTES // 10**6} MB, "
            f"or {MAX_UNPACKED_BYTES // 10**6} MB unpacked",
            packed=MAX_FILE_BYTES // 10**6,
            unpacked=MAX_UNPACKED_BYTES // 10**6,
        )


def _require_within_length(recording: Recording) -> None:
    if recording.seconds > MAX_HOURS * 3600:
        text = f"the recording is too long: the limit is {MAX_HOURS} hours"
        raise refused("too_long", text, hours=MAX_HOURS)


def _other_version(kind: str, found: int, known: int) -> RecordingError:
    advice = "; it needs a newer Baluarte" if found > known else ""
    return refused(
        "newer" if found > known else "damaged",
        f"the recording has {kind} version {found}, and this game plays version {known}{advice}",
    )
