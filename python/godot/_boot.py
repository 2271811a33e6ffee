"""Start-up and shut-down, called by entry.c and then by the engine."""

import signal
from pathlib import Path
from typing import Any

from godot import _host

_SCENE_LEVEL = 2
_callbacks: list[Any] = []


def start(scripts_folder: str, get_proc_address: int, token: int, initialization: int) -> None:
    _host.scripts_folder = Path(scripts_folder)
    _host.get_proc_address = get_proc_address
    _host.library_token = token
    # Python's own handler would turn Ctrl+C into an exception inside some script.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    from godot._ffi import callback, check_engine_version, ffi

    check_engine_version()
    _callbacks.append(callback("GDExtensionInitializeCallback")(_initialize))
    _callbacks.append(callback("GDExtensionDeinitializeCallback")(_deinitialize))
    request = ffi.cast("GDExtensionInitialization *", initialization)
    request.minimum_initialization_level = _SCENE_LEVEL
    request.initialize, request.deinitialize = _callbacks


def _initialize(_userdata: Any, level: int) -> None:
    if level == _SCENE_LEVEL:
        from godot import _log, _registration

        _log.take_over_streams()
        _registration.register()


def _deinitialize(_userdata: Any, level: int) -> None:
    if level == _SCENE_LEVEL:
        from godot import _log, _registration

        _registration.unregister()
        _log.give_back_streams()
