"""What a script declares: `@exposed`, `export` and `signal`."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast, overload

from godot._api import TYPE_IDS
from godot._builtins import builtin_class
from godot._classes import engine_class
from godot._objects import ObjectBase
from godot._variant import variant_type

if TYPE_CHECKING:
    from _godot_api import Signal

T = TypeVar("T")
C = TypeVar("C", bound=type)

_HINT_RESOURCE_TYPE = 17
_HINT_NODE_TYPE = 34
_USAGE_DEFAULT = 6
_USAGE_SCRIPT_VARIABLE = 4096


@overload
def exposed(cls: C, /) -> C: ...
@overload
def exposed(*, tool: bool = False) -> Callable[[C], C]: ...
def exposed(cls: Any = None, /, *, tool: bool = False) -> Any:
    """Marks the one class in a file that Godot attaches. A `tool` also runs in the editor."""

    def mark(cls: C) -> C:
        if not issubclass(cls, ObjectBase):
            raise TypeError(f"{cls.__name__} must inherit from a Godot class to be exposed")
        cls._exposed_as_tool = tool  # type: ignore[attr-defined]
        return cls

    return mark if cls is None else mark(cls)


class export(Generic[T]):
    """A property that the inspector shows and scenes store. Also decorates a `property`."""

    def __init__(
        self,
        kind: type[T],
        /,
        default: T | None = None,
        hint: int = 0,
        usage: int = _USAGE_DEFAULT,
        hint_string: str = "",
    ) -> None:
        self._type = cast(Any, kind)
        type_name = variant_type(self._type)
        if type_name is None:
            raise TypeError(f"cannot export a {kind.__name__}: Godot has no such type")
        self._is_object = type_name == "Object"
        self._default = self._checked(default) if default is not None else None
        self._property: property | None = None
        self.info: dict[str, Any] = {
            "type": TYPE_IDS[type_name],
            "class_name": "",
            "hint": hint,
            "hint_string": hint_string,
            "usage": usage | _USAGE_SCRIPT_VARIABLE,
        }
        if self._is_object:
            class_name = self.info["class_name"] = self._type._engine_class
            is_node = issubclass(kind, engine_class("Node"))
            self.info["hint"] = hint or (_HINT_NODE_TYPE if is_node else _HINT_RESOURCE_TYPE)
            self.info["hint_string"] = hint_string or class_name

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = self.info["name"] = name

    def __call__(self, getter: Any) -> Self:
        self._property = getter if isinstance(getter, property) else property(getter)
        return self

    def setter(self, function: Callable[[Any, T], None]) -> Self:
        if self._property is None:
            raise TypeError("only an export that decorates a property has a setter")
        self._property = self._property.setter(function)
        return self

    def default(self) -> Any:
        """A new copy each time, so that instances share nothing."""
        if self._is_object:
            return self._default
        return self._type() if self._default is None else deepcopy(self._default)

    def _checked(self, value: Any) -> Any:
        if isinstance(value, self._type) or (self._is_object and value is None):
            return value
        given, wanted = variant_type(value.__class__), variant_type(self._type)
        if not self._is_object:
            if given == wanted or (given, wanted) in (("int", "float"), ("String", "StringName")):
                return self._type(value)
            if hasattr(self._type, "_convert"):
                return self._type._convert(value)
        raise TypeError(f"this export takes {self._type.__name__}, not {type(value).__name__}")

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None) -> T: ...
    def __get__(self, instance: object, owner: type | None = None) -> Any:
        if instance is None:
            return self
        if self._property is not None:
            return self._property.__get__(instance)
        values = instance.__dict__
        if self._name not in values:
            values[self._name] = self.default()
        return values[self._name]

    def __set__(self, instance: object, value: T) -> None:
        if self._property is not None:
            self._property.__set__(instance, self._checked(value))
        else:
            instance.__dict__[self._name] = self._checked(value)


class signal:
    """Declares a signal, with the names of its arguments. On an instance it is a `Signal`."""

    def __init__(self, *arguments: str) -> None:
        self.arguments = arguments

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, instance: None, owner: type | None = None) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type | None = None) -> Signal: ...
    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else builtin_class("Signal")(instance, self._name)
