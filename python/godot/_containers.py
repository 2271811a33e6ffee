"""Python's container protocols for Array, Dictionary, the packed arrays and the vectors."""

from collections.abc import Iterator, Mapping
from functools import cache
from operator import index as as_index
from typing import Any, Self

from godot._api import TYPE_IDS, Spec, spec
from godot._builtin_base import Builtin
from godot._codecs import codec
from godot._ffi import Pointer, ffi, gd
from godot._variant import read_variant

# Each packed array that is a plain row of numbers: its `memoryview` format, and its C name.
_BUFFERS = {
    "PackedByteArray": ("B", "packed_byte_array"),
    "PackedInt32Array": ("i", "packed_int32_array"),
    "PackedInt64Array": ("q", "packed_int64_array"),
    "PackedFloat32Array": ("f", "packed_float32_array"),
    "PackedFloat64Array": ("d", "packed_float64_array"),
}


def base_for(name: str, builtin: Spec) -> type[Builtin]:
    if name in _BUFFERS:
        return _PackedNumbers
    if name.startswith("Packed"):
        return _Sequence
    named = {"Array": _Array, "Dictionary": _Dictionary}
    return named.get(name) or (_Indexed if builtin["element"] else Builtin)


@cache
def _default_constructor(type_name: str) -> Pointer:
    return gd.variant_get_ptr_constructor(TYPE_IDS[type_name], 0)


def _empty(cls: type[Builtin]) -> Pointer:
    memory = cls._blank()
    _default_constructor(cls._variant_type)(memory, ffi.NULL)
    return memory


class _Indexed(Builtin):
    __slots__ = ()

    def __len__(self) -> int:
        length: int = spec(self._variant_type)["length"]
        return length

    def _checked(self, index: int) -> int:
        length = len(self)
        if not -length <= as_index(index) < length:
            raise IndexError(f"{self._variant_type} index {index} out of range")
        return index % length

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self[each] for each in range(*index.indices(len(self)))]
        element = codec(spec(self._variant_type)["element"])
        result = element.blank()
        getter = gd.variant_get_ptr_indexed_getter(TYPE_IDS[self._variant_type])
        getter(self._memory, self._checked(index), result)
        return element.take(result)

    def __setitem__(self, index: int, value: Any) -> None:
        element = codec(spec(self._variant_type)["element"])
        setter = gd.variant_get_ptr_indexed_setter(TYPE_IDS[self._variant_type])
        setter(self._memory, self._checked(index), element.put(value))

    def __iter__(self) -> Iterator[Any]:
        if self._scalar_count > 0:
            return iter(list(self._memory))
        return (self[index] for index in range(len(self)))


class _Sequence(_Indexed):
    __slots__ = ()
    __hash__ = None  # type: ignore[assignment]
    # Supplied by the generated class.
    size: Any
    append: Any
    remove_at: Any

    def __init__(self, *arguments: Any) -> None:
        if len(arguments) != 1 or isinstance(arguments[0], Builtin):
            super().__init__(*arguments)
            return
        self._memory = _empty(type(self))
        for value in arguments[0]:
            self.append(value)

    @classmethod
    def _convert(cls, value: Any) -> Self:
        is_row = isinstance(value, list | tuple | range)
        return cls(value) if is_row else super()._convert(value)

    def __len__(self) -> int:
        return int(self.size())

    def __delitem__(self, index: int) -> None:
        self.remove_at(self._checked(index))


class _Array(_Sequence):
    __slots__ = ()

    def __iter__(self) -> Iterator[Any]:
        index = 0
        while index < self.size():
            yield read_variant(gd.array_operator_index_const(self._memory, index))
            index += 1

    def __deepcopy__(self, _memo: object) -> Any:
        return self.duplicate(True)  # type: ignore[attr-defined]


class _PackedNumbers(_Sequence):
    """Also fills from, and empties to, a Python buffer in one copy."""

    __slots__ = ()
    resize: Any

    def __init__(self, *arguments: Any) -> None:
        view = self._matching_buffer(arguments[0]) if len(arguments) == 1 else None
        if view is None:
            super().__init__(*arguments)
            return
        self._memory = _empty(type(self))
        if view.nbytes:
            self.resize(view.nbytes // view.itemsize)
            ffi.memmove(self._start(), view, view.nbytes)

    @classmethod
    def _matching_buffer(cls, value: Any) -> memoryview | None:
        try:
            view = memoryview(value)
        except TypeError:
            return None
        return view if view.format == _BUFFERS[cls._variant_type][0] else None

    @classmethod
    def _convert(cls, value: Any) -> Self:
        return super()._convert(value) if cls._matching_buffer(value) is None else cls(value)

    def _start(self) -> Pointer:
        return getattr(gd, _BUFFERS[self._variant_type][1] + "_operator_index")(self._memory, 0)

    def __bytes__(self) -> bytes:
        if not self.size():
            return b""
        start = self._start()
        return bytes(ffi.buffer(start, self.size() * ffi.sizeof(ffi.typeof(start).item)))


class _Dictionary(Builtin):
    __slots__ = ()
    __hash__ = None  # type: ignore[assignment]
    # Supplied by the generated class.
    size: Any
    has: Any
    get: Any
    set: Any
    erase: Any
    keys: Any
    values: Any
    duplicate: Any

    def __init__(self, *arguments: Any) -> None:
        if len(arguments) != 1 or not isinstance(arguments[0], Mapping):
            super().__init__(*arguments)
            return
        self._memory = _empty(type(self))
        for key, value in arguments[0].items():
            self[key] = value

    def __len__(self) -> int:
        return int(self.size())

    def __contains__(self, key: Any) -> bool:
        return bool(self.has(key))

    def __getitem__(self, key: Any) -> Any:
        if not self.has(key):
            raise KeyError(key)
        return self.get(key)

    def __setitem__(self, key: Any, value: Any) -> None:
        if not self.set(key, value):
            raise TypeError(f"this Dictionary does not take {key!r}: {value!r}")

    def __delitem__(self, key: Any) -> None:
        if not self.erase(key):
            raise KeyError(key)

    def __iter__(self) -> Iterator[Any]:
        yield from self.keys()

    def __deepcopy__(self, _memo: object) -> Any:
        return self.duplicate(True)

    def items(self) -> list[tuple[Any, Any]]:
        return list(zip(self.keys(), self.values(), strict=True))
