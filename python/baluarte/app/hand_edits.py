"""Reads stored JSON as a person may have left it, or says which key or line is wrong."""

import json
import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from baluarte.app.match_stats import Phrase

T = TypeVar("T")
_MOST_SHOWN = 60
_REASONS = {
    r"Expected int <= (?P<limit>\d+)": "too_high",
    r"Expected int >= (?P<limit>-?\d+)": "too_low",
    r"Expected \w+ of length <= (?P<limit>\d+)": "too_long",
    r"Expected int\b": "not_whole",
    r"Expected bool\b": "not_yes_or_no",
    r"Object missing required field (?P<name>\w+)": "missing_key",
    r"": "wrong_kind",
}
"""By how msgspec's message begins."""


class MistakeError(Exception):
    """Its text gives the key or line, and the cause. `phrase` says the same to a player."""

    def __init__(self, text: str, reason: str, key: str = "", **values: str | int) -> None:
        key = repr(key.removeprefix("."))[1:-1][:_MOST_SHOWN]
        super().__init__(f"{key}: {text}" if key else text)
        self.phrase = Phrase(f"cause.stored.{reason}", values)
        if key:
            self.phrase = Phrase("cause.stored.at", {"key": key, "cause": self.phrase})


def parse(data: bytes) -> object:
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        line = error.doc.split("\n")[error.lineno - 1].strip()
        if not error.doc.strip():
            raise MistakeError("it is empty", "empty") from None
        cause = f"line {error.lineno} is not valid JSON ({error.msg}): {_shown(line)}"
        raise MistakeError(cause, "syntax", line=str(error.lineno), shown=_shown(line)) from None
    except UnicodeError:
        raise MistakeError("it is not text in UTF-8 or UTF-16", "encoding") from None
    except (RecursionError, ValueError):
        raise MistakeError("it is nested too deeply, or has a number too long", "garbled") from None


def convert(value: object, kind: type[T]) -> T:
    """Ignores the letter case of keys and ids, and takes "12" or 12.0 for 12."""
    try:
        tidied = _tidied(value, inspect.type_info(kind), "")
        try:
            return _decoded(tidied, kind)
        except msgspec.MsgspecError as error:
            raise _mistake(str(error), tidied, kind) from None
    except (RecursionError, UnicodeError):
        raise MistakeError(
            "it is nested too deeply, or holds half a character", "garbled"
        ) from None


def _decoded(value: object, kind: type[T]) -> T:
    return msgspec.json.decode(msgspec.json.encode(value), type=kind, strict=False)


def _mistake(message: str, whole: Any, kind: type) -> MistakeError:
    cause, _, path = message.replace("`", "").partition(" - at ")
    key, part = "", whole
    for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path):
        if index == "...":
            name = _faulty_key(part, whole, kind, message)
        key += f"[{index}]" if index.isdigit() else f".{name}"
        part = part[int(index) if index.isdigit() else name]
    found, reason = next((m, r) for p, r in _REASONS.items() if (m := re.match(p, cause)))
    return MistakeError(cause, reason, key, **found.groupdict())


def _faulty_key(table: dict[str, Any], whole: object, kind: type, message: str) -> str:
    """msgspec does not name a table's key, so this halves the table until one entry is left."""
    while len(table) > 1:
        entries = list(table.items())
        table.clear()
        table.update(entries[: len(entries) // 2])
        try:
            _decoded(whole, kind)
        except msgspec.MsgspecError as error:
            if str(error) == message:
                continue
        table.clear()
        table.update(entries[len(entries) // 2 :])
    return next(iter(table))


def _tidied(value: Any, kind: inspect.Type, key: str) -> Any:
    match kind, value:
        case inspect.Metadata(extra={"tidy": tidy}), str():
            return tidy(value, key)
        case inspect.Metadata(), _:
            return _tidied(value, kind.type, key)
        case inspect.StructType(), dict():
            return _tidied_struct(value, kind, key)
        case inspect.DictType(key_type=keys, value_type=items), dict():
            return _without_repeats(
                [
                    (_tidied(name, keys, key), _tidied(item, items, f"{key}.{name}"))
                    for name, item in value.items()
                ]
            )
        case inspect.VarTupleType(item_type=items), list():
            return [_tidied(item, items, f"{key}[{at}]") for at, item in enumerate(value)]
        case inspect.UnionType(types=types), str():
            (other,) = (each for each in types if not isinstance(each, inspect.NoneType))
            return _tidied(value, other, key)
        case inspect.LiteralType(values=known), str():
            if _as_id(value) not in known:
                raise _unknown(key, "value", value, list(map(str, known)))
            return _as_id(value)
        # A name that a player chose has a length limit, and keeps its case.
        case inspect.StrType(max_length=None), str():
            return _as_id(value)
    return value


def _tidied_struct(value: dict[str, Any], kind: inspect.StructType, key: str) -> dict[str, Any]:
    fields = {field.name: field.type for field in kind.fields}
    written = _without_repeats([(_as_id(name), item) for name, item in value.items()])
    strangers = [name for name in written if name not in fields]
    # Earlier releases did not write a later key, so its gap means nothing by itself.
    later = getattr(kind.cls, "later_keys", ())
    excused = [name for name in later if not get_close_matches(name, strangers)]
    absent = [name for name in fields if name not in written and name not in excused]
    # The game writes every key, so an unknown one beside a gap is that key, misspelt.
    if absent and strangers:
        raise _unknown(key, "key", strangers[0], absent)
    return {
        name: _tidied(item, fields[name], f"{key}.{name}")
        for name, item in written.items()
        if name in fields
    }


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for name, item in pairs:
        if name in table:
            raise MistakeError(f"the key {_shown(name)} is given twice", "twice", name=_shown(name))
        table[name] = item
    return table


def _as_id(written: str) -> str:
    return written.strip().lower()


def _unknown(key: str, what: str, written: str, known: Collection[str]) -> MistakeError:
    guesses = get_close_matches(_as_id(written), known, n=1)
    choices = f"{'missing:' if what == 'key' else 'choose from'} {', '.join(known)}"
    hint = f"did you mean {guesses[0]!r}?" if guesses else choices
    text, shown = f"unknown {what} {_shown(written)}; {hint}", _shown(written)
    reason = "misspelt" if guesses else f"unknown_{what}"
    return MistakeError(text, reason, key, name=shown, choices=", ".join(guesses or known))


def _shown(text: str) -> str:
    return repr(text[:_MOST_SHOWN])
