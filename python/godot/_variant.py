"""Any Python value to a Variant, and back."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from godot._api import TYPE_IDS, VARIANT_TYPES
from godot._codecs import Codec, codec
from godot._ffi import NULL, Pointer, ffi, gd
from godot._main_thread import on_main_thread
from godot._strings import StringName, blank_string, read_string

_VARIANT = ffi.typeof("uint64_t[3]")
_CALL_ERROR = ffi.typeof("GDExtensionCallError *")
_NOTHING_TO_RELEASE = "bool", "int", "float", "Vector2", "Vector2i", "Vector4", "Rect2", "Color"
# A Variant begins with its type, and a float lies eight bytes in. Reading them saves two calls.
_TYPES, _DOUBLES = ffi.typeof("uint32_t *"), ffi.typeof("double *")
_A_FLOAT = (TYPE_IDS["float"],)
_destroy = gd.variant_destroy
_drop = on_main_thread(_destroy)

# Order matters: bool is an int, and a StringName is a str.
_PYTHON_TYPES: tuple[tuple[type | tuple[type, ...], str], ...] = (
    (type(None), "Nil"),
    (bool, "bool"),
    (int, "int"),
    (float, "float"),
    (StringName, "StringName"),
    (str, "String"),
    ((bytes, bytearray), "PackedByteArray"),
    (Mapping, "Dictionary"),
    ((list, tuple, range), "Array"),
)


@lru_cache(maxsize=1024)
def variant_type(python_type: type) -> str | None:
    """The Variant type that values of a Python type become, if any."""
    own: str | None = getattr(python_type, "_variant_type", None)
    if own:
        return own
    for candidate, type_name in _PYTHON_TYPES:
        if issubclass(python_type, candidate):
            return type_name
    return "Callable" if any("__call__" in vars(base) for base in python_type.__mro__) else None


def blank_variant() -> Pointer:
    return ffi.gc(ffi.new(_VARIANT), _drop)


@lru_cache(maxsize=1024)
def _writer(python_type: type) -> tuple[Callable[[], Pointer], Pointer, Callable[[Any], Pointer]]:
    name = variant_type(python_type)
    if name is None:
        raise TypeError(f"Godot has no type for a Python {python_type.__name__}")
    # Arranging for a Variant's release is most of its cost.
    blank = partial(ffi.new, _VARIANT) if name in _NOTHING_TO_RELEASE else blank_variant
    return blank, gd.get_variant_from_type_constructor(TYPE_IDS[name]), codec(name).put


def put_variant(value: Any) -> Pointer:
    if value.__class__ is float:  # Most of what a frame sends, such as the time to a shader.
        variant = ffi.new(_VARIANT, _A_FLOAT)
        ffi.cast(_DOUBLES, variant)[1] = value
        return variant
    if value is None:
        return ffi.new(_VARIANT)
    blank, construct, put = _writer(value.__class__)
    variant = blank()
    construct(variant, put(value))
    return variant


@cache
def _reader(type_id: int) -> Callable[[Pointer], Any]:
    type_name = VARIANT_TYPES[type_id]
    if type_name == "Nil":
        return lambda _variant: None
    if type_name == "float":
        return lambda variant: ffi.cast(_DOUBLES, variant)[1]
    if type_name == "Object":
        from godot._objects import object_with_id

        # By id, because the Variant may point at a freed object.
        return lambda variant: object_with_id(gd.variant_get_object_instance_id(variant))
    extract = gd.get_variant_to_type_constructor(type_id)
    _, blank, take, _, _ = codec(type_name)

    def read(variant: Pointer) -> Any:
        memory = blank()
        extract(memory, variant)
        return take(memory)

    return (lambda variant: StringName(read(variant))) if type_name == "StringName" else read


def read_variant(variant: Pointer) -> Any:
    return _reader(ffi.cast(_TYPES, variant)[0])(variant)


def store_variant(target: Pointer, value: Any) -> None:
    source = put_variant(value)
    _destroy(target)
    gd.variant_new_copy(target, source)


def stringify(value: Any) -> str:
    string = blank_string()
    gd.variant_stringify(put_variant(value), string)
    return read_string(string)


def call_with_variants(
    label: str, arguments: Sequence[Any], call: Callable[[Pointer, int, Pointer, Pointer], None]
) -> Any:
    """Runs `call(argv, argc, result, error)`, raising what the engine puts in `error`."""
    variants = [put_variant(argument) for argument in arguments]
    result = blank_variant()
    error = ffi.new(_CALL_ERROR)
    call(variants or NULL, len(variants), result, error)
    if error.error:
        raise TypeError(f"{label}: {_explain(error)}")
    return read_variant(result)


def _explain(error: Pointer) -> str:
    problem = ffi.string(ffi.cast("GDExtensionCallErrorType", error.error))
    if problem.endswith("INVALID_ARGUMENT"):
        return f"argument {error.argument + 1} must be {VARIANT_TYPES[error.expected]}"
    if problem.endswith("ARGUMENTS"):
        return f"wrong number of arguments, expected {error.expected}"
    if problem.endswith("INSTANCE_IS_NULL"):
        return "its object is missing or freed"
    return "nothing by that name takes these arguments"


VARIANT_CODEC = Codec(put_variant, blank_variant, read_variant, read_variant, store_variant)
