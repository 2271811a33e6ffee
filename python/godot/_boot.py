"""Start-up and shut-down, called by entry.c and then by the engine."""

import signal
from pathlib import Path
from typing import Any

from godot import _host

_SCENE_LEVEL, _EDITOR_LEVEL = 2, 3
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
    elif level == _EDITOR_LEVEL and _is_editor():
        from godot import _editor

        _editor.register()


def _deinitialize(_userdata: Any, level: int) -> None:
    if level == _SCENE_LEVEL:
        from godot import _log, _registration

        _registration.unregister()
        _log.give_back_streams()
    elif level == _EDITOR_LEVEL and _is_editor():
        from godot import _editor

        _editor.unregister()


def _is_editor() -> bool:
    """The editor's binary passes through the editor's level even to run a game."""
    from godot._classes import singleton

    return bool(singleton("Engine").is_editor_hint())
