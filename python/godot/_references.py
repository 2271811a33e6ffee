"""Python's share in the engine's reference counts."""

from functools import cache

from godot._api import spec
from godot._ffi import NULL, Pointer, ffi, gd
from godot._main_thread import destroy_postponed, on_main_thread
from godot._strings import put_name

_lingering: list[object] = []


@cache
def _bind(name: str) -> Pointer:
    method = next(each for each in spec("RefCounted")["methods"] if each["name"] == name)
    return gd.classdb_get_method_bind(put_name("RefCounted"), put_name(name), method["hash"])


def _call(name: str, pointer: Pointer) -> int:
    result = ffi.new("int64_t *")
    gd.object_method_bind_ptrcall(_bind(name), pointer, NULL, result)
    return int(result[0])


def is_counted(instance_id: int) -> bool:
    """The engine marks RefCounted objects in the top bit of their id."""
    return instance_id >> 63 == 1


def count(pointer: Pointer) -> int:
    return _call("get_reference_count", pointer)


def acquire(pointer: Pointer) -> bool:
    """Takes a reference. False if the object is already being destroyed."""
    return bool(_call("init_ref", pointer))


@on_main_thread
def release(instance_id: int) -> None:
    pointer = gd.object_get_instance_from_id(instance_id)
    if pointer and _call("unreference", pointer):
        gd.object_destroy(pointer)


def drop_soon(handle: object) -> None:
    """Keeps a handle until the end of the frame."""
    _lingering.append(handle)


def release_postponed() -> None:
    while _lingering:
        _lingering.pop()
    destroy_postponed()
