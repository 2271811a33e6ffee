"""Lets any Python callable be a Godot Callable, and any Callable be called from Python."""

import gc
import weakref
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from threading import get_ident
from types import CoroutineType
from typing import Any, Self

from godot import _references
from godot._builtin_base import Builtin
from godot._codecs import codec
from godot._coroutines import result_for_engine
from godot._ffi import TOKEN, Pointer, address, as_pointer, callback, ffi, gd
from godot._main_thread import MAIN_THREAD
from godot._objects import ObjectBase, live_pointer, object_with_id
from godot._strings import put_string
from godot._variant import read_variant, store_variant

Target = tuple[Callable[..., Any], int]
"""A function, and the id of the engine object that it is a method of (0 for none).

Holding the id and not the object lets a connected object be freed, which also disconnects it.
"""
_OLDEST_GENERATION = 2
_NO_OBJECT = 1
_GONE: Target = (lambda *_: None), _NO_OBJECT


class _Targets(dict[int, Target]):
    def __missing__(self, key: int) -> Target:
        for find in _lenders:
            emitter = find()
            if emitter is not None and key in emitter._listeners:
                target: Target = emitter._listeners[key]
                return target
        return _GONE


_targets = _Targets()
_counted_emitters: dict[int, int] = {}
"""By the key of a function that is connected to a RefCounted, that object's id."""
_lenders: list[weakref.ref[Any]] = []
_keys = count(1)


class CallableMethods(Builtin):
    __slots__ = ()
    call: Any  # supplied by the generated class

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        if len(arguments) == 1 and callable(arguments[0]) and not isinstance(arguments[0], Builtin):
            self._memory = type(self)._blank()
            _wrap(arguments[0], self._memory)
        else:
            super().__init__(*arguments, **keywords)

    @classmethod
    def _convert(cls, value: Any) -> Self:
        if not callable(value):
            raise TypeError(f"expected a callable, got {type(value).__name__}")
        return cls(value)

    def __call__(self, *arguments: Any) -> Any:
        return self.call(*arguments)


def _wrap(function: Any, memory: Pointer) -> int:
    owner = getattr(function, "__self__", None)
    is_method = isinstance(owner, ObjectBase) and hasattr(function, "__func__")
    key = next(_keys)
    _targets[key] = (function.__func__, function.__self__._id) if is_method else (function, 0)
    info = ffi.new("GDExtensionCallableCustomInfo2 *", _FUNCTIONS)
    info.callable_userdata = as_pointer(key)
    info.object_id = _targets[key][1]
    gd.callable_custom_create2(memory, info)
    return key


def for_emitter(function: Any, emitter_id: int) -> Any:
    """What to connect, so that a function that refers to its own emitter does not leak both."""
    if not _references.is_counted(emitter_id) or isinstance(function, Builtin):
        return function
    if not callable(function):
        raise TypeError(f"expected a callable, got {type(function).__name__}")
    memory = codec("Callable").blank()
    _counted_emitters[_wrap(function, memory)] = emitter_id
    return codec("Callable").take(memory)


def _show_cycles_to_collector(phase: str, info: dict[str, int]) -> None:
    """The collector cannot see that an emitter holds its listeners, since the engine does.

    So for the length of a full collection, each RefCounted that only Python holds is given its
    listeners in place of `_targets`. If they only hold each other, both are collected.
    """
    if info["generation"] != _OLDEST_GENERATION or get_ident() != MAIN_THREAD:
        return
    if phase == "stop":
        for emitter in [find() for find in _lenders]:
            if emitter is not None:
                listeners = emitter._listeners
                _targets.update({k: v for k, v in listeners.items() if k in _counted_emitters})
                del emitter._listeners
        _lenders.clear()
        return
    keys_by_emitter: dict[int, list[int]] = {}
    for key, emitter_id in list(_counted_emitters.items()):
        keys_by_emitter.setdefault(emitter_id, []).append(key)
    for emitter_id, keys in keys_by_emitter.items():
        emitter = object_with_id(emitter_id)
        if emitter is not None and _references.count(live_pointer(emitter)) == 1:
            object.__setattr__(emitter, "_listeners", {key: _targets[key] for key in keys})
            _lenders.append(weakref.ref(emitter))
            for key in keys:
                _targets.pop(key, None)


def watch_collections() -> None:
    gc.callbacks.append(_show_cycles_to_collector)


def stop_watching_collections() -> None:
    gc.callbacks.remove(_show_cycles_to_collector)


def forget_methods_of(owner_id: int) -> None:
    """Makes the Callables invalid that were made from an object's Python methods."""
    for key, target in list(_targets.items()):
        if target[1] == owner_id:
            _targets[key] = _GONE


@callback("GDExtensionCallableCustomCall")
def _call(key: Pointer, argv: Pointer, argc: int, result: Pointer, error: Pointer) -> None:
    error.error = 0
    function, owner_id = _targets[address(key)]
    arguments = [read_variant(argv[index]) for index in range(argc)]
    if owner_id:
        owner = object_with_id(owner_id)
        if owner is None:
            error.error = ffi.integer_const("GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL")
            return
        arguments.insert(0, owner)
    value = function(*arguments)
    if value.__class__ is CoroutineType:
        value = result_for_engine(value)
    # A lambda on a signal often returns something by accident.
    with suppress(TypeError):
        if value is not None:
            store_variant(result, value)


@callback("GDExtensionCallableCustomIsValid")
def _is_valid(key: Pointer) -> bool:
    owner_id = _targets[address(key)][1]
    return not owner_id or bool(gd.object_get_instance_from_id(owner_id))


@callback("GDExtensionCallableCustomFree")
def _free(key: Pointer) -> None:
    _counted_emitters.pop(address(key), None)
    _targets.pop(address(key), None)


@callback("GDExtensionCallableCustomHash")
def _hash(key: Pointer) -> int:
    try:
        return hash(_targets[address(key)]) & 0xFFFFFFFF
    except TypeError:
        return 0  # unhashable callables still compare by equality


@callback("GDExtensionCallableCustomEqual")
def _equal(left: Pointer, right: Pointer) -> bool:
    return _targets[address(left)] == _targets[address(right)]


@callback("GDExtensionCallableCustomToString")
def _to_string(key: Pointer, is_valid: Pointer, result: Pointer) -> None:
    function = _targets[address(key)][0]
    name = getattr(function, "__qualname__", None) or repr(function)
    gd.string_operator_plus_eq_string(result, put_string(name))
    is_valid[0] = True


_FUNCTIONS = {
    "token": TOKEN,
    "call_func": _call,
    "is_valid_func": _is_valid,
    "free_func": _free,
    "hash_func": _hash,
    "equal_func": _equal,
    "to_string_func": _to_string,
}
