"""Finds a script file's exposed class, and lists what it offers the engine."""

import importlib
import importlib.util
import sys
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple

from godot import _host
from godot._declare import export, signal

ROOT = "res://python/"
_VARARGS = 0x04
_USAGE_NIL_IS_VARIANT = 131072
_USAGE_GROUP, _USAGE_SUBGROUP = 64, 256

_imported_sources: dict[str, str] = {}


class ScriptError(Exception):
    """A file cannot serve as a script."""


class Method(NamedTuple):
    arguments: tuple[str, ...]
    fewest: int
    most: int


class ScriptClass:
    def __init__(self, cls: Any) -> None:
        self.cls = cls
        self.is_tool: bool = cls._exposed_as_tool
        self.base_type: str = cls._engine_class
        members: dict[str, Any] = {}
        engine_bases = next(base for base in cls.__mro__ if "_is_generated" in vars(base)).__mro__
        for base in reversed(cls.__mro__):
            if base not in engine_bases:
                members |= {k: v for k, v in vars(base).items() if not k.startswith("__")}
        self.exports = {k: v for k, v in members.items() if isinstance(v, export)}
        self.signals = {k: v for k, v in members.items() if isinstance(v, signal)}
        self.properties = {k for k, v in members.items() if isinstance(v, property)}
        self.methods = {
            name: _describe(member)
            for name, member in members.items()
            if isinstance(member, FunctionType | staticmethod | classmethod)
        }

    def property_list(self) -> list[dict[str, Any]]:
        """The exports with no group come first, since a heading lasts until the next one."""
        groups: dict[str, dict[str, list[export[Any]]]] = {"": {}}
        for each in self.exports.values():
            group, _, subgroup = each.group.partition("/")
            groups.setdefault(group, {"": []}).setdefault(subgroup, []).append(each)
        rows = []
        for group, subgroups in groups.items():
            rows += _heading(group, _USAGE_GROUP)
            for subgroup, members in subgroups.items():
                rows += _heading(subgroup, _USAGE_SUBGROUP) + [each.info for each in members]
        return rows

    def default_for_engine(self, name: str) -> Any:
        found = self.exports[name]
        return found.type.for_engine(found.default())

    def method_info(self, name: str) -> dict[str, Any]:
        return _call_info(name, self.methods[name].arguments)

    def signal_info(self, name: str) -> dict[str, Any]:
        return _call_info(name, self.signals[name].arguments)


def _heading(name: str, usage: int) -> list[dict[str, Any]]:
    return [{"name": name, "type": 0, "usage": usage}] if name else []


def _describe(member: Any) -> Method:
    function = getattr(member, "__func__", member)
    code = function.__code__
    names = code.co_varnames[0 if isinstance(member, staticmethod) else 1 : code.co_argcount]
    most = sys.maxsize if code.co_flags & _VARARGS else len(names)
    return Method(names, len(names) - len(function.__defaults__ or ()), most)


def _call_info(name: str, arguments: tuple[str, ...]) -> dict[str, Any]:
    any_value = {"type": 0, "usage": _USAGE_NIL_IS_VARIANT}
    listed = [{"name": argument, **any_value} for argument in arguments]
    return {"name": name, "args": listed, "return": any_value}


def is_script_path(path: str) -> bool:
    return path.startswith(ROOT) and path.endswith(".py")


def real_file(path: str) -> Path:
    return _host.scripts_folder / path.removeprefix(ROOT)


def path_of(cls: type) -> str:
    return ROOT + cls.__module__.replace(".", "/") + ".py"


def read_source(path: str) -> str:
    return real_file(path).read_text(encoding="utf-8-sig", errors="replace")


def import_script(path: str) -> ScriptClass:
    """Imports `res://python/a/b.py` as `a.b`, afresh if the file has changed."""
    name = path.removeprefix(ROOT).removesuffix(".py").replace("/", ".")
    source = read_source(path)
    if _imported_sources.get(name, source) != source:
        sys.modules.pop(name, None)
        # Bytecode is matched by the second, too coarsely for a quick edit.
        Path(importlib.util.cache_from_source(str(real_file(path)))).unlink(missing_ok=True)
    _imported_sources[name] = source
    if name not in sys.modules:
        importlib.invalidate_caches()
    module = importlib.import_module(name)
    found = {
        value
        for value in vars(module).values()
        if isinstance(value, type)
        and value.__module__ == name
        and "_exposed_as_tool" in vars(value)
    }
    if len(found) != 1:
        raise ScriptError(f"{path} must have one @exposed class, and has {len(found)}")
    return ScriptClass(found.pop())
