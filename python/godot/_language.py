"""PythonLanguage: what the engine and its script editor ask of a language."""

import ast
import gc
import keyword
from typing import Any

from godot import _references
from godot._builtin_base import Builtin
from godot._class_names import describe_file
from godot._extension import Extension
from godot._objects import ObjectBase, drop_reference
from godot._script import PythonScript
from godot._script_class import ROOT, is_script_path, real_file

_ERR_UNAVAILABLE = 2
_SNAKE_CASE = 2
_HOLD_OBJECTS = ("Array", "Dictionary", "Callable")
CONTROL_FLOW = {"break", "continue", "elif", "else", "except", "finally", "for", "if", "pass"}
CONTROL_FLOW |= {"raise", "return", "try", "while", "yield"}
_FUNCTION = ast.FunctionDef, ast.AsyncFunctionDef
_TEMPLATE = """from godot import {base}, exposed


@exposed
class {name}({base}):
    def _ready(self) -> None:
        pass
"""


class PythonLanguage(Extension):
    engine_base = "ScriptLanguageExtension"
    spared_ids: tuple[int, ...] = ()
    """Objects that are needed until the bridge is unregistered."""

    def _get_name(self) -> str:
        return "Python"

    def _get_type(self) -> str:
        return PythonScript.__name__

    def _get_extension(self) -> str:
        return "py"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _handles_global_class_type(self, type_name: str) -> bool:
        return type_name == PythonScript.__name__

    def _get_global_class_name(self, path: str) -> dict[str, Any]:
        return describe_file(real_file(path)) if is_script_path(path) else {}

    def _frame(self) -> None:
        _references.release_postponed()

    def _finish(self) -> None:
        """Lets go of engine objects while they can still be freed: Python is never finalised."""
        _references.release_postponed()
        gc.collect()
        everything = gc.get_objects()
        for each in everything:
            if issubclass(type(each), Builtin) and each._variant_type in _HOLD_OBJECTS:
                each._memory = type(each)()._memory
        handles = [each for each in everything if issubclass(type(each), ObjectBase)]
        # Scripts last, since their instances use them to the end.
        for handle in sorted(handles, key=lambda each: PythonScript.behind(each) is not None):
            if handle._id not in self.spared_ids:
                drop_reference(handle)
        _references.release_postponed()

    def _create_script(self) -> Any:
        script = PythonScript.create()
        _references.drop_soon(script)  # the engine takes its reference after this returns
        return script

    def _make_template(self, _template: str, class_name: str, base: str) -> Any:
        name = "".join(word[:1].upper() + word[1:] for word in class_name.split("_"))
        script = PythonScript.create()
        script.source_code = _TEMPLATE.format(name=name or "Script", base=base)
        return script

    def _validate_path(self, path: str) -> str:
        return "" if is_script_path(path) else f"Python scripts must be under {ROOT}"

    def _validate(self, source: str, path: str, *_wanted: bool) -> dict[str, Any]:
        try:
            tree = ast.parse(source, path)
        except SyntaxError as error:
            place = {"path": path, "line": error.lineno or 1, "column": error.offset or 1}
            return {"valid": False, "errors": [place | {"message": error.msg}]}
        functions = [each for each in ast.walk(tree) if isinstance(each, _FUNCTION)]
        return {"valid": True, "functions": [f"{each.name}:{each.lineno}" for each in functions]}

    def _find_function(self, name: str, source: str) -> int:
        for number, line in enumerate(source.splitlines(), 1):
            if line.lstrip().startswith((f"def {name}(", f"async def {name}(")):
                return number
        return -1

    def _get_reserved_words(self) -> list[str]:
        return list(keyword.kwlist)

    def _is_control_flow_keyword(self, word: str) -> bool:
        return word in CONTROL_FLOW

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    def _preferred_file_name_casing(self) -> int:
        return _SNAKE_CASE

    def _auto_indent_code(self, source: str, _from_line: int, _to_line: int) -> str:
        return source

    def _complete_code(self, *_request: Any) -> dict[str, Any]:
        return {"result": _ERR_UNAVAILABLE, "force": False, "call_hint": ""}

    def _lookup_code(self, *_request: Any) -> dict[str, Any]:
        return {"result": _ERR_UNAVAILABLE, "type": 0}

    def _open_in_external_editor(self, *_request: Any) -> int:
        return _ERR_UNAVAILABLE

    def _reload_all_scripts(self) -> None:
        for script in PythonScript.living():
            script._reload(True)

    def _reload_scripts(self, scripts: Any, _soft: bool) -> None:
        for each in scripts:
            self._reload_tool_script(each, True)

    def _reload_tool_script(self, handle: Any, _soft: bool) -> None:
        script = PythonScript.behind(handle)
        if script is not None:
            script._reload(True)
