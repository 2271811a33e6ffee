"""The engine's side of a Python object attached to a node or resource."""

import weakref
from functools import cache
from types import CoroutineType
from typing import Any

from godot import _references
from godot._builtins import builtin_class
from godot._coroutines import result_for_engine
from godot._ffi import Pointer, address, as_pointer, callback, ffi, gd
from godot._objects import ObjectBase, live_pointer, new_handle, scripted
from godot._script_class import ScriptClass
from godot._strings import put_name, put_string, read_name
from godot._variant import read_variant, store_variant

_NO_SUCH_METHOD = ffi.integer_const("GDEXTENSION_CALL_ERROR_INVALID_METHOD")
_TOO_MANY = ffi.integer_const("GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS")
_TOO_FEW = ffi.integer_const("GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS")

instances: dict[int, "Instance"] = {}
"""By the owner's instance id, which is also the key that callbacks get."""


class Instance:
    """Keeps the Python object alive for as long as the engine can reach it.

    The Python object of a RefCounted owns one reference. When that is the only one left, it is
    held weakly, so the pair dies as soon as Python lets go too.
    """

    def __init__(
        self, script: ObjectBase, kind: ScriptClass, owner: Pointer, language: Pointer
    ) -> None:
        self.script = script
        self.kind = kind
        self.owner = owner
        self.language = language
        self.held: Any = new_handle(kind.cls, owner)
        self.find: weakref.ref[Any] = weakref.ref(self.held)
        self.owner_id: int = self.held._id
        instances[self.owner_id] = self
        scripted[self.owner_id] = self.find

    def hand_over(self) -> Pointer:
        """The engine's ScriptInstance for this one."""
        # Nodes get notifications every frame, so those cross only if the script wants them.
        listens = "_notification" in self.kind.methods or self.kind.is_tool
        return gd.script_instance_create3(_table(listens), as_pointer(self.owner_id))

    def discard(self) -> None:
        del instances[self.owner_id], scripted[self.owner_id]


def _find(key: Pointer) -> tuple[ScriptClass, Any]:
    instance = instances[address(key)]
    return instance.kind, instance.find()


def _is_attribute(kind: ScriptClass, target: Any, name: str) -> bool:
    if name in kind.exports:
        return True
    return not name.startswith("_") and (name in kind.properties or name in vars(target))


@callback("GDExtensionScriptInstanceSet")
def _set(key: Pointer, name_pointer: Pointer, value: Pointer) -> bool:
    kind, target = _find(key)
    name = read_name(name_pointer)
    if target is None or not _is_attribute(kind, target, name):
        return False
    setattr(target, name, read_variant(value))
    return True


@callback("GDExtensionScriptInstanceGet")
def _get(key: Pointer, name_pointer: Pointer, result: Pointer) -> bool:
    kind, target = _find(key)
    name = read_name(name_pointer)
    if target is None:
        return False
    if name in kind.exports:
        store_variant(result, kind.exports[name].type.for_engine(getattr(target, name)))
    elif name in kind.signals or _is_attribute(kind, target, name):
        store_variant(result, getattr(target, name))
    elif name in kind.methods:
        store_variant(result, builtin_class("Callable")(target, name))
    else:
        return False
    return True


@callback("GDExtensionScriptInstanceCall")
def _call(
    key: Pointer, name_pointer: Pointer, argv: Pointer, argc: int, result: Pointer, error: Pointer
) -> None:
    kind, target = _find(key)
    name = read_name(name_pointer)
    method = kind.methods.get(name)
    if method is None or target is None:
        error.error = _NO_SUCH_METHOD
    elif argc > method.most:
        error.error, error.expected = _TOO_MANY, method.most
    elif argc < method.fewest:
        error.error, error.expected = _TOO_FEW, method.fewest
    else:
        error.error = 0
        value = getattr(target, name)(*[read_variant(argv[index]) for index in range(argc)])
        if value is not None:
            is_async = value.__class__ is CoroutineType
            store_variant(result, result_for_engine(value) if is_async else value)


@callback("GDExtensionScriptInstanceNotification2")
def _notify(key: Pointer, what: int, _reversed: bool) -> None:
    kind, target = _find(key)
    if target is not None and "_notification" in kind.methods:
        target._notification(what)


@callback("GDExtensionScriptInstanceHasMethod")
def _has_method(key: Pointer, name: Pointer) -> bool:
    return read_name(name) in _find(key)[0].methods


@callback("GDExtensionScriptInstanceGetPropertyType")
def _property_type(key: Pointer, name: Pointer, is_valid: Pointer) -> int:
    found = _find(key)[0].exports.get(read_name(name))
    if is_valid:
        is_valid[0] = found is not None
    return int(found.info["type"]) if found else 0


def _property_fields(info: dict[str, Any], kept: list[Pointer]) -> dict[str, Any]:
    texts = {
        "name": put_name(info.get("name", "")),
        "class_name": put_name(info.get("class_name", "")),
        "hint_string": put_string(info.get("hint_string", "")),
    }
    kept += texts.values()
    return {"type": info["type"], "hint": info.get("hint", 0), "usage": info["usage"], **texts}


# The memory behind each list that the engine is reading, until it hands the list back.
_lent: dict[int, list[Pointer]] = {}


def _lend(c_type: str, rows: list[dict[str, Any]], kept: list[Pointer], count: Pointer) -> Pointer:
    array = ffi.new(f"{c_type}[]", [*rows, {}])
    _lent[address(array)] = [array, *kept]
    count[0] = len(rows)
    return array


def _take_back(_key: Pointer, array: Pointer, _count: int) -> None:
    _lent.pop(address(array), None)


@callback("GDExtensionScriptInstanceGetPropertyList")
def _property_list(key: Pointer, count: Pointer) -> Pointer:
    kept: list[Pointer] = []
    rows = [_property_fields(each, kept) for each in _find(key)[0].property_list()]
    return _lend("GDExtensionPropertyInfo", rows, kept, count)


@callback("GDExtensionScriptInstanceGetMethodList")
def _method_list(key: Pointer, count: Pointer) -> Pointer:
    kind = _find(key)[0]
    kept: list[Pointer] = []
    rows = []
    for info in map(kind.method_info, kind.methods):
        fields = [_property_fields(argument, kept) for argument in info["args"]]
        name, arguments = put_name(info["name"]), ffi.new("GDExtensionPropertyInfo[]", fields)
        kept += name, arguments
        row = {"name": name, "return_value": _property_fields(info["return"], kept), "flags": 1}
        rows.append(row | {"argument_count": len(fields), "arguments": arguments})
    return _lend("GDExtensionMethodInfo", rows, kept, count)


@callback("GDExtensionScriptInstanceToString")
def _to_string(key: Pointer, is_valid: Pointer, result: Pointer) -> None:
    kind, target = _find(key)
    is_valid[0] = target is not None and kind.cls.__str__ is not object.__str__
    if is_valid[0]:
        gd.string_operator_plus_eq_string(result, put_string(str(target)))


@callback("GDExtensionScriptInstanceRefCountIncremented")
def _referenced(key: Pointer) -> None:
    instance = instances[address(key)]
    instance.held = instance.find()


@callback("GDExtensionScriptInstanceRefCountDecremented")
def _unreferenced(key: Pointer) -> bool:
    instance = instances[address(key)]
    if _references.count(instance.owner) == 0:
        return True
    held, instance.held = instance.held, None
    # The engine is still inside the object, which therefore must not die just yet.
    _references.drop_soon(held)
    return False


@callback("GDExtensionScriptInstanceGetOwner")
def _owner(key: Pointer) -> Pointer:
    return instances[address(key)].owner


@callback("GDExtensionScriptInstanceGetScript")
def _script(key: Pointer) -> Pointer:
    return live_pointer(instances[address(key)].script)


@callback("GDExtensionScriptInstanceGetLanguage")
def _language(key: Pointer) -> Pointer:
    return instances[address(key)].language


@callback("GDExtensionScriptInstanceFree")
def _free(key: Pointer) -> None:
    instances[address(key)].discard()


_FUNCTIONS = {
    "set_func": _set,
    "get_func": _get,
    "call_func": _call,
    "has_method_func": _has_method,
    "get_property_type_func": _property_type,
    "get_property_list_func": _property_list,
    "free_property_list_func": callback("GDExtensionScriptInstanceFreePropertyList2")(_take_back),
    "get_method_list_func": _method_list,
    "free_method_list_func": callback("GDExtensionScriptInstanceFreeMethodList2")(_take_back),
    "to_string_func": _to_string,
    "refcount_incremented_func": _referenced,
    "refcount_decremented_func": _unreferenced,
    "get_owner_func": _owner,
    "get_script_func": _script,
    "get_language_func": _language,
    "free_func": _free,
}


@cache
def _table(with_notifications: bool) -> Pointer:
    notifications = {"notification_func": _notify} if with_notifications else {}
    return ffi.new("GDExtensionScriptInstanceInfo3 *", _FUNCTIONS | notifications)
