"""Reads what scripts and packages import, so that a build carries it."""

import ast
from pathlib import Path

from baluarte.toolchain.errors import ToolchainError

# The library imports much of itself lazily, so all of it travels but for these large parts.
# Each travels too once a script imports it: a module's name, then its other files.
_OPTIONAL = """
    ssl _ssl*
    sqlite3 _sqlite3*
    dbm _dbm* _gdbm*
    curses _curses*
    tkinter _tkinter*
    readline
    crypt _crypt*
    asyncio _asyncio* _overlapped*
    multiprocessing _multiprocessing*
    unittest
    xml _elementtree* pyexpat*
    xmlrpc
    wsgiref
    pydoc pydoc_data
"""
_NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING")
_NEVER = """
    __pycache__ test tests _test* _xx* xx* _ctypes_test* __phello__ site-packages dist-packages
    config-* sitecustomize.py ensurepip venv distutils lib2to3 idlelib turtle* _pyrepl nis.*
    ossaudiodev* *.a *.pdb *.ico EXTERNALLY-MANAGED
"""


def in_scripts(scripts: Path) -> dict[str, str]:
    """Each top-level module that the scripts import, and the first script that does."""
    found: dict[str, str] = {}
    for script in sorted(scripts.rglob("*.py")):
        shown = f"python/{script.relative_to(scripts).as_posix()}"
        try:
            found = dict.fromkeys(_imported(script), shown) | found
        except SyntaxError as error:
            raise ToolchainError(f"{shown}, line {error.lineno}: {error.msg}.") from error
    return found


def in_package_file(file: Path) -> set[str]:
    """The top-level modules that a package's file imports, if it is one that Python can run."""
    try:
        return _imported(file) if file.suffix == ".py" else set()
    except SyntaxError:
        return set()


def unused_standard_files(used: set[str]) -> list[str]:
    """Patterns of the standard library's files that a game using these modules does without."""
    patterns = _NEVER.split()
    for name, *others in map(str.split, _OPTIONAL.strip().splitlines()):
        if name not in used:
            patterns += [name, f"{name}.*", *others]
    return patterns


def _imported(script: Path) -> set[str]:
    tree = ast.parse(script.read_bytes())
    names = []
    waiting: list[ast.AST] = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_TRUE:
            waiting += node.orelse
        elif isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
        elif not isinstance(node, ast.expr):
            waiting += ast.iter_child_nodes(node)
    return {name.partition(".")[0] for name in names}
