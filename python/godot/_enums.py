"""The engine's enums, both as classes and as the bare constants that GDScript uses."""

from typing import Any

from godot._api import Spec
from godot._calls import Lazy


def enum_class(enum: Spec) -> Any:
    from enum import IntEnum, IntFlag

    kind: Any = IntFlag if enum["bitfield"] else IntEnum
    return kind(enum["name"], enum["values"], module="godot")


def enum_members(enums: list[Spec]) -> dict[str, Any]:
    """The class attributes that a class's enums give it."""
    members: dict[str, Any] = {}
    for enum in enums:
        members[enum["name"]] = Lazy(enum_class, enum)
        members.update(enum["values"])
    return members
