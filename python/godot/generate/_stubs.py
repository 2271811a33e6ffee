"""Type stubs for the whole API, so that mypy and editors understand node scripts."""

import keyword
from collections.abc import Iterator

from godot.generate._records import AWAITED_SIGNALS, Record

_PREAMBLE = """# mypy: ignore-errors
import builtins as _builtins
import collections.abc as _abc
import enum as _enum
import typing as _typing

GDString = _builtins.str
"""
_ANY = "_typing.Any"
_PLAIN = {
    "bool": "_builtins.bool",
    "int": "_builtins.int",
    **dict.fromkeys(("int8", "int16", "int32", "byte_element", "int32_element"), "_builtins.int"),
    "float": "_builtins.float",
    "pointer": "_builtins.int",
    "String": "_builtins.str",
    "StringName": "_builtins.str",
    "Variant": _ANY,
}
_ALSO_ACCEPTED = {
    "NodePath": "_builtins.str",
    "Callable": f"_abc.Callable[..., {_ANY}]",
    "Dictionary": f"_abc.Mapping[{_ANY}, {_ANY}]",
    "Array": f"_abc.Sequence[{_ANY}]",
    "Vector2": "Vector2i",
    "Vector3": "Vector3i",
    "Rect2": "Rect2i",
}
_HAND_WRITTEN = ("is_instance_valid",)
_OBJECT_EXTRAS = (
    "@classmethod",
    f"def new(cls, *arguments: {_ANY}, **keywords: {_ANY}) -> _typing.Self: ...",
    "def free(self) -> None: ...",
    "def _notification(self, what: _builtins.int) -> None: ...",
)
_SEQUENCE_EXTRAS = (
    f"def __delitem__(self, key: {_ANY}) -> None: ...",
    f"def __iadd__(self, values: _abc.Iterable[{_ANY}]) -> _typing.Self: ...",
    "def __mul__(self, times: _builtins.int) -> _typing.Self: ...",
    "def copy(self) -> _typing.Self: ...",
    f"def sort(self, *, key: {_ANY} = ..., reverse: _builtins.bool = ...) -> None: ...",
)
_DICTIONARY_EXTRAS = (
    f"def __delitem__(self, key: {_ANY}) -> None: ...",
    f"def __or__(self, other: {_ALSO_ACCEPTED['Dictionary']}) -> _typing.Self: ...",
    f"def __ior__(self, other: {_ALSO_ACCEPTED['Dictionary']}) -> _typing.Self: ...",
    "def copy(self) -> _typing.Self: ...",
    f"def items(self) -> list[tuple[{_ANY}, {_ANY}]]: ...",
)
_AWAIT = f"def __await__(self) -> _abc.Generator[{_ANY}, {_ANY}, {_ANY}]: ..."


def stubs(index: Record, records: dict[str, Record]) -> str:
    writer = _Writer(index, records)
    return "\n".join([_PREAMBLE, *writer.lines()]) + "\n"


class _Writer:
    def __init__(self, index: Record, records: dict[str, Record]) -> None:
        self._index = index
        self._records = records

    def lines(self) -> Iterator[str]:
        yield from self._enums(self._records["@enums"]["enums"])
        for name, function in self._records["@utilities"].items():
            if name not in _HAND_WRITTEN:
                yield from self._function(function, bound=False)
        for name in self._index["builtins"]:
            yield f"class {name}({self._protocol(name)}):"
            yield from (f"    {line}" for line in self._builtin(name, self._records[name]))
        for name in self._index["classes"]:
            base = self._records[name]["base"]
            yield f"class {self._returned(name)}({self._returned(base) if base else ''}):"
            yield from (f"    {line}" for line in self._class(self._records[name]))
            if name in AWAITED_SIGNALS:
                yield f"    {_AWAIT}"
        for name, type_name in self._index["singletons"].items():
            yield f"{name}: {self._returned(type_name)}"

    def _protocol(self, name: str) -> str:
        if name == "Dictionary":
            return f"_abc.MutableMapping[{_ANY}, {_ANY}]"
        element = self._returned(self._records[name]["element"])
        return f"_abc.MutableSequence[{element}]" if name.endswith("Array") else ""

    def _returned(self, type_name: str | None) -> str:
        if type_name is None:
            return "None"
        if type_name in self._index["singletons"]:
            return f"_{type_name}"  # the plain name is the instance
        if type_name in self._records:
            return type_name
        return _PLAIN.get(type_name, _ANY)

    def _accepted(self, type_name: str) -> str:
        own = self._returned(type_name)
        if type_name in self._index["classes"]:
            return f"{own} | None"
        other = _ALSO_ACCEPTED.get("Array" if type_name.startswith("Packed") else type_name)
        return f"{own} | {other}" if other else own

    def _parameters(self, arguments: list[list[str]]) -> list[str]:
        return [
            f"{name}: {self._accepted(type_name)}{' = ...' if default else ''}"
            for name, type_name, *default in arguments
        ]

    def _function(self, method: Record, *, bound: bool = True) -> Iterator[str]:
        if method["name"] == "new":
            return
        name = method["name"] + "_" * keyword.iskeyword(method["name"])
        parameters = self._parameters(method["arguments"])
        returns = self._returned(method["returns"])
        if method["virtual"]:
            # A script may name and narrow the arguments as it likes.
            parameters = [f"{argument[0]}: {_ANY}" for argument in method["arguments"]]
            parameters += ["/"] if parameters else []
            returns = _ANY if method["returns"] else "None"
        if method["vararg"]:
            parameters = [*(parameters if bound else []), f"*arguments: {_ANY}"]
        if bound and method["static"]:
            yield "@staticmethod"
        elif bound:
            parameters.insert(0, "self")
        yield f"def {name}({', '.join(parameters)}) -> {returns}: ..."

    @staticmethod
    def _enums(enums: list[Record]) -> Iterator[str]:
        for enum in enums:
            yield f"class {enum['name']}(_enum.{'IntFlag' if enum['bitfield'] else 'IntEnum'}):"
            yield from (f"    {name} = {value}" for name, value in enum["values"].items())
            yield "    ..."
            yield from (f"{name}: _builtins.int" for name in enum["values"])

    def _builtin(self, name: str, record: Record) -> Iterator[str]:
        constructors = [
            [f"{each} = ..." for each in self._parameters(arguments)]
            for arguments in record["constructors"]
        ]
        if name.endswith("Array"):
            constructors.append([f"values: _abc.Iterable[{_ANY}]", "/"])
        if name == "Dictionary":
            constructors.append([f"pairs: _abc.Iterable[{_ANY}] = ...", "/", f"**values: {_ANY}"])
        for parameters in constructors:
            yield "@_typing.overload"
            yield f"def __init__({', '.join(['self', *parameters])}) -> None: ..."
        yield from self._enums(record["enums"])
        yield from (f"{each}: {self._returned(kind)}" for each, kind in record["constants"].items())
        yield from (f"{each}: {self._returned(kind)}" for each, kind in record["members"].items())
        for method in record["methods"]:
            if not (name.endswith("Array") and method["name"] == "sort"):
                yield from self._function(method)
        for dunder, overloads in record["operators"].items():
            if dunder not in ("__eq__", "__ne__"):
                yield from self._operator(dunder, overloads)
        if record["element"]:
            element = self._returned(record["element"])
            yield "def __len__(self) -> _builtins.int: ..."
            yield f"def __iter__(self) -> _abc.Iterator[{element}]: ..."
            if name.endswith("Array"):
                yield "@_typing.overload"
                yield "def __getitem__(self, key: _builtins.slice) -> _typing.Self: ..."
                yield "@_typing.overload"
            yield f"def __getitem__(self, key: {_ANY}) -> {element}: ..."
            yield f"def __setitem__(self, key: {_ANY}, value: {_ANY}) -> None: ..."
            yield f"def __contains__(self, value: {_ANY}) -> _builtins.bool: ..."
        if name.startswith("Packed"):
            yield "def __bytes__(self) -> _builtins.bytes: ..."
        if name == "Dictionary":
            yield from _DICTIONARY_EXTRAS
        if name.endswith("Array"):
            yield from _SEQUENCE_EXTRAS
        if name == "Signal":
            yield _AWAIT
        if name == "Callable":
            yield f"def __call__(self, *arguments: {_ANY}) -> {_ANY}: ..."

    def _operator(self, dunder: str, overloads: dict[str, str]) -> Iterator[str]:
        for other, result in overloads.items():
            if len(overloads) > 1:
                yield "@_typing.overload"
            operand = "" if other == "Nil" else f", other: {self._returned(other)}"
            yield f"def {dunder}(self{operand}) -> {self._returned(result)}: ..."

    def _class(self, record: Record) -> Iterator[str]:
        yield "..."
        if record["base"] is None:
            yield from _OBJECT_EXTRAS
        yield from self._enums(record["enums"])
        yield from (f"{name}: _builtins.int" for name in record["constants"])
        members = dict.fromkeys(record["signals"], "Signal")
        members |= {each["name"]: self._returned(each["type"]) for each in record["properties"]}
        methods = {method["name"] for method in record["methods"]}
        for name, type_name in members.items():
            if name.isidentifier() and not keyword.iskeyword(name) and name not in methods:
                yield f"{name}: {type_name}"
        for method in record["methods"]:
            yield from self._function(method)
