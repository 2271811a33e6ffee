"""Runs `async def` functions, which wait for signals with `await`."""

import sys
from collections.abc import Coroutine, Iterator
from contextlib import suppress
from types import CoroutineType, MethodType
from typing import Any

from godot import _references
from godot._objects import FreedObjectError, ObjectBase, is_instance_valid, object_with_id

_CONNECT_ONE_SHOT = 4


def start_coroutine(coroutine: Coroutine[Any, Any, Any]) -> None:
    """Runs a call of an `async def` up to its first `await`, and the rest as its signals come."""
    if not isinstance(coroutine, CoroutineType):
        raise TypeError(f"expected the call of an async def, got {type(coroutine).__name__}")
    _Task(coroutine).resume(None)


def result_for_engine(coroutine: Any) -> Any:
    """Starts a coroutine. Gives its result, or else a Signal that will, for GDScript to await."""
    task = _Task(coroutine)
    task.resume(None)
    return task.result if coroutine.cr_frame is None else task.completion()


class _Task:
    """Only the connection that it waits on holds it, so it ends if either end is freed."""

    def __init__(self, coroutine: Any) -> None:
        self._coroutine = coroutine
        self._announcer: Any = None
        self._owner_ids: list[int] = []
        self.result: Any = None

    def completion(self) -> Any:
        from godot._classes import construct

        self._announcer = construct("RefCounted")
        self._announcer.add_user_signal("completed")
        return self._announcer.completed

    def resume(self, value: Any) -> None:
        if any(object_with_id(each) is None for each in self._owner_ids):
            self.close()
            return
        try:
            awaited = self._coroutine.send(value)
            while (problem := self._wait_for(awaited)) is not None:
                awaited = self._coroutine.throw(problem)
        except StopIteration as end:
            self.result = end.value
        except (Exception, SystemExit):
            sys.excepthook(*sys.exc_info())
        else:
            return
        if self._announcer is not None:
            with suppress(TypeError):  # a result that only Python has a type for
                self._announcer.completed.emit(self.result)

    def _wait_for(self, awaited: Any) -> Exception | None:
        if getattr(awaited, "_variant_type", None) != "Signal":
            return TypeError("a script can await signals, timers, tweens and its own coroutines")
        if awaited.get_object() is None:
            return FreedObjectError(f"the emitter of {awaited.get_name()} has been freed")
        owners = list(_owners(self._coroutine))
        if not all(map(is_instance_valid, owners)):
            _references.drop_soon(_Closing(self))
            return None
        self._owner_ids = [each._id for each in owners]
        waiter = _Waiter(self, is_bound=bool(owners))
        # As a method of its node, the connection ends when that node is freed.
        listener = MethodType(waiter, owners[0]) if owners else waiter
        try:
            if awaited.connect(listener, _CONNECT_ONE_SHOT):
                raise TypeError(f"cannot wait for {awaited}")
        except (TypeError, RuntimeError) as error:
            waiter.task = None
            return error
        return None

    def close(self) -> None:
        # Its `finally` blocks run, and may well speak of the node that has gone.
        with suppress(FreedObjectError):
            self._coroutine.close()


class _Waiter:
    def __init__(self, task: _Task, is_bound: bool) -> None:
        self.task: _Task | None = task
        self._skipped = int(is_bound)

    def __call__(self, *arguments: Any) -> None:
        task, self.task = self.task, None
        values = arguments[self._skipped :]
        if task is not None:
            task.resume(values if len(values) > 1 else values[0] if values else None)

    def __del__(self) -> None:
        if self.task is not None:
            # The engine is in the middle of destroying an object, so no script may run yet.
            _references.drop_soon(_Closing(self.task))


class _Closing:
    def __init__(self, task: _Task) -> None:
        self._task = task

    def __del__(self) -> None:
        self._task.close()


def _owners(coroutine: Any) -> Iterator[ObjectBase]:
    """The `self` of a waiting coroutine, and of each one that it waits for in turn."""
    while isinstance(coroutine, CoroutineType) and coroutine.cr_frame is not None:
        owner = coroutine.cr_frame.f_locals.get("self")
        if isinstance(owner, ObjectBase):
            yield owner
        coroutine = coroutine.cr_await
