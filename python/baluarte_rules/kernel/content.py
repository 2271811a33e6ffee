"""Reads a data file into typed Structs, and reports all its mistakes at once.

msgspec stops at the first mistake and knows no spellings, so this walks the same schemas itself.
Keys and ids are matched without regard to letter case.
"""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, TypeVar, cast

from msgspec import inspect

from baluarte_rules.kernel.errors import ContentError, Problem, likely_spelling, unknown
from baluarte_rules.kernel.toml_text import MaybeThousands, parse_toml, without_comma

T = TypeVar("T")


def read_content(file: str, data: bytes, schema: type[T]) -> T:
    """Raises `ContentError`, which names `file`, unless `data` fits `schema`."""
    return convert_content(file, parse_toml(file, data), schema)


def convert_content(file: str, values: object, schema: type[T]) -> T:
    reader = _Reader(file)
    result = reader.read(values, inspect.type_info(schema), "")
    if reader.problems:
        raise ContentError(reader.problems)
    return cast(T, result)


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []

    def report(self, key: str, cause: str) -> None:
        self.problems.append(Problem(self.file, key, cause))

    def read(self, value: object, kind: inspect.Type, key: str) -> Any:
        match kind:
            case inspect.StructType():
                return self.struct(value, kind, key)
            case inspect.DictType():
                return self.table(value, kind, key)
            case inspect.TupleType() | inspect.VarTupleType():
                return self.array(value, kind, key)
            case inspect.IntType() | inspect.FloatType():
                return self.number(value, kind, key)
            case inspect.LiteralType() | inspect.StrType():
                return self.word(value, kind, key)
            case inspect.UnionType():
                words = [each for each in kind.types if isinstance(each, inspect.LiteralType)]
                others = [each for each in kind.types if each not in words]
                return self.read(value, (words if isinstance(value, str) else others)[0], key)
        raise TypeError(f"data files cannot hold {kind}")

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
                self.report(_joined(key, written), unknown("key", written, known))
                misspelt.append(likely_spelling(written, known))
        for name in required:
            if name not in found and name not in misspelt:
                self.report(_joined(key, name), "is missing")
        return found

    def struct(self, value: object, kind: inspect.StructType, key: str) -> object:
        before = len(self.problems)
        types = {field.name: field.type for field in kind.fields}
        required = [field.name for field in kind.fields if field.required]
        fields = {
            name: self.read(item, types[name], _joined(key, name))
            for name, item in self.entries(value, key, list(types), required).items()
        }
        return kind.cls(**fields) if len(self.problems) == before else None

    def table(self, value: object, kind: inspect.DictType, key: str) -> object:
        """A table whose keys are a Literal must have them all."""
        keys = kind.key_type
        known = list(map(str, keys.values)) if isinstance(keys, inspect.LiteralType) else None
        found = self.entries(value, key, known, known or ())
        if isinstance(value, dict):
            self.count(len(found), kind.min_length, kind.max_length, key)
        return {
            self.read(name, keys, _joined(key, name)): self.read(
                item, kind.value_type, _joined(key, name)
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


def _joined(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    return repr(value)[:60]
