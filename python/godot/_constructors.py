"""Fills in a constructor call that has keywords, or leaves arguments out."""

from collections.abc import Sequence
from typing import Any

from godot._api import TYPE_IDS, spec
from godot._ffi import gd
from godot._variant import variant_type

# Arguments whose member goes by another name.
_MEMBERS = {"x_axis": "x", "y_axis": "y", "z_axis": "z", "w_axis": "w", "alpha": "a"}


def all_arguments(cls: Any, arguments: Sequence[Any], keywords: dict[str, Any]) -> list[Any] | None:
    """For the first constructor that fits. What is left out is as in the type's default value."""
    for parameters in spec(cls._variant_type)["constructors"]:
        types = dict(parameters)
        given = dict(zip(types, arguments, strict=False))
        if len(given) < len(arguments) or not keywords.keys() <= types.keys() - given.keys():
            continue
        given |= keywords
        if all(_fits(value, types[name]) for name, value in given.items()):
            whole = [given[name] if name in given else _omitted(cls(), name) for name in types]
            if all(map(_fits, whole, types.values())):
                return whole
    return None


def _fits(value: Any, wanted: str) -> bool:
    given = variant_type(value.__class__)
    if wanted == "Variant" or given is None:
        return given is not None
    return bool(gd.variant_can_convert_strict(TYPE_IDS[given], TYPE_IDS[wanted]))


def _omitted(default: Any, name: str) -> Any:
    if name in ("x", "y", "width", "height"):
        return 0
    if name in ("rotation", "scale", "skew"):
        return getattr(default, f"get_{name}")()
    member = _MEMBERS.get(name, name)
    if member == "position" and not hasattr(default, member):
        member = "origin"
    # Plane calls the parts of its normal a, b and c.
    return getattr(default, member, 0 if name in ("a", "b", "c") else None)
