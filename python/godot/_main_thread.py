"""Destroys engine values on the main thread, whichever thread drops them.

The collector may run on any thread, and an Array or a Variant can hold a resource's last
reference, which cannot safely be destroyed there.
"""

from collections.abc import Callable
from functools import partial
from threading import get_ident, main_thread
from typing import TypeVar

T = TypeVar("T")

MAIN_THREAD = main_thread().ident
_postponed: list[Callable[[], None]] = []


def on_main_thread(destroy: Callable[[T], None]) -> Callable[[T], None]:
    """`destroy`, put off until the next frame if another thread calls it."""

    def destroy_safely(value: T) -> None:
        if get_ident() == MAIN_THREAD:
            destroy(value)
        else:
            _postponed.append(partial(destroy, value))

    return destroy_safely


def destroy_postponed() -> None:
    while _postponed:
        _postponed.pop()()
