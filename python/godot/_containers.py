"""Python's container protocols for Array, Dictionary, the packed arrays and the vectors."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, MutableSequence
from functools import cache
from operator import index as as_index
from threading import RLock
from typing import Any, Self

from godot._api import TYPE_IDS, Spec, spec
from godot._builtin_base import Builtin
from godot._codecs import Codec, codec
from godot._ffi import Pointer, ffi, gd
from godot._strings import put_name
from godot._variant import read_variant
from godot._write_back import writing_back

lock = RLock()
"""Held in each operation on a container: threads may share one, and the engine does not check."""
CHANGING_METHODS = (
    *("append", "push_back", "remove_at", "erase", "set", "fill", "resize", "clear", "reverse"),
    *("encode_", "bswap"),
)
"""How the names begin of the engine's methods that change a packed array."""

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
        return _Packed
    named = {"Array": _Array, "Dictionary": _Dictionary}
    return named.get(name) or (_Vector if builtin["element"] else Builtin)


@cache
def _default_constructor(type_name: str) -> Pointer:
    return gd.variant_get_ptr_constructor(TYPE_IDS[type_name], 0)


def _empty(cls: type[Builtin]) -> Pointer:
    memory = cls._blank()
    _default_constructor(cls._variant_type)(memory, ffi.NULL)
    return memory


@cache
def _indexing(type_name: str) -> tuple[Codec, Pointer, Pointer]:
    type_id = TYPE_IDS[type_name]
    return (
        codec(spec(type_name)["element"]),
        gd.variant_get_ptr_indexed_getter(type_id),
        gd.variant_get_ptr_indexed_setter(type_id),
    )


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

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return self._sliced(index)
        element, getter, _ = _indexing(self._variant_type)
        result = element.blank()
        with lock:
            getter(self._memory, self._checked(index), result)
        value = element.take(result)
        if isinstance(value, Builtin) and value._is_copied:
            value._origin = _Indexed._store, self, index
        return value

    def _sliced(self, part: slice) -> Any:
        return [self[each] for each in range(len(self))[part]]

    def _store(self, index: int, value: Any) -> None:
        element, _, setter = _indexing(self._variant_type)
        with lock:
            setter(self._memory, self._checked(index), element.put(value))

    def __iter__(self) -> Iterator[Any]:
        if self._scalar_count > 0:
            return iter(list(self._memory))
        return (self[index] for index in range(len(self)))


class _Vector(_Indexed):
    __slots__ = ()
    __setitem__ = writing_back(_Indexed._store, "item")


class _Sequence(_Indexed, MutableSequence[Any]):
    __slots__ = ()
    __hash__ = None  # type: ignore[assignment]
    _wrapped = ("insert", "sort")
    # Supplied by the generated class.
    size: Any
    remove_at: Any
    append_array: Any
    duplicate: Any
    _insert: Any
    _sort: Any

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        if keywords or len(arguments) != 1 or isinstance(arguments[0], Builtin):
            super().__init__(*arguments, **keywords)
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

    def _with_values(self, values: Iterable[Any]) -> Self:
        """A new one of the same type, which for a typed Array includes its elements' type."""
        other: Self = self.slice(0, 0)  # type: ignore[attr-defined]
        other.extend(values)
        return other

    def _sliced(self, part: slice) -> Self:
        return self._with_values(super()._sliced(part))

    def _replace_all(self, values: list[Any]) -> None:
        replacement = self._with_values(values)  # first, so that a bad value changes nothing
        with lock:
            self.clear()
            self.append_array(replacement)

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(index, slice):
            values = list(self)
            values[index] = value
            self._replace_all(values)
        else:
            self._store(index, value)

    def __delitem__(self, index: Any) -> None:
        with lock:
            indices = range(len(self))[index] if isinstance(index, slice) else [index]
            for each in sorted(indices, reverse=True):
                self.remove_at(self._checked(each))

    def insert(self, *arguments: Any, **keywords: Any) -> Any:
        """As a list's, where an index past either end means that end."""
        if len(arguments) != 2:
            return self._insert(*arguments, **keywords)
        with lock:
            return self._insert(len(range(len(self))[: arguments[0]]), arguments[1])

    def pop(self, index: int = -1) -> Any:
        with lock:
            value = self[index]
            del self[index]
        if isinstance(value, Builtin) and value._is_copied:
            del value._origin
        return value

    def sort(self, *, key: Callable[[Any], Any] | None = None, reverse: bool = False) -> None:
        if key is None and not reverse:
            self._sort()
        else:
            self._replace_all(sorted(self, key=key, reverse=reverse))

    def copy(self) -> Any:
        return self.duplicate()

    def __mul__(self, times: int) -> Self:
        return self._with_values(list(self) * times)

    __rmul__ = __mul__

    def __imul__(self, times: int) -> Self:
        self._replace_all(list(self) * times)
        return self

    def __radd__(self, other: Any) -> Any:
        return [*other, *self] if isinstance(other, list) else NotImplemented


class _Array(_Sequence):
    __slots__ = ()
    _is_copied = False

    def __iter__(self) -> Iterator[Any]:
        index = 0
        while True:
            with lock:
                if index >= self.size():
                    return
                value = read_variant(gd.array_operator_index_const(self._memory, index))
            yield value
            index += 1

    def __deepcopy__(self, _memo: object) -> Any:
        return self.duplicate(True)


class _Packed(_Sequence):
    __slots__ = ()
    __setitem__ = writing_back(_Sequence.__setitem__, "item")
    __delitem__ = writing_back(_Sequence.__delitem__, "item")
    insert = writing_back(_Sequence.insert, "method")
    extend = writing_back(_Sequence.extend, "method")
    remove = writing_back(_Sequence.remove, "method")
    pop = writing_back(_Sequence.pop, "method")
    sort = writing_back(_Sequence.sort, "method")

    def _operate_with_other_type(self, dunder: str, other: Any) -> Any:
        if not isinstance(other, list):
            return NotImplemented
        if dunder == "__add__":
            return self._with_values([*self, *other])
        return getattr(list(self), dunder)(other)


@cache
def _filler(cls: type[Builtin]) -> Callable[[memoryview], Pointer]:
    """Copies a buffer to a new array. Crowds do so at every step, so it takes the shortest way."""
    name = cls._variant_type
    method = next(each for each in spec(name)["methods"] if each["name"] == "resize")
    resize = gd.variant_get_ptr_builtin_method(TYPE_IDS[name], put_name("resize"), method["hash"])
    item_at = getattr(gd, _BUFFERS[name][1] + "_operator_index")
    blank, new_int = cls._blank, codec("int").blank

    def fill(view: memoryview) -> Pointer:
        memory = blank()  # All zeros is an empty array.
        if size := view.nbytes:
            count = new_int()
            count[0] = size // view.itemsize
            resize(memory, (count,), new_int(), 1)
            ffi.memmove(item_at(memory, 0), view, size)
        return memory

    return fill


class _PackedNumbers(_Packed):
    """Also fills from, and empties to, a Python buffer in one copy."""

    __slots__ = ()

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        if keywords or len(arguments) != 1 or type(arguments[0]) is type(self):
            super().__init__(*arguments, **keywords)
            return
        view = self._matching_buffer(arguments[0])
        if view is None:
            view = memoryview(self._numbers(arguments[0]))
        self._memory = _filler(type(self))(view)

    @classmethod
    def _numbers(cls, values: Iterable[Any]) -> "array[Any]":
        code = _BUFFERS[cls._variant_type][0]
        if isinstance(values, _Array):  # as the engine converts them: JSON has only floats
            values = map(float if code in "fd" else int, values)
        try:
            return array(code, list(values))
        except OverflowError:
            raise OverflowError(f"a number is out of range for a {cls._variant_type}") from None

    @classmethod
    def _matching_buffer(cls, value: Any) -> memoryview | None:
        try:
            view = memoryview(value)
        except TypeError:
            return None
        return view if view.format == _BUFFERS[cls._variant_type][0] else None

    @classmethod
    def _convert(cls, value: Any) -> Self:
        view = cls._matching_buffer(value)
        if view is None:
            return super()._convert(value)
        packed = object.__new__(cls)
        packed._memory = _filler(cls)(view)
        return packed

    def _start(self) -> Pointer:
        return getattr(gd, _BUFFERS[self._variant_type][1] + "_operator_index")(self._memory, 0)

    def __bytes__(self) -> bytes:
        with lock:
            if not self.size():
                return b""
            start = self._start()
            return bytes(ffi.buffer(start, self.size() * ffi.sizeof(ffi.typeof(start).item)))


class _Dictionary(Builtin, MutableMapping[Any, Any]):
    __slots__ = ()
    _is_copied = False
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

    def __init__(self, /, *arguments: Any, **values: Any) -> None:
        if len(arguments) > 1 or (
            arguments and isinstance(arguments[0], _Dictionary) and not values
        ):
            super().__init__(*arguments, **values)
            return
        self._memory = _empty(type(self))
        pairs = arguments[0] if arguments else ()
        for key, value in pairs.items() if isinstance(pairs, Mapping) else pairs:
            self[key] = value
        for key, value in values.items():
            self[key] = value

    def __len__(self) -> int:
        return int(self.size())

    def __contains__(self, key: Any) -> bool:
        return bool(self.has(key))

    def __getitem__(self, key: Any) -> Any:
        if not self.has(key):
            raise KeyError(key)
        value = self.get(key)
        if isinstance(value, Builtin) and value._is_copied:
            value._origin = _Dictionary.__setitem__, self, key
        return value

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

    def items(self) -> list[tuple[Any, Any]]:  # type: ignore[override]
        with lock:
            return list(zip(self.keys(), self.values(), strict=True))

    def __reversed__(self) -> Iterator[Any]:
        yield from reversed(self.keys())

    def pop(self, key: Any, *default: Any) -> Any:
        with lock:
            if default and key not in self:
                return default[0]
            value = self.get(key)
            del self[key]
            return value

    def popitem(self) -> tuple[Any, Any]:
        """The newest, as a dict's."""
        with lock:
            if not self:
                raise KeyError("the Dictionary is empty")
            key = self.keys()[-1]
            return key, self.pop(key)

    def setdefault(self, key: Any, default: Any = None) -> Any:
        """Gives what is stored, since a list or dict is copied on its way in."""
        with lock:
            if key not in self:
                self[key] = default
            return self[key]

    def copy(self) -> Any:
        return self.duplicate()

    def __or__(self, other: Any) -> Any:
        return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        return {**other, **self} if isinstance(other, Mapping) else NotImplemented

    def __ior__(self, other: Any) -> Self:
        self.update(other)
        return self
