"""How a value of each engine type crosses between Python and the engine's memory."""

from collections.abc import Callable
from functools import cache, partial
from operator import itemgetter
from typing import Any, NamedTuple

from godot import _strings
from godot._api import INDEX, TYPE_IDS
from godot._ffi import Pointer, address, as_pointer, ffi, gd


class Codec(NamedTuple):
    put: Callable[[Any], Pointer]
    """Value -> memory for the engine to read, valid while the pointer is held."""
    blank: Callable[[], Pointer]
    """Memory for the engine to write a result into."""
    take: Callable[[Pointer], Any]
    """Memory from `blank` -> value, taking it over."""
    peek: Callable[[Pointer], Any]
    """The engine's memory -> a copy of its value."""
    store: Callable[[Pointer, Any], None]
    """Assigns a value to the engine's memory."""


@cache
def codec(type_name: str) -> Codec:
    """The codec for a type as the API names it."""
    # Imported here because each of these modules builds on codecs.
    if type_name == "Variant":
        from godot._variant import VARIANT_CODEC

        return VARIANT_CODEC
    if type_name in INDEX["classes"]:
        from godot._objects import object_codec

        return object_codec(type_name)
    if type_name in _PLAIN:
        return _PLAIN[type_name]
    from godot._builtins import builtin_codec

    return builtin_codec(type_name)


def assignment(type_name: str, put: Callable[[Any], Pointer]) -> Callable[[Pointer, Any], None]:
    """A `store` made of the type's own destructor and copy constructor."""
    destroy = gd.variant_get_ptr_destructor(TYPE_IDS[type_name])
    copy = gd.variant_get_ptr_constructor(TYPE_IDS[type_name], 1)

    def store(target: Pointer, value: Any) -> None:
        source = put(value)
        if destroy:
            destroy(target)
        copy(target, (source,))

    return store


def _scalar(
    c_type: str,
    to_c: Callable[[Any], Any] | None = None,
    from_c: Callable[[Any], Any] | None = None,
) -> Codec:
    pointer_type = ffi.typeof(f"{c_type} *")
    new = partial(ffi.new, pointer_type)

    def put(value: Any) -> Pointer:
        if value is None and to_c is None:  # cffi would take None for "leave it at zero"
            raise TypeError("expected a number, got None")
        return new(to_c(value) if to_c else value)

    take: Callable[[Pointer], Any] = (lambda at: from_c(at[0])) if from_c else itemgetter(0)

    def store(target: Pointer, value: Any) -> None:
        ffi.cast(pointer_type, target)[0] = put(value)[0]

    return Codec(put, new, take, lambda source: take(ffi.cast(pointer_type, source)), store)


def _narrow_integer(lowest: int, limit: int) -> Codec:
    """The engine is passed 64 bits, and would drop those that it has no room for."""
    new = partial(ffi.new, ffi.typeof("int64_t *"))

    def put(value: Any) -> Pointer:
        try:
            if lowest <= value < limit:
                return new(value)
        except TypeError:
            raise TypeError(f"expected an int, got {type(value).__name__}") from None
        raise OverflowError(f"{value} is not between {lowest} and {limit - 1}")

    return _scalar("int64_t")._replace(put=put)


def _text(
    type_name: str,
    put: Callable[[str], Pointer],
    blank: Callable[[], Pointer],
    read: Callable[[Pointer], str],
) -> Codec:
    return Codec(put, blank, read, read, assignment(type_name, put))


_PLAIN = {
    "bool": _scalar("uint8_t", bool, bool),
    "int": _scalar("int64_t"),
    # An argument may have either sign, since -1 is the usual way to write a full mask.
    **{f"int{bits}": _narrow_integer(-(2**bits) // 2, 2**bits) for bits in (8, 16, 32)},
    "byte_element": _narrow_integer(0, 2**8),
    "int32_element": _narrow_integer(-(2**31), 2**31),
    "float": _scalar("double"),
    "pointer": _scalar("void *", as_pointer, address),
    "String": _text("String", _strings.put_string, _strings.blank_string, _strings.read_string),
    "StringName": _text("StringName", _strings.put_name, _strings.blank_name, _strings.read_name),
}
