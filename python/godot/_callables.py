"""Lets any Python callable be a Godot Callable, and any Callable be called from Python."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Self

from godot._builtin_base import Builtin
from godot._ffi import TOKEN, Pointer, address, as_pointer, callback, ffi, gd
from godot._objects import ObjectBase, object_with_id
from godot._strings import put_string
from godot._variant import read_variant, store_variant

# A function, and the id of the engine object that it is a method of (0 for none). Holding the
# id and not the object lets a connected object be freed, which also disconnects it.
_targets: dict[int, tuple[Callable[..., Any], int]] = {}
_keys = count(1)


class CallableMethods(Builtin):
    __slots__ = ()
    call: Any  # supplied by the generated class

    def __init__(self, *arguments: Any) -> None:
        if len(arguments) == 1 and callable(arguments[0]) and not isinstance(arguments[0], Builtin):
            self._memory = type(self)._blank()
            _wrap(arguments[0], self._memory)
        else:
            super().__init__(*arguments)

    @classmethod
    def _convert(cls, value: Any) -> Self:
        if not callable(value):
            raise TypeError(f"expected a callable, got {type(value).__name__}")
        return cls(value)

    def __call__(self, *arguments: Any) -> Any:
        return self.call(*arguments)


def _wrap(function: Any, memory: Pointer) -> None:
    owner = getattr(function, "__self__", None)
    is_method = isinstance(owner, ObjectBase) and hasattr(function, "__func__")
    key = next(_keys)
    _targets[key] = (function.__func__, function.__self__._id) if is_method else (function, 0)
    info = ffi.new("GDExtensionCallableCustomInfo2 *", _FUNCTIONS)
    info.callable_userdata = as_pointer(key)
    info.object_id = _targets[key][1]
    gd.callable_custom_create2(memory, info)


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
    del _targets[address(key)]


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
