"""Loads and saves `.py` files as script resources."""

from typing import Any

from godot._classes import engine_class
from godot._extension import Extension
from godot._script import PythonScript
from godot._script_class import ROOT, ScriptError, is_script_path, real_file

_OK, _ERR_FILE_NOT_FOUND, _ERR_FILE_BAD_PATH, _ERR_FILE_CANT_WRITE = 0, 7, 9, 13


class PythonScriptLoader(Extension):
    engine_base = "ResourceFormatLoader"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _handles_type(self, type_name: str) -> bool:
        return type_name in ("Script", PythonScript.__name__)

    def _get_resource_type(self, path: str) -> str:
        return PythonScript.__name__ if is_script_path(path) else ""

    def _load(self, path: str, *_options: Any) -> Any:
        if not is_script_path(path):
            raise ScriptError(f"{path} cannot be a script: scripts must be under {ROOT}")
        if not real_file(path).is_file():
            return _ERR_FILE_NOT_FOUND
        resource = PythonScript.create()
        script = PythonScript.behind(resource)
        assert script is not None
        script.load(path)
        return resource


class PythonScriptSaver(Extension):
    engine_base = "ResourceFormatSaver"

    def _recognize(self, resource: Any) -> bool:
        return PythonScript.behind(resource) is not None

    def _get_recognized_extensions(self, resource: Any) -> list[str]:
        return ["py"] if self._recognize(resource) else []

    def _save(self, resource: Any, path: str, _flags: int) -> int:
        script = PythonScript.behind(resource)
        if script is None or not is_script_path(path):
            return _ERR_FILE_BAD_PATH
        file_access = engine_class("FileAccess")
        file = file_access.open(path, file_access.WRITE)
        if file is None:
            return int(file_access.get_open_error())
        written = file.store_string(script.source)
        file.close()
        script.load(path)
        return _OK if written else _ERR_FILE_CANT_WRITE
