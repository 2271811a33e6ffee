"""What a script declares: `@exposed`, `export` and `signal`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from godot._api import TYPE_IDS
from godot._builtins import builtin_class
from godot._export_types import export_type
from godot._objects import ObjectBase

if TYPE_CHECKING:
    from _godot_api import Signal

T = TypeVar("T")
C = TypeVar("C", bound=type)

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
        *,
        range: tuple[float, float] | tuple[float, float, float] | None = None,
        group: str = "",
    ) -> None:
        self.type = export_type(kind)
        self.group = group
        self._default = self.type.checked(default) if default is not None else None
        self._property: property | None = None
        self._hint = hint, hint_string
        self._usage = usage | _USAGE_SCRIPT_VARIABLE
        if range is not None:
            self._hint = self.type.range_hint(range)

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @property
    def info(self) -> dict[str, Any]:
        hint, hint_string = self.type.hint()
        return {
            "name": self._name,
            "type": TYPE_IDS[self.type.type_name],
            "class_name": self.type.class_name(),
            "hint": self._hint[0] or hint,
            "hint_string": self._hint[1] or hint_string,
            "usage": self._usage,
        }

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
        return self.type.empty() if self._default is None else self.type.copied(self._default)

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
            self._property.__set__(instance, self.type.checked(value))
        else:
            instance.__dict__[self._name] = self.type.checked(value)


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
