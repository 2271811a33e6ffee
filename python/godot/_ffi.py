"""The GDExtension C interface, through cffi's ABI mode."""

import sys
from collections.abc import Callable
from types import TracebackType
from typing import Any

import _godot_ffi

from godot import _host
from godot._api import INDEX

Pointer = Any
"""A cffi pointer or array."""

ffi: Any = _godot_ffi.ffi
NULL: Pointer = ffi.NULL
TOKEN: Pointer = ffi.cast("void *", _host.library_token)

_find = ffi.cast("GDExtensionInterfaceGetProcAddress", _host.get_proc_address)
_UINTPTR = ffi.typeof("uintptr_t")
_VOID_POINTER = ffi.typeof("void *")


class _Interface:
    """The interface's functions by their C names, looked up on first use."""

    def __getattr__(self, name: str) -> Any:
        function = ffi.cast(INDEX["interface"][name], _find(name.encode()))
        setattr(self, name, function)
        return function


gd = _Interface()


def check_engine_version() -> None:
    running = ffi.new("GDExtensionGodotVersion2 *")
    gd.get_godot_version2(running)
    major, minor = INDEX["version"]
    if running.major != major or running.minor < minor:
        raise RuntimeError(
            f"the bindings are for Godot {major}.{minor}, "
            f"but this is Godot {running.major}.{running.minor}"
        )


def address(pointer: Pointer) -> int:
    return int(ffi.cast(_UINTPTR, pointer))


def as_pointer(number: int) -> Pointer:
    """Dresses a key as the `void *` that the engine hands back to callbacks."""
    return ffi.cast(_VOID_POINTER, number)


def callback(c_type: str) -> Callable[[Callable[..., Any]], Pointer]:
    """Makes a function callable from C. If it raises, the error is reported and C gets zero."""

    def wrap(function: Callable[..., Any]) -> Pointer:
        return ffi.callback(c_type, function, onerror=_report)

    return wrap


def _report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    sys.excepthook(kind, error, trace)
