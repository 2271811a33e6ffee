"""Says on a struct's field how a data file writes it, so that one struct serves file and match.

Ticks = Annotated[int, Meta(ge=0, le=72_000), written(Seconds, ticks)]

class Tower(Frozen, frozen=True):
    id: Id  # the entry's own name in its table
    cadence_ticks: Ticks  # `cadence_seconds` in a file
    rest_ticks: Annotated[Ticks, written(key="timing.rest", default=0)]
"""

from collections.abc import Callable
from typing import Any

from msgspec import NODEFAULT, Meta


def written(
    shape: Any = None,
    convert: Callable[[Any], Any] | None = None,
    *,
    key: str | None = None,
    default: Any = NODEFAULT,
) -> Meta:
    """A file holds a value of the type `shape`, which `convert` turns into the field's.

    `key` is the file's name for the field, and may have a point in it. Without one, a converted
    `NAME_ticks` is `NAME_seconds`. `default` lets a file leave out a field that a setup must have.
    """
    given = {"shape": shape, "convert": convert, "key": key}
    extra = {name: value for name, value in given.items() if value is not None}
    return Meta(extra=extra if default is NODEFAULT else extra | {"default": default})


def unwritten() -> Meta:
    """No file has this field. It is read as None, for the loader to fill in."""
    return Meta(extra={"key": "", "default": None})


def one_of(names: str, called: str = "value") -> Meta:
    """An id that must be among the `names` that the reader is given, if it is given those."""
    return Meta(extra={"one_of": names, "called": called})
