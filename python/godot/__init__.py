"""Python as a Godot 4 script language, with godot-python's vocabulary (see docs/bridge.md).

Engine classes, Variant types, singletons, enums and utility functions are built when first
imported, from the API of the engine in hand.
"""

from typing import TYPE_CHECKING

from godot import _host

if TYPE_CHECKING:
    from _godot_api import *  # noqa: F403

    from godot._coroutines import start_coroutine as start_coroutine
    from godot._declare import export as export
    from godot._declare import exposed as exposed
    from godot._declare import signal as signal
    from godot._objects import FreedObjectError as FreedObjectError
    from godot._objects import is_instance_valid as is_instance_valid
    from godot._strings import StringName as StringName
    from godot._threads import WrongThreadError as WrongThreadError
else:

    def __getattr__(name: str) -> object:
        if (name.startswith("_") and name != "__all__") or name in ("generate", "globals"):
            raise AttributeError(name)  # lets the import system look for a submodule
        if not _host.in_engine():
            raise ImportError(f"godot.{name} exists only in scripts that Godot runs")
        from godot._namespace import look_up

        found = globals()[name] = look_up(name)
        return found
