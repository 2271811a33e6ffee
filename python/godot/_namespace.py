"""Everything that `from godot import NAME` can give."""

import builtins
from typing import Any

from godot import _coroutines, _declare, _objects, _strings, _threads
from godot._api import INDEX, spec
from godot._builtins import builtin_class
from godot._calls import is_utility, utility_function
from godot._classes import engine_class, has_singleton, singleton
from godot._enums import enum_class

_HAND_WRITTEN: dict[str, Any] = {
    "exposed": _declare.exposed,
    "export": _declare.export,
    "signal": _declare.signal,
    "FreedObjectError": _objects.FreedObjectError,
    "WrongThreadError": _threads.WrongThreadError,
    "start_coroutine": _coroutines.start_coroutine,
    "is_instance_valid": _objects.is_instance_valid,
    "StringName": _strings.StringName,
    "GDString": str,
}


def look_up(name: str) -> Any:
    if name == "__all__":
        return _star_names()
    if name in _HAND_WRITTEN:
        return _HAND_WRITTEN[name]
    if name in INDEX["singletons"]:
        return singleton(name)
    if name in INDEX["classes"]:
        return engine_class(name)
    if name in INDEX["builtins"]:
        return builtin_class(name)
    if is_utility(name):
        return utility_function(name)
    for enum in spec("@enums")["enums"]:
        if name == enum["name"]:
            return enum_class(enum)
        if name in enum["values"]:
            return enum["values"][name]
    raise AttributeError(f"Godot has no class, singleton, constant or function {name!r}")


def _star_names() -> list[str]:
    absent = {name for name in INDEX["singletons"] if not has_singleton(name)}
    names = [*_HAND_WRITTEN, *INDEX["classes"], *INDEX["builtins"], *INDEX["utilities"]]
    for enum in spec("@enums")["enums"]:
        names += [enum["name"], *enum["values"]]
    # A star import must not replace Python's own print, min or round.
    return [name for name in names if name not in absent and not hasattr(builtins, name)]
