"""PythonScript: the resource that a scene attaches to a node."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from godot import _callables, _log, _references
from godot._class_names import global_name_of
from godot._classes import construct, singleton
from godot._codecs import codec
from godot._extension import Extension
from godot._ffi import NULL, TOKEN, Pointer, address, as_pointer, callback, ffi, gd
from godot._instance import Instance, instances
from godot._objects import is_instance_valid, live_pointer, object_with_id
from godot._script_class import ScriptClass, import_script, path_of, read_source, real_file
from godot._strings import put_name
from godot._variant import read_variant, store_variant

_OK, _ERR_PARSE_ERROR = 0, 43
_EXPOSES = re.compile(r"^\s*@(\w+\.)?exposed\b", re.MULTILINE)
_VARARG_METHOD = 1 | 16


@dataclass
class _InitCall:
    arguments: Sequence[Any]
    keywords: dict[str, Any]
    error: Exception | None = None


_init_calls: dict[int, _InitCall] = {}
"""For the objects that `new` is making, by instance id."""


class PythonScript(Extension):
    """A script that fails to import still loads, so that scenes keep it and its values."""

    engine_base = "ScriptExtension"
    language: ClassVar[Any] = None

    def __init__(self) -> None:
        self.path = ""
        self.source = ""
        self.kind: ScriptClass | None = None
        self._is_skipped = False
        self._base_script: Any = None
        self._placeholders: set[int] = set()

    @classmethod
    def register(cls) -> None:
        super().register()
        name = put_name("new")
        method = {"name": name, "call_func": _new, "method_flags": _VARARG_METHOD}
        info = ffi.new("GDExtensionClassMethodInfo *", method)
        gd.classdb_register_extension_class_method(TOKEN, put_name(cls.__name__), info)

    def load(self, path: str) -> None:
        self.path = path
        try:
            self.source = read_source(path)
            # The editor loads every file that it sees, and most plain modules are never attached.
            self._is_skipped = not (
                self._placeholders
                or _EXPOSES.search(self.source)
                or not singleton("Engine").is_editor_hint()
            )
            if self._is_skipped:
                self.kind = None
                return
            self.kind = import_script(path)
        except (Exception, SystemExit) as error:
            self.kind = None
            _log.report_broken_script(path, error)
            return
        self._base_script = None
        self._show_exports(list(self._placeholders))
        for instance in self._instances():
            self._adopt(instance, self.kind)

    def _instances(self) -> list[Instance]:
        return [each for each in list(instances.values()) if each.script._id == self.instance_id]

    @staticmethod
    def _adopt(instance: Instance, kind: ScriptClass) -> None:
        """Moves a living object to the reloaded class, keeping its attributes."""
        target = instance.find()
        if target is not None and kind.base_type == instance.kind.base_type:
            target.__class__ = kind.cls
            instance.kind = kind

    def new(self, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
        if self.kind is None:
            raise TypeError(f"{self.path} is broken, and cannot be instantiated")
        owner = construct(self.kind.base_type)
        call = _init_calls[owner._id] = _InitCall(arguments, keywords)
        try:
            owner.set_script(self.handle)
        finally:
            del _init_calls[owner._id]
        if call.error is not None:
            if is_instance_valid(owner) and not _references.is_counted(owner._id):
                owner.free()
            try:
                raise call.error
            finally:
                call.error = None  # its traceback holds this frame, and so the object
        return object_with_id(owner._id)

    def _can_instantiate(self) -> bool:
        if self.kind is None:
            return False
        return self.kind.is_tool or not singleton("Engine").is_editor_hint()

    def _instance_create(self, owner: Any) -> int:
        assert self.kind is not None
        if not owner.is_class(self.kind.base_type):
            problem = f"extends {self.kind.base_type}, so it does not fit a {owner.get_class()}"
            _log.report_broken_script(self.path, TypeError(f"{self.path} {problem}"))
            return 0
        instance = Instance(
            self.handle, self.kind, live_pointer(owner), live_pointer(self.language)
        )
        handed_over = instance.hand_over()
        # Attached before __init__, so that it can use the script's own signals and methods.
        gd.object_set_script_instance(instance.owner, handed_over)
        call = _init_calls.get(owner._id)
        arguments, keywords = (call.arguments, call.keywords) if call else ((), {})
        try:
            instance.held.__init__(*arguments, **keywords)
        except Exception as error:
            _callables.forget_methods_of(owner._id)
            gd.object_set_script_instance(instance.owner, NULL)
            if call is None:
                sys.excepthook(*sys.exc_info())
            else:
                call.error = error
            return 0
        return address(handed_over)

    def _placeholder_instance_create(self, owner: Any) -> int:
        placeholder = gd.placeholder_script_instance_create(
            live_pointer(self.language), live_pointer(self.handle), live_pointer(owner)
        )
        self._placeholders.add(address(placeholder))
        if self._is_skipped:
            self.load(self.path)
        self._show_exports([address(placeholder)])
        return address(placeholder)

    def _placeholder_erased(self, placeholder: int) -> None:
        self._placeholders.discard(placeholder)

    def _update_exports(self) -> None:
        """The editor asks for this at every look at a node, but only `load` can change them."""

    def _show_exports(self, placeholders: list[int]) -> None:
        if self.kind is None or not placeholders:
            return
        properties = codec("Array").put(self._get_script_property_list())
        defaults = {name: self.kind.default_for_engine(name) for name in self.kind.exports}
        values = codec("Dictionary").put(defaults)
        for placeholder in placeholders:
            gd.placeholder_script_instance_update(as_pointer(placeholder), properties, values)

    def _is_placeholder_fallback_enabled(self) -> bool:
        return self.kind is None

    def _reload(self, _keep_state: bool) -> int:
        path = self.handle.resource_path or self.path
        if path:
            self.load(path)
        return _OK if self.kind else _ERR_PARSE_ERROR

    def _editor_can_reload_from_file(self) -> bool:
        return True

    def _instance_has(self, owner: Any) -> bool:
        return owner._id in instances and instances[owner._id].script._id == self.instance_id

    def _inherits_script(self, script: Any) -> bool:
        other = PythonScript.behind(script)
        return bool(
            self.kind and other and other.kind and issubclass(self.kind.cls, other.kind.cls)
        )

    def _get_base_script(self) -> Any:
        if self._base_script is None and self.kind is not None:
            bases = (each for each in self.kind.cls.__mro__[1:] if "_exposed_as_tool" in vars(each))
            path = next(map(path_of, bases), None)
            if path and real_file(path).is_file():
                self._base_script = singleton("ResourceLoader").load(path)
        return self._base_script

    def _get_global_name(self) -> str:
        return global_name_of(self.kind.cls) if self.kind else ""

    def _get_language(self) -> Any:
        return self.language

    def _is_valid(self) -> bool:
        return self.kind is not None

    def _is_tool(self) -> bool:
        return self.kind is not None and self.kind.is_tool

    def _get_instance_base_type(self) -> str:
        return self.kind.base_type if self.kind else ""

    def _has_source_code(self) -> bool:
        return bool(self.source)

    def _get_source_code(self) -> str:
        return self.source

    def _set_source_code(self, source: str) -> None:
        self.source = source

    def _has_method(self, name: str) -> bool:
        return self.kind is not None and name in self.kind.methods

    def _get_method_info(self, name: str) -> dict[str, Any]:
        return self.kind.method_info(name) if self.kind and name in self.kind.methods else {}

    def _get_script_method_list(self) -> list[dict[str, Any]]:
        return list(map(self.kind.method_info, self.kind.methods)) if self.kind else []

    def _has_script_signal(self, name: str) -> bool:
        return self.kind is not None and name in self.kind.signals

    def _get_script_signal_list(self) -> list[dict[str, Any]]:
        return list(map(self.kind.signal_info, self.kind.signals)) if self.kind else []

    def _get_script_property_list(self) -> list[dict[str, Any]]:
        return self.kind.property_list() if self.kind else []

    def _has_property_default_value(self, name: str) -> bool:
        return self.kind is not None and name in self.kind.exports

    def _get_property_default_value(self, name: str) -> Any:
        return (
            self.kind.default_for_engine(name) if self.kind and name in self.kind.exports else None
        )

    def _get_member_line(self, name: str) -> int:
        code = getattr(getattr(self.kind and self.kind.cls, name, None), "__code__", None)
        return code.co_firstlineno if code else -1


@callback("GDExtensionClassMethodCall")
def _new(
    _data: Pointer, key: Pointer, argv: Pointer, argc: int, result: Pointer, error: Pointer
) -> None:
    """`preload("x.py").new(...)` from GDScript."""
    error.error = 0
    script = PythonScript.with_id(address(key))
    assert script is not None
    store_variant(result, script.new([read_variant(argv[index]) for index in range(argc)], {}))


def instantiate_class(cls: type, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    if "_exposed_as_tool" not in vars(cls):
        raise TypeError(f"{cls.__name__} is not @exposed, so it cannot be instantiated")
    resource = singleton("ResourceLoader").load(path_of(cls))
    script = PythonScript.behind(resource)
    if script is None:
        raise TypeError(f"{cls.__name__} is not in a script file that Godot can see")
    return script.new(arguments, keywords)
