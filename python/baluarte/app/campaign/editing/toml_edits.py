"""Changes one value of a TOML file, and leaves its other lines and its comments as they are."""

import codecs
import re
import tomllib
from copy import deepcopy
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import tomlkit
from tomlkit.items import Array, InlineTable

Key = tuple[str | int, ...]
"""The way to a value: a name for each table, and a number from 0 for each list."""

# The comments just above a header are about its table, and stay or go with it.
_HEADER = re.compile(r"^((?:[ \t]*#.*\n)*[ \t]*(\[\[?[ \t]*[A-Za-z\"'][^\],\n]*\]\]?).*\n)", re.M)
_LOOSE_END = re.compile(r"(?:^[ \t]*(?:#.*)?\n)*\Z", re.M)


class EditError(Exception):
    """A change that was refused. Its text is for the artist."""


@dataclass
class _Table:
    """A header and the lines under it. `end` is the blank lines and comments after its keys."""

    key: Key
    head: str
    body: str
    end: str


def value_at(values: Any, key: Key) -> Any:
    """None if there is none."""
    for part in _as_written(values, key):
        values = _inside(values, part)
    return values


def with_value(data: bytes, key: Key, value: Any) -> bytes:
    """A value of None removes the key. The number just past a list's end adds to the list."""
    text = decoded(data)
    values = tomllib.loads(text)
    key = _as_written(values, key)
    text = _edited(text, values, key, value)
    if value is None and value_at(tomllib.loads(text), key[:-1]) is None:
        parent = value_at(_changed(values, key, None), key[:-1])
        text = _edited(text, tomllib.loads(text), key[:-1], parent)
    if tomllib.loads(text) != _changed(values, key, value):
        raise EditError("This part of the file is laid out in a way that the editor cannot change.")
    return encoded(text, like=data)


def decoded(data: bytes) -> str:
    text = data.decode(_encoding(data), "surrogateescape").replace("\xa0", " ")
    text = re.sub(r"\r\n?", "\n", text)
    return text if text.endswith("\n") or not text else f"{text}\n"


def encoded(text: str, like: bytes) -> bytes:
    """In the encoding and with the line endings of `like`."""
    is_crlf = "\r\n" in like.decode(_encoding(like), "surrogateescape")
    return text.replace("\n", "\r\n" if is_crlf else "\n").encode(
        _encoding(like), "surrogateescape"
    )


def written(value: Any) -> str:
    """On one line, as the game's own files write it."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{_dotted((name,))} = {written(each)}" for name, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    return str(tomlkit.item(value).as_string())


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"


def _edited(text: str, values: dict[str, Any], key: Key, value: Any) -> str:
    tables = _tables(text)
    owner = max((t for t in tables if _is_under(key[:-1], t.key)), key=lambda t: len(t.key))
    inner, own_values = key[len(owner.key) :], tomllib.loads(owner.body)
    parent = key[:-1]
    siblings = [t for t in tables if parent and _is_under(t.key, parent) and t.key != parent]
    is_entry = len(key) == 2 and isinstance(value, dict) and value_at(values, key) is None
    if value is None:
        for table in tables:
            if _is_under(table.key, key):
                table.head, table.body, table.end = "", "", table.end.lstrip("\n")
        if value_at(own_values, inner) is not None:
            owner.body = _edited_body(owner.body, inner, None)
    elif (siblings and isinstance(key[-1], int)) or (is_entry and parent[0] not in own_values):
        last = siblings[-1] if siblings and isinstance(key[-1], int) else tables[-1]
        name = _dotted(tuple(part for part in key if isinstance(part, str)))
        head = f"[[{name}]]" if isinstance(key[-1], int) else f"[{name}]"
        gap = "\n" if text else ""
        last.body += last.end.rstrip("\n") + "\n" if last is tables[-1] and "#" in last.end else ""
        last.body += f"{gap}{head}\n" + "".join(_line((k,), each) for k, each in value.items())
        last.end = "" if last is tables[-1] else last.end
    else:
        owner.body = _edited_body(owner.body, inner, value)
    return "".join(t.head + t.body + t.end for t in tables).rstrip("\n") + "\n"


def _edited_body(body: str, key: Key, value: Any) -> str:
    document = tomlkit.parse(body)
    holders: list[Any] = [document]
    for part in key:
        if (item := _inside(holders[-1], part)) is None:
            break
        holders.append(item)
    is_there = len(holders) > len(key)
    depth = min(len(holders), len(key)) - 1
    holder, part = holders[depth], key[depth]
    if is_there and value is not None:
        holder[part] = tomlkit.value(written(value))
    elif isinstance(holder, InlineTable):  # Written anew, since tomlkit would spoil its spacing.
        anew = _changed(holder.unwrap(), key[depth:], value)
        holders[depth - 1][key[depth - 1]] = tomlkit.value(written(anew))
    elif value is None:
        del holder[part]
    elif isinstance(holder, Array):
        holder.append(tomlkit.value(written(value)))
        if isinstance(value, dict) and "\n" not in holder.as_string():
            holder.multiline(True)
    else:
        return body + _line(key, value)
    return document.as_string()


def _line(key: Key, value: Any) -> str:
    if isinstance(key[-1], int):
        key, value = key[:-1], [value]
    if isinstance(value, list) and len(value) > 1 and isinstance(value[0], dict):
        rows = "".join(f"    {written(each)},\n" for each in value)
        return f"{_dotted(key)} = [\n{rows}]\n"
    return f"{_dotted(key)} = {written(value)}\n"


def _tables(text: str) -> list[_Table]:
    top, *rest = _HEADER.split(text)
    found: list[tuple[Key, str, str]] = [((), "", top)]
    counts: dict[Key, int] = {}
    tables = []
    for head, header, body in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        key: Key = ()
        nested: Any = tomllib.loads(header)
        while nested and isinstance(nested, dict):
            ((name, nested),) = nested.items()
            key = (*key, name)
            if isinstance(nested, list):
                counts[key] = counts.get(key, -1) + 1
            key = (*key, counts[key]) if key in counts else key
        found.append((key, head, body))
    for key, head, lines in found:
        body = _LOOSE_END.sub("", lines, count=1)
        if not (head or body):  # A new key goes below the comments that open the file.
            body = lines
        tables.append(_Table(key, head, body, lines[len(body) :]))
    return tables


def _changed(values: Any, key: Key, value: Any) -> Any:
    holder = result = deepcopy(values)
    for part, following in pairwise(key):
        if _inside(holder, part) is None:
            holder[part] = [] if isinstance(following, int) else {}
        holder = holder[part]
    if value is None:
        del holder[key[-1]]
    elif isinstance(holder, list) and key[-1] == len(holder):
        holder.append(value)
    else:
        holder[key[-1]] = value
    return result


def _inside(holder: Any, part: str | int) -> Any:
    if isinstance(part, int):
        return holder[part] if isinstance(holder, list) and part < len(holder) else None
    return holder.get(part) if isinstance(holder, dict) else None


def _as_written(values: Any, key: Key) -> Key:
    """A file may write a key in any letter case."""
    parts = []
    for part in key:
        if isinstance(values, dict):
            part = next((name for name in values if name.lower() == part), part)
        parts.append(part)
        values = _inside(values, part)
    return tuple(parts)


def _is_under(key: Key, table: Key) -> bool:
    return key[: len(table)] == table


def _dotted(key: Key) -> str:
    return ".".join(tomlkit.key(str(part)).as_string() for part in key)
