"""Reads a data file into typed Structs, and reports all its mistakes at once.

msgspec stops at the first mistake and knows no spellings, so this walks the same schemas itself.
Keys and ids are matched without regard to letter case.
"""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from functools import cache
from typing import Any, TypeAlias, TypeVar, cast

from msgspec import Struct, inspect, structs

from baluarte_rules.kernel.errors import ContentError, Problem, likely_spelling, unknown
from baluarte_rules.kernel.toml_text import MaybeThousands, parse_toml, without_comma

T = TypeVar("T")
Names: TypeAlias = Mapping[str, Collection[str]]
"""The ids that `written.one_of` checks against."""
MAX_PROBLEMS = 500
_type_of = cache(inspect.type_info)


def read_content(file: str, data: bytes, schema: type[T]) -> T:
    """Raises `ContentError`, which names `file`, unless `data` fits `schema`."""
    return convert_content(file, parse_toml(file, data), schema)


def convert_content(file: str, values: object, schema: type[T], names: Names | None = None) -> T:
    reader = _Reader(file, names or {})
    result = reader.read(values, _type_of(cast(Any, schema)), "")
    if reader.problems:
        raise ContentError(reader.problems)
    return cast(T, result)


def written_keys(schema: type[Struct]) -> set[str]:
    """The top-level keys of a file of this kind."""
    kind = cast(inspect.StructType, _type_of(schema))
    return {_key_of(field).partition(".")[0] for field in kind.fields}


def written_fields(kind: inspect.StructType) -> dict[str, inspect.Field]:
    """By their keys in a file. An entry's id is its name in its table, and so is not among them."""
    return {_key_of(each): each for each in kind.fields if _key_of(each) not in ("", "id")}


def written_type(kind: inspect.Type) -> tuple[inspect.Type, Mapping[str, Any]]:
    """The type that a file gives for a field of this one, and what written.py says of it."""
    if isinstance(kind, inspect.Metadata):
        extra = kind.extra or {}
        inner, more = written_type(_type_of(extra["shape"]) if "shape" in extra else kind.type)
        return inner, {**more, **extra}
    if isinstance(kind, inspect.UnionType) and kind.includes_none:
        return written_type(next(k for k in kind.types if not isinstance(k, inspect.NoneType)))
    return kind, {}


def narrowed(entry: Struct, base: type[T]) -> T:
    """`entry` as its base class, without the fields that only a file has."""
    return base(*structs.astuple(entry)[: len(cast(Struct, base).__struct_fields__)])


class _Reader:
    def __init__(self, file: str, names: Names) -> None:
        self.file = file
        self.names = names
        self.problems: list[Problem] = []

    def report(self, key: str, cause: str) -> None:
        if len(self.problems) == MAX_PROBLEMS:
            raise ContentError([*self.problems, Problem(self.file, "", "has more mistakes still")])
        self.problems.append(Problem(self.file, key, cause))

    def read(self, value: object, kind: inspect.Type, key: str, name: str = "") -> Any:
        """`name` is the value's own, if it is an entry of a table."""
        match kind:
            case inspect.IntType() | inspect.FloatType():
                return self.number(value, kind, key)
            case inspect.TupleType() | inspect.VarTupleType():
                return self.array(value, kind, key)
            case inspect.Metadata():
                return self.annotated(value, kind, key)
            case inspect.StructType():
                return self.struct(value, kind, key, name)
            case inspect.DictType():
                return self.table(value, kind, key)
            case inspect.LiteralType() | inspect.StrType():
                return self.word(value, kind, key)
            case inspect.BoolType():
                if not isinstance(value, bool):
                    self.report(key, f"must be true or false, not {_shown(value)}")
                return value
            case inspect.UnionType():
                types = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
                fitting = [
                    each
                    for each in types
                    if isinstance(each, inspect.LiteralType) == isinstance(value, str)
                ]
                return self.read(value, (fitting or types)[0], key)
        raise TypeError(f"data files cannot hold {kind}")

    def annotated(self, value: object, kind: inspect.Metadata, key: str) -> object:
        """Follows the annotations of written.py."""
        extra, before = kind.extra or {}, len(self.problems)
        result = self.read(value, _type_of(extra["shape"]) if "shape" in extra else kind.type, key)
        if len(self.problems) > before:
            return None
        known = self.names.get(extra.get("one_of", ""))
        if known is not None and result not in known:
            self.report(key, unknown(extra["called"], result, known))
        return extra["convert"](result) if "convert" in extra else result

    def entries(
        self, value: object, key: str, known: Sequence[str] | None, required: Sequence[str]
    ) -> dict[str, object]:
        if not isinstance(value, dict):
            self.report(key, f"must be a table, not {_shown(value)}")
            return {}
        found: dict[str, object] = {}
        misspelt = []
        for written, item in value.items():
            name = written.lower()
            if name in found:
                self.report(_joined(key, written), "is given twice")
            elif known is None or name in known:
                found[name] = item
            else:
                table = written.rpartition(".")[0] + "."  # Keys are named as they are in the file.
                near = [each.removeprefix(table) for each in known]
                self.report(
                    _joined(key, written), unknown("key", written.removeprefix(table), near)
                )
                misspelt.append(likely_spelling(written, known))
        for name in required:
            if name not in found and name not in misspelt:
                self.report(_joined(key, name), "is missing")
        return found

    def struct(self, value: object, kind: inspect.StructType, key: str, name: str) -> object:
        before = len(self.problems)
        fields, required, defaults = _layout(kind.cls, is_entry=bool(name))
        values = dict(defaults)
        if name and "id" in cast(Any, kind.cls).__struct_fields__:
            values["id"] = name
        found = self.entries(_flattened(value, fields), key, list(fields), required)
        for written, item in found.items():
            field = fields[written]
            values[field.name] = self.read(item, field.type, _joined(key, written))
        return kind.cls(**values) if len(self.problems) == before else None

    def table(self, value: object, kind: inspect.DictType, key: str) -> object:
        """A table whose keys are a Literal must have them all."""
        keys = kind.key_type
        known = list(map(str, keys.values)) if isinstance(keys, inspect.LiteralType) else None
        found = self.entries(value, key, known, known or ())
        if isinstance(value, dict):
            self.count(len(found), kind.min_length, kind.max_length, key)
        return {
            self.read(name, keys, _joined(key, name)): self.read(
                item, kind.value_type, _joined(key, name), name
            )
            for name, item in found.items()
        }

    def array(
        self, value: object, kind: inspect.TupleType | inspect.VarTupleType, key: str
    ) -> object:
        if not isinstance(value, list | tuple):
            self.report(key, f"must be a list, not {_shown(value)}")
            return None
        if isinstance(kind, inspect.VarTupleType):
            self.count(len(value), kind.min_length, kind.max_length, key)
            types = (kind.item_type,) * len(value)
        else:
            types = kind.item_types
            if len(value) != len(types):
                hint = "; decimals take a point, as in 1.5" if len(value) > len(types) else ""
                self.report(key, f"must have {len(types)} values, not {len(value)}{hint}")
        return tuple(
            self.read(item, item_type, f"{key}[{number}]")
            for number, (item, item_type) in enumerate(zip(value, types, strict=False), 1)
        )

    def count(self, count: int, least: int | None, most: int | None, key: str) -> None:
        if least is not None and count < least:
            self.report(key, f"has {count} entries, and needs at least {least}")
        if most is not None and count > most:
            self.report(key, f"has {count} entries, and may have at most {most}")

    def number(self, value: object, kind: inspect.IntType | inspect.FloatType, key: str) -> object:
        whole = isinstance(kind, inspect.IntType)
        if isinstance(value, str) and re.fullmatch(r"\s*-?\d+([.,]\d+)?\s*", value):
            self.report(key, f"must be a number: write {without_comma(value)} without quotes")
        elif (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or (isinstance(value, float) and not math.isfinite(value))
        ):
            self.report(key, f"must be a number, not {_shown(value)}")
        elif whole and isinstance(value, MaybeThousands):
            self.report(key, f"{value:.3f} could be thousands: write it without the point")
        elif kind.ge is not None and value < kind.ge:
            self.report(key, f"must be at least {kind.ge:g}, not {_shown(value)}")
        elif kind.le is not None and value > kind.le:
            self.report(key, f"must be at most {kind.le:g}, not {_shown(value)}")
        elif whole and value != int(value):
            self.report(key, f"must be a whole number, not {value}")
        elif kind.multiple_of and Decimal(str(value)) % Decimal(str(kind.multiple_of)):
            self.report(key, f"must be a multiple of {kind.multiple_of}, not {value}")
        else:
            return int(value) if whole else float(value)
        return None

    def word(self, value: object, kind: inspect.LiteralType | inspect.StrType, key: str) -> object:
        if not isinstance(value, str):
            self.report(key, f"must be a name in quotes, not {_shown(value)}")
            return None
        if "\ufffd" in value:
            self.report(key, "has letters in another encoding: save the file as UTF-8")
            return None
        if isinstance(kind, inspect.StrType) and kind.max_length and not kind.pattern:
            text, least = value.strip(), kind.min_length or 0  # Words to show keep their case.
            if not least <= len(text) <= kind.max_length:
                self.report(key, f"must have {least} to {kind.max_length} letters, not {len(text)}")
            return text
        word = value.strip().lower()
        if isinstance(kind, inspect.LiteralType):
            if word not in kind.values:
                self.report(key, unknown("value", value, map(str, kind.values)))
        elif kind.pattern and not re.search(kind.pattern, word):
            self.report(key, f"{_shown(value)} is no id: use up to 40 letters, digits, - and _")
        return word


@cache
def _layout(
    schema: type, is_entry: bool
) -> tuple[dict[str, inspect.Field], list[str], dict[str, object]]:
    """Its fields by their keys in a file, the keys that must be given, and a file's defaults."""
    fields, required, defaults = {}, [], {}
    for field in cast(inspect.StructType, _type_of(schema)).fields:
        if is_entry and field.name == "id":
            continue
        if written := _key_of(field):
            fields[written] = field
        if "default" in (extra := _extra(field.type)):
            defaults[field.name] = extra["default"]
        elif field.required:
            required.append(written)
    return fields, required, defaults


def _extra(kind: inspect.Type) -> Mapping[str, Any]:
    if isinstance(kind, inspect.UnionType):
        return _extra(kind.types[0])
    return (kind.extra or {}) if isinstance(kind, inspect.Metadata) else {}


def _key_of(field: inspect.Field) -> str:
    extra = _extra(field.type)
    usual = re.sub("ticks$", "seconds", field.name) if "convert" in extra else field.name
    return str(extra.get("key", usual))


def _flattened(value: object, keys: Collection[str]) -> object:
    """Spells out, as `table.key`, the inner tables that `keys` reach into."""
    tables = {key.partition(".")[0] for key in keys if "." in key}
    if not tables or not isinstance(value, dict):
        return value
    flat: dict[str, object] = {}
    for name, item in value.items():
        if name.lower() in tables and isinstance(item, dict):
            flat |= {f"{name.lower()}.{inner}": each for inner, each in item.items()}
        else:
            flat[name] = item
    return flat


def _joined(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    return repr(value)[:60]
