"""Makes Python one of the engine's script languages, and undoes it at exit."""

from typing import Any

from godot import _callables, _strings
from godot._classes import singleton
from godot._files import PythonScriptLoader, PythonScriptSaver
from godot._language import PythonLanguage
from godot._script import PythonScript

_CLASSES = (PythonLanguage, PythonScript, PythonScriptLoader, PythonScriptSaver)
_formats: list[Any] = []


def register() -> None:
    for cls in _CLASSES:
        cls.register()
    PythonScript.language = PythonLanguage.create()
    singleton("Engine").register_script_language(PythonScript.language)
    loader, saver = PythonScriptLoader.create(), PythonScriptSaver.create()
    singleton("ResourceLoader").add_resource_format_loader(loader)
    singleton("ResourceSaver").add_resource_format_saver(saver)
    _formats[:] = loader, saver
    PythonLanguage.spared_ids = (loader._id, saver._id)
    _callables.watch_collections()


def unregister() -> None:
    _callables.stop_watching_collections()
    singleton("ResourceSaver").remove_resource_format_saver(_formats.pop())
    singleton("ResourceLoader").remove_resource_format_loader(_formats.pop())
    singleton("Engine").unregister_script_language(PythonScript.language)
    PythonScript.language.free()
    for cls in reversed(_CLASSES):
        cls.unregister()
    _strings.forget_names()
