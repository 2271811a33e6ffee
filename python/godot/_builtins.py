"""Classes for the Variant types that Python lacks: Vector2, Color, Array, Callable and so on."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from godot import _containers
from godot._api import INDEX, TYPE_IDS, Spec, spec
from godot._builtin_base import Builtin
from godot._callables import CallableMethods
from godot._calls import Function, Lazy, compile_call
from godot._codecs import Codec, assignment, codec
from godot._enums import enum_members
from godot._ffi import Pointer, ffi, gd
from godot._main_thread import on_main_thread
from godot._signals import SignalMethods
from godot._strings import put_name
from godot._variant import (
    blank_variant,
    call_with_variants,
    put_variant,
    read_variant,
    variant_type,
)
from godot._write_back import writing_back

_DIVISIONS = ("__truediv__", "__mod__")
_BASES: dict[str, type[Builtin]] = {"Callable": CallableMethods, "Signal": SignalMethods}


class _Constant:
    """Gives a new value each time, so that changing one cannot change `Vector2.ZERO`."""

    def __init__(self, type_name: str, name: str) -> None:
        self._type_id = TYPE_IDS[type_name]
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        variant = blank_variant()
        gd.variant_get_constant_value(self._type_id, put_name(self._name), variant)
        return read_variant(variant)


@cache
def builtin_class(name: str) -> type[Builtin]:
    builtin = spec(name)
    base = _BASES.get(name) or _containers.base_for(name, builtin)
    members: dict[str, Any] = {"__slots__": (), "__module__": "godot", "_variant_type": name}
    members |= _memory_members(name, builtin)
    members |= enum_members(builtin["enums"])
    members |= {constant: _Constant(name, constant) for constant in builtin["constants"]}
    for method in builtin["methods"]:
        members["_" * (method["name"] in base._wrapped) + method["name"]] = Lazy(
            _method, name, method
        )
    for member, type_name in builtin["members"].items():
        members[member] = _member(name, member, type_name)
    for dunder, overloads in builtin["operators"].items():
        members[dunder] = Lazy(_operator, name, dunder, overloads)
    members["__hash__"] = base.__hash__  # defining __eq__ would otherwise remove it
    return type(name, (base,), members)


def _memory_members(name: str, builtin: Spec) -> dict[str, Any]:
    scalars = builtin["scalars"]
    layout = f"{builtin['scalar_type']}[{len(scalars)}]" if scalars else None
    new = partial(ffi.new, ffi.typeof(layout or f"uint64_t[{-(-builtin['size'] // 8)}]"))
    destroy = gd.variant_get_ptr_destructor(TYPE_IDS[name])
    drop = on_main_thread(destroy)
    return {
        "_blank": staticmethod((lambda: ffi.gc(new(), drop)) if destroy else new),
        "_scalar_count": len(scalars) or -1,
    }


def builtin_codec(name: str) -> Codec:
    cls = builtin_class(name)
    copy = gd.variant_get_ptr_constructor(TYPE_IDS[name], 1)

    def put(value: Any) -> Pointer:
        return (value if value.__class__ is cls else cls._convert(value))._memory

    def take(memory: Pointer) -> Builtin:
        value = object.__new__(cls)
        value._memory = memory
        return value

    def peek(source: Pointer) -> Builtin:
        memory = cls._blank()
        copy(memory, (source,))
        return take(memory)

    return Codec(put, cls._blank, take, peek, assignment(name, put))


def _method(type_name: str, method: Spec) -> Any:
    label = f"{type_name}.{method['name']}"
    if method["vararg"]:

        def call(self: Builtin, *arguments: Any) -> Any:
            on_self = partial(gd.variant_call, put_variant(self), put_name(method["name"]))
            return call_with_variants(label, arguments, on_self)

        return call
    pointer = gd.variant_get_ptr_builtin_method(
        TYPE_IDS[type_name], put_name(method["name"]), method["hash"]
    )
    base = "_NULL" if method["static"] else "self._memory"
    line = f"_call({base}, {{argv}}, {{result}}, {len(method['arguments'])})"
    # A method that calls back into a script must not keep other threads waiting on it.
    calls_back = any(argument[1] == "Callable" for argument in method["arguments"])
    if type_name.endswith(("Array", "Dictionary")) and not calls_back:
        line = f"with _lock: {line}"
    scope = {"_call": pointer, "_lock": _containers.lock}
    function = compile_call(label, method, line, scope, bound=not method["static"])
    if type_name.startswith("Packed") and method["name"].startswith(_containers.CHANGING_METHODS):
        return writing_back(function, "method")
    return staticmethod(function) if method["static"] else function


def _member(type_name: str, member: str, member_type: str) -> property:
    scalars = spec(type_name)["scalars"]
    if member in scalars:
        index = scalars.index(member)
        return property(
            lambda self: self._memory[index],
            writing_back(lambda self, value: self._memory.__setitem__(index, value), "attribute"),
        )
    getter = gd.variant_get_ptr_getter(TYPE_IDS[type_name], put_name(member))
    setter = gd.variant_get_ptr_setter(TYPE_IDS[type_name], put_name(member))

    def get(self: Builtin) -> Any:
        result = codec(member_type).blank()
        getter(self._memory, result)
        value = codec(member_type).take(result)
        if has_members:
            value._origin = store, self, None
        return value

    def store(self: Builtin, _key: None, value: Any) -> None:
        setter(self._memory, codec(member_type).put(value))

    has_members = member_type in INDEX["builtins"]
    return property(get, writing_back(lambda self, value: store(self, None, value), "attribute"))


def _operator(type_name: str, dunder: str, overloads: dict[str, str]) -> Function:
    """`overloads` maps the other operand's type (Nil if there is none) to the result's."""
    operator_id, reflected = INDEX["operators"][dunder]
    unary = "Nil" in overloads
    divides_integers = spec(type_name)["scalar_type"] == "int32_t" and dunder in _DIVISIONS

    @cache
    def overload(other_type: str) -> tuple[Function, Callable[[Any], Pointer], Codec]:
        ids = TYPE_IDS[type_name], TYPE_IDS[other_type]
        evaluate = gd.variant_get_ptr_operator_evaluator(
            operator_id, *(reversed(ids) if reflected else ids)
        )
        put = (lambda _none: ffi.NULL) if unary else codec(other_type).put
        return evaluate, put, codec(overloads[other_type])

    def apply(self: Builtin, other: Any = None) -> Any:
        other_type = variant_type(other.__class__)
        if other_type not in overloads:
            return self._operate_with_other_type(dunder, other)
        # The engine does not check, and the processor would kill the game.
        if divides_integers and 0 in getattr(other, "_memory", (other,)):
            raise ZeroDivisionError(f"{type_name} division by zero")
        evaluate, put, returns = overload(other_type)
        operands = self._memory, put(other)
        result = returns.blank()
        evaluate(*(reversed(operands) if reflected else operands), result)
        return returns.take(result)

    return apply
