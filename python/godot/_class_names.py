"""The names under which the editor offers exposed classes, as in Create Node.

The editor asks before it has imported the project's assets, so files are read and never run.
"""

import ast
import re
from functools import cache, lru_cache
from os.path import commonpath
from pathlib import Path
from typing import Any

from godot import _host
from godot._api import INDEX
from godot._classes import singleton

_EXPOSED_CLASS = re.compile(r"^@(?:\w+\.)?exposed\b(.*)\n(?:@.*\n)*class (\w+)", re.MULTILINE)


def describe_file(file: Path) -> dict[str, Any]:
    """What the editor's list of classes holds for a script. Empty if it is not listed."""
    found = _EXPOSED_CLASS.search(_read(file))
    if found is None:
        return {}
    namesakes = _files_by_class().get(found[2], [])
    if file not in namesakes or not all(each.is_file() for each in namesakes):
        _files_by_class.cache_clear()
    name, base = _global_name(file, found[2]), _base_of(file, found[2], set())
    if not (name and base):
        return {}
    return {"name": name, "base_type": base, "is_tool": "tool=True" in found[1]}


def global_name_of(cls: type) -> str:
    """Empty for a class that is not listed."""
    if "_exposed_as_tool" not in vars(cls):
        return ""
    return _global_name(_file_of(cls.__module__), cls.__name__)


def _global_name(file: Path, name: str) -> str:
    namesakes = _files_by_class().get(name, [])
    # GDScript would take the name for the class, and no longer find the autoload.
    is_autoload = singleton("ProjectSettings").has_setting(f"autoload/{name}")
    if file not in namesakes or is_autoload or name.startswith("_"):
        return ""
    if len(namesakes) == 1 and name not in INDEX["classes"] and name not in INDEX["builtins"]:
        return name
    # Modules keep names apart in Python, but the engine has one list: add what tells them apart.
    shared = Path(commonpath([each.parent for each in namesakes]))
    own, *others = (each.relative_to(shared).with_suffix("").parts for each in [file, *namesakes])
    is_enough = sum(each[0] == own[0] for each in others) == 1
    return "_".join([name, *(own[:1] if is_enough else own)])


@cache
def _files_by_class() -> dict[str, list[Path]]:
    files: dict[str, list[Path]] = {}
    for file in sorted(_host.scripts_folder.rglob("*.py")):
        if found := _EXPOSED_CLASS.search(_read(file)):
            files.setdefault(found[2], []).append(file)
    return files


def _base_of(file: Path, name: str, seen: set[tuple[Path, str]]) -> str:
    """The nearest listed or engine class that the class `name` in `file` inherits from."""
    if (file, name) in seen:
        return ""
    seen.add((file, name))
    classes, imports = _outline(_read(file))
    for base in classes.get(name, []):
        first, *rest = base.split(".")
        source = imports.get(first, first)
        module, _, base_name = ".".join([source, *rest]).rpartition(".")
        if module == "godot" and base_name in INDEX["classes"]:
            return base_name
        base_file = _file_of(module, file) if module else file
        if found := _global_name(base_file, base_name) or _base_of(base_file, base_name, seen):
            return found
        if not module and base_name in INDEX["classes"]:  # from godot import *
            return base_name
    return ""


@lru_cache(maxsize=32)
def _outline(source: str) -> tuple[dict[str, list[str]], dict[str, str]]:
    """The bases of each class, and the full name of each import."""
    classes: dict[str, list[str]] = {}
    imports: dict[str, str] = {}
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError):
        statements = []
    for each in statements:
        if isinstance(each, ast.ClassDef):
            classes[each.name] = [ast.unparse(base).partition("[")[0] for base in each.bases]
        elif isinstance(each, ast.ImportFrom):
            module = "." * each.level + (f"{each.module}." if each.module else "")
            imports |= {alias.asname or alias.name: module + alias.name for alias in each.names}
        elif isinstance(each, ast.Import):
            imports |= {alias.asname: alias.name for alias in each.names if alias.asname}
    return classes, imports


def _file_of(module: str, importer: Path | None = None) -> Path:
    levels = len(module) - len(module.lstrip("."))
    folder = importer.parents[levels - 1] if importer and levels else _host.scripts_folder
    return folder / f"{module.lstrip('.').replace('.', '/')}.py"


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace") if file.is_file() else ""
