"""For each type that can be exported: its control in the inspector, and what it accepts."""

from collections.abc import Mapping
from copy import deepcopy
from enum import Enum, Flag
from operator import is_
from typing import Any, get_args, get_origin

from godot._api import TYPE_IDS
from godot._builtins import builtin_class
from godot._class_names import global_name_of
from godot._classes import engine_class
from godot._objects import ObjectBase
from godot._strings import StringName
from godot._variant import variant_type

_HINT_RANGE, _HINT_ENUM, _HINT_FLAGS = 1, 2, 6
_HINT_RESOURCE_TYPE, _HINT_TYPE_STRING, _HINT_NODE_TYPE = 17, 23, 34


def export_type(kind: Any) -> "Plain":
    origin, parts = get_origin(kind), get_args(kind)
    if (origin, len(parts)) in ((list, 1), (dict, 2)):
        return (_List if origin is list else _Dict)(origin, *map(export_type, parts))
    if origin is not None or not isinstance(kind, type) or variant_type(kind) is None:
        advice = ": use an IntEnum" if isinstance(kind, type) and issubclass(kind, Enum) else ""
        name = kind.__name__ if isinstance(kind, type) else kind
        raise TypeError(f"cannot export a {name}, since Godot has no such type{advice}")
    if issubclass(kind, Enum):
        return _Choice(kind)
    return _Object(kind) if issubclass(kind, ObjectBase) else Plain(kind)


class Plain:
    def __init__(self, kind: Any) -> None:
        self.kind = kind
        self.type_name = str(variant_type(kind))

    def hint(self) -> tuple[int, str]:
        return 0, ""

    def range_hint(self, limits: tuple[float, ...]) -> tuple[int, str]:
        if self.kind not in (int, float):
            raise TypeError(f"a range is for an int or a float, not a {self.kind.__name__}")
        if not isinstance(limits, tuple) or len(limits) not in (2, 3) or limits[0] >= limits[1]:
            raise ValueError("a range is (lowest, highest) or (lowest, highest, step)")
        return _HINT_RANGE, ",".join(map(str, limits))

    def class_name(self) -> str:
        return ""

    def empty(self) -> Any:
        return self.kind()

    def copied(self, value: Any) -> Any:
        return deepcopy(value)

    def for_engine(self, value: Any) -> Any:
        return value

    def checked(self, value: Any) -> Any:
        if isinstance(value, self.kind):
            return value
        types = variant_type(value.__class__), self.type_name
        if types[0] == types[1] or types in (("int", "float"), ("String", "StringName")):
            return self.kind(value)
        if hasattr(self.kind, "_convert"):
            return self.kind._convert(value)
        raise self._refusal(value)

    def checked_element(self, value: Any) -> Any:
        """The inspector's Add Element starts with the engine's own empty value."""
        return self.empty() if value is None else self.checked(value)

    def _refusal(self, value: Any) -> TypeError:
        return TypeError(f"this export takes {self.kind.__name__}, not {type(value).__name__}")

    def _element_hint(self, hint: tuple[int, str] | None = None) -> str:
        number, text = hint or self.hint()
        return f"{TYPE_IDS[self.type_name]}/{number}:{text}"

    def _container_type(self) -> tuple[int, str, None]:
        return TYPE_IDS[self.type_name], StringName(getattr(self.kind, "_engine_class", "")), None


class _Choice(Plain):
    def hint(self) -> tuple[int, str]:
        if self.type_name != "int":
            return _HINT_ENUM, ",".join(each.value for each in self.kind)
        choices = (f"{each.name.replace('_', ' ').title()}:{each.value}" for each in self.kind)
        return _HINT_FLAGS if issubclass(self.kind, Flag) else _HINT_ENUM, ",".join(choices)

    def empty(self) -> Any:
        return self.kind(0) if issubclass(self.kind, Flag) else next(iter(self.kind))

    def checked_element(self, value: Any) -> Any:
        is_blank = not value and value not in list(self.kind)
        return self.empty() if is_blank else self.checked(value)


class _Object(Plain):
    def hint(self) -> tuple[int, str]:
        is_node = issubclass(self.kind, engine_class("Node"))
        return _HINT_NODE_TYPE if is_node else _HINT_RESOURCE_TYPE, self.class_name()

    def class_name(self) -> str:
        return global_name_of(self.kind) or self.kind._engine_class

    def empty(self) -> None:
        return None

    def copied(self, value: Any) -> Any:
        return value

    def checked(self, value: Any) -> Any:
        if value is None or isinstance(value, self.kind) or self._has_script_of_kind(value):
            return value
        raise self._refusal(value)

    def _has_script_of_kind(self, value: Any) -> bool:
        """In the editor, an object's script may not be running, or may have been reloaded."""
        from godot._script import PythonScript

        if not isinstance(value, engine_class(self.kind._engine_class)):
            return False
        script = PythonScript.behind(value.get_script())
        if script is None:
            return False
        wanted = self.kind.__module__, self.kind.__name__
        return script.kind is None or any(
            (each.__module__, each.__name__) == wanted for each in script.kind.cls.__mro__
        )


class _List(Plain):
    """A real list in Python, and a typed Array in the engine."""

    def __init__(self, kind: Any, element: Plain) -> None:
        super().__init__(kind)
        self._element = element

    def hint(self) -> tuple[int, str]:
        return _HINT_TYPE_STRING, self._element._element_hint()

    def range_hint(self, limits: tuple[float, ...]) -> tuple[int, str]:
        return _HINT_TYPE_STRING, self._element._element_hint(self._element.range_hint(limits))

    def copied(self, value: Any) -> Any:
        return list(map(self._element.copied, value))

    def for_engine(self, value: Any) -> Any:
        elements = list(map(self._element.for_engine, value))
        return builtin_class("Array")(elements, *self._element._container_type())

    def checked(self, value: Any) -> Any:
        if not str(variant_type(value.__class__)).endswith("Array"):
            raise self._refusal(value)
        elements = list(map(self._element.checked_element, value))
        # The caller's own list is kept if it can be, as by any other assignment.
        is_same = isinstance(value, list) and all(map(is_, elements, value))
        return value if is_same else elements


class _Dict(Plain):
    """A real dict in Python, and a typed Dictionary in the engine."""

    def __init__(self, kind: Any, key: Plain, element: Plain) -> None:
        super().__init__(kind)
        self._key, self._element = key, element

    def hint(self) -> tuple[int, str]:
        return _HINT_TYPE_STRING, f"{self._key._element_hint()};{self._element._element_hint()}"

    def copied(self, value: Any) -> Any:
        return {key: self._element.copied(each) for key, each in value.items()}

    def for_engine(self, value: Any) -> Any:
        elements = {key: self._element.for_engine(each) for key, each in value.items()}
        types = *self._key._container_type(), *self._element._container_type()
        return builtin_class("Dictionary")(elements, *types)

    def checked(self, value: Any) -> Any:
        if not isinstance(value, Mapping):
            raise self._refusal(value)
        return {
            self._key.checked_element(key): self._element.checked_element(each)
            for key, each in value.items()
        }
