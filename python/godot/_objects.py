"""Python's handles on engine objects: identity, lifetime and freed objects."""

import weakref
from collections.abc import Callable
from functools import cache, partial
from threading import get_ident
from typing import Any, ClassVar, NoReturn

from godot import _references
from godot._api import INDEX
from godot._codecs import Codec
from godot._ffi import NULL, TOKEN, Pointer, ffi, gd
from godot._main_thread import MAIN_THREAD
from godot._strings import blank_name, read_name

_SLOT = ffi.typeof("void **")
_pointer_for = gd.object_get_instance_from_id
_id_of = gd.object_get_instance_id

scripted: dict[int, Callable[[], "ObjectBase | None"]] = {}
"""By instance id, a way to get the Python object of each engine object with a Python script."""
_counted: dict[int, Callable[[], "ObjectBase | None"]] = {}
"""The same for each other RefCounted that Python holds, which thus has only one reference to it."""


class FreedObjectError(RuntimeError):
    """An engine object was used after it was freed."""


class ObjectBase:
    """Holds an instance id, never a pointer, so a freed object is noticed and not touched."""

    __slots__ = ("__weakref__", "_holds_reference", "_id", "_listeners")
    _id: int
    _holds_reference: bool
    _listeners: dict[int, Any]
    """Set only while the collector runs: see `_callables`."""
    _variant_type: ClassVar[str] = "Object"
    _engine_class: ClassVar[str]

    def free(self) -> None:
        """Destroys the object now."""
        if _references.is_counted(self._id):
            raise TypeError(f"{type(self).__name__} is reference-counted: drop it instead")
        if get_ident() != MAIN_THREAD:
            from godot._threads import refuse_if_in_tree

            refuse_if_in_tree(self, "free")
        gd.object_destroy(live_pointer(self))

    def __del__(self) -> None:
        drop_reference(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ObjectBase) and other._id == self._id

    def __hash__(self) -> int:
        return hash(self._id)

    def __reduce__(self) -> str:
        raise TypeError("an engine object cannot be copied or pickled; try duplicate()")

    def __repr__(self) -> str:
        state = "" if _pointer_for(self._id) else "freed "
        return f"<{state}{type(self).__name__}#{self._id}>"


_set_id = vars(ObjectBase)["_id"].__set__
_set_holds_reference = vars(ObjectBase)["_holds_reference"].__set__


def is_instance_valid(value: object) -> bool:
    """True for an engine object that has not been freed."""
    return isinstance(value, ObjectBase) and bool(_pointer_for(value._id))


def live_pointer(handle: ObjectBase) -> Pointer:
    return _pointer_for(handle._id) or raise_freed(handle)


def raise_freed(handle: ObjectBase) -> NoReturn:
    raise FreedObjectError(f"this {type(handle).__name__} has been freed")


def new_handle(cls: type[ObjectBase], pointer: Pointer) -> Any:
    handle = object.__new__(cls)
    instance_id = _id_of(pointer)
    _set_id(handle, instance_id)
    _set_holds_reference(
        handle, _references.is_counted(instance_id) and _references.acquire(pointer)
    )
    return handle


def drop_reference(handle: ObjectBase) -> None:
    if handle._holds_reference:
        _set_holds_reference(handle, False)
        find = _counted.get(handle._id)
        if find is not None and ((known := find()) is None or known is handle):
            _counted.pop(handle._id, None)
        _references.release(handle._id)


def object_at(pointer: Pointer) -> Any:
    if not pointer:
        return None
    instance_id = _id_of(pointer)
    find = scripted.get(instance_id) or _counted.get(instance_id)
    handle = find() if find else None
    if handle is None:
        handle = new_handle(_class_named(class_name_of(pointer)), pointer)
        if handle._holds_reference:
            _counted[instance_id] = weakref.ref(handle)
    return handle


def object_with_id(instance_id: int) -> Any:
    return object_at(_pointer_for(instance_id))


def class_name_of(pointer: Pointer) -> str:
    name = blank_name()
    gd.object_get_class_name(pointer, TOKEN, name)
    return read_name(name)


@cache
def _class_named(name: str) -> type[ObjectBase]:
    from godot._classes import engine_class, singleton

    while name not in INDEX["classes"]:
        name = singleton("ClassDB").get_parent_class(name) or "Object"
    found: type[ObjectBase] = engine_class(name)
    return found


def object_codec(class_name: str) -> Codec:
    counted = INDEX["classes"][class_name]

    def put(value: Any) -> Pointer:
        if value is None:
            return ffi.new(_SLOT)
        # The engine trusts the type, and would crash on a wrong one.
        if not isinstance(value, _class_named(class_name)):
            raise TypeError(f"expected {class_name}, got {type(value).__name__}")
        return ffi.new(_SLOT, live_pointer(value))

    def take(slot: Pointer) -> Any:
        handle = object_at(slot[0])
        if counted and handle is not None:
            _references.release(handle._id)  # the one that came with the result
        return handle

    def store(target: Pointer, value: Any) -> None:
        pointer = NULL if value is None else live_pointer(value)
        if counted:
            gd.ref_set_object(target, pointer)
        else:
            ffi.cast(_SLOT, target)[0] = pointer

    def peek(source: Pointer) -> Any:
        return object_at(ffi.cast(_SLOT, source)[0])

    return Codec(put, partial(ffi.new, _SLOT), take, peek, store)
