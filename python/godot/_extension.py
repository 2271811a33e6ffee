"""Registers the bridge's own engine classes, whose virtual methods are written in Python."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from godot._api import Spec, spec
from godot._classes import construct
from godot._codecs import codec
from godot._ffi import NULL, TOKEN, Pointer, address, as_pointer, callback, ffi, gd
from godot._objects import object_with_id
from godot._strings import put_name, read_name

_POSTINITIALIZE = 0
# The engine leaves these results uninitialised; the rest start empty.
_NOTHING = {"bool": False, "int": 0, "pointer": 0, "Object": None, "ScriptLanguage": None}

_classes: list[type["Extension"]] = []
_objects: dict[int, "Extension"] = {}
_virtuals: list[Callable[["Extension", Pointer, Pointer], None]] = []


class Extension:
    """The Python half of an engine object. Its methods are named like the engine's virtuals.

    Required virtuals that a subclass leaves out answer with nothing. Optional ones stay absent,
    since an empty answer to some of those (`_recognize_path`) changes what the engine does.
    """

    engine_base: ClassVar[str]
    instance_id: int

    @classmethod
    def register(cls) -> None:
        _classes.append(cls)
        info = ffi.new("GDExtensionClassCreationInfo5 *", _FUNCTIONS)
        info.class_userdata = as_pointer(len(_classes))
        gd.classdb_register_extension_class5(
            TOKEN, put_name(cls.__name__), put_name(cls.engine_base), info
        )

    @classmethod
    def unregister(cls) -> None:
        gd.classdb_unregister_extension_class(TOKEN, put_name(cls.__name__))

    @classmethod
    def create(cls) -> Any:
        """Makes one, and returns the engine's half."""
        return construct(cls.__name__)

    @classmethod
    def behind(cls, handle: Any) -> Self | None:
        return cls.with_id(handle._id) if handle is not None else None

    @classmethod
    def with_id(cls, instance_id: int) -> Self | None:
        found = _objects.get(instance_id)
        return found if isinstance(found, cls) else None

    @classmethod
    def living(cls) -> list[Self]:
        return [each for each in list(_objects.values()) if isinstance(each, cls)]

    @property
    def handle(self) -> Any:
        return object_with_id(self.instance_id)


@callback("GDExtensionClassCreateInstance2")
def _create(class_key: Pointer, postinitialize: bool) -> Pointer:
    cls = _classes[address(class_key) - 1]
    pointer = gd.classdb_construct_object2(put_name(cls.engine_base))
    half = cls()
    half.instance_id = gd.object_get_instance_id(pointer)
    _objects[half.instance_id] = half
    gd.object_set_instance(pointer, put_name(cls.__name__), as_pointer(half.instance_id))
    if postinitialize:
        # Not through a handle: dropping that would destroy a RefCounted that nobody holds yet.
        method = next(each for each in spec("Object")["methods"] if each["name"] == "notification")
        bind = gd.classdb_get_method_bind(
            put_name("Object"), put_name("notification"), method["hash"]
        )
        what, in_reverse = codec("int").put(_POSTINITIALIZE), codec("bool").put(False)
        gd.object_method_bind_ptrcall(bind, pointer, (what, in_reverse), NULL)
    return pointer


@callback("GDExtensionClassFreeInstance")
def _free(_class_key: Pointer, key: Pointer) -> None:
    del _objects[address(key)]


_virtual_keys: dict[tuple[type, str], int] = {}


@callback("GDExtensionClassGetVirtualCallData2")
def _find_virtual(class_key: Pointer, name_pointer: Pointer, _hash: int) -> Pointer:
    cls, name = _classes[address(class_key) - 1], read_name(name_pointer)
    if (cls, name) not in _virtual_keys:
        method = _method_named(cls.engine_base, name)
        if method is None or not (method["required"] or hasattr(cls, name)):
            return NULL
        _virtuals.append(_adapter(method, getattr(cls, name, None)))
        _virtual_keys[cls, name] = len(_virtuals)
    return as_pointer(_virtual_keys[cls, name])


def _method_named(class_name: str, name: str) -> Spec | None:
    record = spec(class_name)
    method: Spec | None = next((each for each in record["methods"] if each["name"] == name), None)
    return method or (_method_named(record["base"], name) if record["base"] else None)


def _adapter(method: Spec, function: Any) -> Callable[[Extension, Pointer, Pointer], None]:
    readers = [codec(argument[1]).peek for argument in method["arguments"]]
    returns = method["returns"]

    def call(half: Extension, argv: Pointer, result: Pointer) -> None:
        if returns in _NOTHING:
            codec(returns).store(result, _NOTHING[returns])
        if function is not None:
            value = function(half, *[read(argv[index]) for index, read in enumerate(readers)])
            if returns:
                codec(returns).store(result, value)

    return call


@callback("GDExtensionClassCallVirtualWithData")
def _call_virtual(
    key: Pointer, _name: Pointer, virtual_key: Pointer, argv: Pointer, result: Pointer
) -> None:
    _virtuals[address(virtual_key) - 1](_objects[address(key)], argv, result)


_FUNCTIONS = {
    "is_exposed": True,
    "create_instance_func": _create,
    "free_instance_func": _free,
    "get_virtual_call_data_func": _find_virtual,
    "call_virtual_with_data_func": _call_virtual,
}
