"""What a Signal does beyond the engine's methods."""

from collections.abc import Generator
from threading import get_ident
from typing import Any

from godot._builtin_base import Builtin
from godot._callables import for_emitter
from godot._main_thread import MAIN_THREAD
from godot._threads import refuse_if_in_tree


class SignalMethods(Builtin):
    __slots__ = ()
    _wrapped = ("connect", "disconnect", "emit")
    # Supplied by the generated class.
    _connect: Any
    _disconnect: Any
    _emit: Any
    get_object: Any
    get_object_id: Any

    def connect(self, callable: Any, flags: int = 0) -> Any:
        if get_ident() != MAIN_THREAD:
            refuse_if_in_tree(self.get_object(), "Signal.connect")
        return self._connect(for_emitter(callable, self.get_object_id() % 2**64), flags)

    def disconnect(self, callable: Any) -> None:
        if get_ident() != MAIN_THREAD:
            refuse_if_in_tree(self.get_object(), "Signal.disconnect")
        self._disconnect(callable)

    def emit(self, *arguments: Any) -> None:
        if get_ident() != MAIN_THREAD:
            refuse_if_in_tree(self.get_object(), "Signal.emit")
        self._emit(*arguments)

    def __await__(self) -> Generator[Any, Any, Any]:
        return (yield self)
