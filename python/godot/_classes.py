"""Builds a Python class for an engine class, on first use."""

from functools import cache, partial
from keyword import iskeyword
from threading import get_ident
from typing import Any

from godot._api import INDEX, Spec, spec
from godot._builtin_base import Builtin
from godot._builtins import builtin_class
from godot._callables import for_emitter
from godot._calls import Function, Lazy, compile_call
from godot._enums import enum_members
from godot._ffi import NULL, gd
from godot._main_thread import MAIN_THREAD
from godot._objects import (
    ObjectBase,
    is_instance_valid,
    live_pointer,
    new_handle,
    object_with_id,
    raise_freed,
)
from godot._strings import put_name
from godot._threads import SAFE_ON_ANY_THREAD, refuse_if_in_tree
from godot._variant import call_with_variants


class EngineType(type):
    """`Node.new()` and `Node()` both make an object.

    `new` lives here so that it does not hide the method of that name on script resources.
    """

    @property
    def new(cls) -> Function:
        return cls

    def __call__(cls, *arguments: Any, **keywords: Any) -> Any:
        if "_is_generated" not in vars(cls):
            from godot._script import instantiate_class

            return instantiate_class(cls, arguments, keywords)
        if arguments or keywords:
            raise TypeError(f"{cls.__name__}.new() takes no arguments")
        return construct(cls.__name__)


def construct(class_name: str) -> Any:
    class_db = singleton("ClassDB")
    if not class_db.can_instantiate(class_name):
        raise TypeError(f"{class_name} cannot be instantiated")
    return class_db.instantiate(class_name)


class _Dynamic(ObjectBase, metaclass=EngineType):
    """Reaches what the API does not list, such as the members of an attached GDScript."""

    __slots__ = ()
    # Supplied by the generated Object class.
    has_method: Any
    has_signal: Any
    call: Any
    get: Any
    set: Any
    get_property_list: Any

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if "_is_generated" not in vars(cls):
            # A Python script's attributes are its own, and a miss must not loop through Godot.
            if cls.__setattr__ is _Dynamic.__setattr__:
                cls.__setattr__ = object.__setattr__  # type: ignore[method-assign, assignment]
            if cls.__getattr__ is _Dynamic.__getattr__:
                cls.__getattr__ = object.__getattribute__  # type: ignore[method-assign]

    def _has_property(self, name: str) -> bool:
        return any(each["name"] == name for each in self.get_property_list())

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("__"):
            if self.has_method(name):
                return partial(self.call, name)
            if self.has_signal(name):
                return builtin_class("Signal")(self, name)
            value = self.get(name)
            if isinstance(value, Builtin):
                value._origin = _set_by_name, self._id, name
            if value is not None or self._has_property(name):
                return value
        raise AttributeError(
            f"{type(self).__name__} has no attribute {name!r}", name=name, obj=self
        )

    def __setattr__(self, name: str, value: Any) -> None:
        if hasattr(type(self), name):
            object.__setattr__(self, name, value)
        elif self._has_property(name):
            self.set(name, value)
        else:
            raise AttributeError(f"{type(self).__name__} has no property {name!r}")


def _set_by_name(instance_id: int, name: str, value: Any) -> None:
    owner = object_with_id(instance_id)
    if owner is not None:
        _accessor("Object", "set")(owner, name, value)


@cache
def engine_class(name: str) -> Any:
    record = spec(name)
    members: dict[str, Any] = {"__slots__": (), "__module__": "godot"}
    members |= {"_engine_class": name, "_is_generated": True}
    members |= record["constants"] | enum_members(record["enums"])
    members |= {signal: _signal(signal) for signal in record["signals"]}
    members |= {each["name"]: _property(each) for each in record["properties"]}
    for method in record["methods"]:
        member = _virtual if method["virtual"] else Lazy(_method, name, method)
        members[method["name"] + "_" * iskeyword(method["name"])] = member
    if record["awaited"]:
        members["__await__"] = lambda self: getattr(self, record["awaited"]).__await__()
    base = engine_class(record["base"]) if record["base"] else _Dynamic
    return EngineType(name, (base,), members)


_singletons: dict[str, Any] = {}


def has_singleton(name: str) -> bool:
    if name == "Engine":
        return True
    engine = singleton("Engine")
    # The editor's binary lists EditorInterface even while it runs a game.
    return bool(
        engine.has_singleton(name) and (name != "EditorInterface" or engine.is_editor_hint())
    )


def singleton(name: str) -> Any:
    if not is_instance_valid(_singletons.get(name)):
        if not has_singleton(name):
            raise AttributeError(f"the singleton {name} does not exist in this run of Godot")
        pointer = gd.global_get_singleton(put_name(name))
        _singletons[name] = new_handle(engine_class(INDEX["singletons"][name]), pointer)
    return _singletons[name]


def _virtual(self: ObjectBase, *_arguments: Any) -> None:
    """The engine's callbacks do nothing by default, so `super()._ready()` is always safe."""


def _signal(name: str) -> property:
    return property(lambda self: builtin_class("Signal")(self, name))


def _property(record: Spec) -> property:
    name, getter, setter = record["name"], record["getter"], record["setter"]
    index = record["index"]

    def get(self: Any) -> Any:
        if getter is None:
            return _accessor(self._engine_class, "get")(self, name)
        return _accessor(self._engine_class, getter)(self, *index)

    def assign(self: Any, value: Any) -> None:
        if setter is None:
            _accessor(self._engine_class, "set")(self, name, value)
        else:
            _accessor(self._engine_class, setter)(self, *index, value)

    def store(instance_id: int, _key: None, value: Any) -> None:
        owner = object_with_id(instance_id)
        if owner is not None:
            assign(owner, value)

    def get_copy(self: Any) -> Any:
        value = _accessor(self._engine_class, getter)(self, *index) if getter else get(self)
        if isinstance(value, Builtin):
            value._origin = store, self._id, None
        return value

    if record["read_only"]:
        return property(get)
    return property(get_copy if record["type"] in INDEX["builtins"] else get, assign)


@cache
def _accessor(class_name: str, method: str) -> Function:
    """From the engine's class, so that a script's own `get_text` does not hijack `text`."""
    function: Function = getattr(engine_class(class_name), method)
    return function


def _method(class_name: str, method: Spec) -> Any:
    label = f"{class_name}.{method['name']}"
    bind = gd.classdb_get_method_bind(
        put_name(class_name), put_name(method["name"]), method["hash"]
    )
    if not bind:
        raise AttributeError(f"{label} does not exist in this build of Godot")
    function = (_vararg if method["vararg"] else _fixed)(label, method, bind)
    if label == "Object.connect":
        return lambda self, signal, callable, flags=0: function(
            self, signal, for_emitter(callable, self._id), flags
        )
    return staticmethod(function) if method["static"] else function


def _fixed(label: str, method: Spec, bind: Any) -> Function:
    scope = {"_call": gd.object_method_bind_ptrcall, "_bind": bind, "_freed": raise_freed}
    scope |= {"_find": gd.object_get_instance_from_id, "_thread": get_ident}
    scope |= {"_refuse": refuse_if_in_tree}
    target = "_NULL" if method["static"] else "_find(self._id) or _freed(self)"
    line = f"_call(_bind, {target}, {{argv}}, {{result}})"
    if not method["static"] and method["name"] not in SAFE_ON_ANY_THREAD:
        line = f"_thread() == {MAIN_THREAD} or _refuse(self, {label!r}); {line}"
    return compile_call(label, method, line, scope, bound=not method["static"])


def _vararg(label: str, method: Spec, bind: Any) -> Function:
    def call_on(pointer: Any, *arguments: Any) -> Any:
        return call_with_variants(
            label, arguments, partial(gd.object_method_bind_call, bind, pointer)
        )

    def call(self: ObjectBase, *arguments: Any) -> Any:
        if get_ident() != MAIN_THREAD and method["name"] not in SAFE_ON_ANY_THREAD:
            refuse_if_in_tree(self, label)
        return call_on(live_pointer(self), *arguments)

    return partial(call_on, NULL) if method["static"] else call
