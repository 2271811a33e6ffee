"""Carries a change such as `node.position.y = 0` back to where its value was read from.

The engine hands out copies of vectors, colours and packed arrays. A copy that a script keeps
(`start = node.position`) is its own to change. One that nothing else refers to is about to be
dropped, so changing it can only have been meant for its source, as in GDScript.
"""

import sys
from collections.abc import Callable
from functools import wraps
from sys import getrefcount
from typing import Any, Literal

Function = Callable[..., Any]
Origin = tuple[Callable[[Any, Any, Any], None], Any, Any]
"""`write`, `holder` and `key`, such that `write(holder, key, value)` stores the value again."""
Syntax = Literal["attribute", "item", "method"]


def writing_back(change: Function, syntax: Syntax) -> Function:
    """Wraps a function that changes its first argument, and that Python calls by `syntax`."""
    unshared = _UNSHARED_COUNTS[syntax]

    def finish(value: Any, references: int) -> None:
        if references == unshared and not _is_callers_variable(value):
            # A method such as `pop` may be called for its result alone.
            _write_back(value, must_arrive=syntax != "method")

    return _counting_references(change, finish)


def _counting_references(change: Function, finish: Callable[[Any, int], None]) -> Function:
    @wraps(change)
    def call(self: Any, *arguments: Any, **keywords: Any) -> Any:
        result = change(self, *arguments, **keywords)
        references = getrefcount(self)
        finish(self, references)
        return result

    return call


def _is_callers_variable(value: Any) -> bool:
    """From Python 3.14 on, using a local variable adds nothing to its value's count."""
    return sys.version_info >= (3, 14) and any(
        each is value for each in sys._getframe(3).f_locals.values()
    )


def _write_back(value: Any, must_arrive: bool) -> None:
    origin: Origin | None = getattr(value, "_origin", None)
    if origin is None:
        if must_arrive:
            raise TypeError(
                f"this {type(value).__name__} is a copy that nothing keeps, so the change would "
                "be lost: put it in a variable, change that, and pass it back"
            )
        return
    origin[0](origin[1], origin[2], value)
    # The holder may be such a copy too, as in `node.transform.origin.x = 0`.
    if getattr(origin[1], "_is_copied", False) and getrefcount(origin[1]) == 2:
        _write_back(origin[1], must_arrive)


def _measure_unshared_counts() -> dict[str, int]:
    """What the interpreter itself holds during a call differs between versions of Python."""
    counts: list[int] = []
    note = _counting_references(lambda *_: None, lambda _, count: counts.append(count))
    probe = type("Probe", (), {"x": property(None, note), "__setitem__": note, "add": note})
    probe().x = 0
    probe()[0] = 0
    probe().add(0)
    return dict(zip(("attribute", "item", "method"), counts, strict=True))


_UNSHARED_COUNTS = _measure_unshared_counts()
