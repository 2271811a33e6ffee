"""What every wrapped Variant type shares."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from godot._api import TYPE_IDS
from godot._constructors import all_arguments
from godot._ffi import Pointer, gd
from godot._variant import call_with_variants, put_variant, stringify, variant_type
from godot._write_back import Origin


class Builtin:
    """A value held in the engine's own layout, so that passing it costs nothing."""

    __slots__ = ("_memory", "_origin")
    _memory: Pointer
    _origin: Origin
    """Set on a copy that was read from a property, a member or a container."""
    _is_copied: ClassVar[bool] = True
    """False if the engine and Python share the value."""
    _wrapped: ClassVar[tuple[str, ...]] = ()
    """Engine methods that a subclass writes itself. The engine's own get a leading underscore."""
    _variant_type: ClassVar[str]
    _blank: ClassVar[Callable[..., Pointer]]
    _scalar_count: ClassVar[int]
    """How many numbers the type is a plain row of, or -1."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        if len(arguments) == self._scalar_count and not keywords:
            try:
                self._memory = type(self)._blank(arguments)
            except TypeError:
                pass  # another constructor may take these
            else:
                return
        try:
            if keywords:
                raise TypeError(
                    f"{self._variant_type}(): no constructor takes {', '.join(keywords)}"
                )
            self._construct(arguments)
        except TypeError:
            whole = all_arguments(type(self), arguments, keywords)
            if whole is None or len(whole) == len(arguments):
                raise
            type(self).__init__(self, *whole)

    def _construct(self, arguments: tuple[Any, ...]) -> None:
        type_id = TYPE_IDS[self._variant_type]

        def construct(argv: Pointer, count: int, result: Pointer, error: Pointer) -> None:
            gd.variant_construct(type_id, result, argv, count, error)

        self._memory = call_with_variants(f"{self._variant_type}()", arguments, construct)._memory

    @classmethod
    def _convert(cls, value: Any) -> Self:
        """The conversions that GDScript makes unasked, such as Vector2i to Vector2."""
        if isinstance(value, cls):
            return value
        given = variant_type(value.__class__)
        wanted = TYPE_IDS[cls._variant_type]
        if value is None or not given or not gd.variant_can_convert_strict(TYPE_IDS[given], wanted):
            raise TypeError(f"expected {cls._variant_type}, got {type(value).__name__}")
        return cls(value)

    def _operate_with_other_type(self, _dunder: str, _other: Any) -> Any:
        """An operator for which the engine has no overload."""
        return NotImplemented

    def __copy__(self) -> Self:
        duplicate = getattr(self, "duplicate", None)
        return duplicate() if duplicate else type(self)(self)

    def __deepcopy__(self, _memo: object) -> Self:
        return self.__copy__()

    def __bool__(self) -> bool:
        return bool(gd.variant_booleanize(put_variant(self)))

    def __hash__(self) -> int:
        return int(gd.variant_hash(put_variant(self)))

    def __str__(self) -> str:
        return stringify(self)

    def __repr__(self) -> str:
        text = stringify(self)
        return self._variant_type + (text if text.startswith("(") else f"({text})")
