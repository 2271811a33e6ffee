"""Reads what the game's scripts import, so that a build carries it or is refused."""

import ast
import sys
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


def used_by(scripts: Path, packages: Path) -> set[str]:
    """The standard modules that `scripts` import. Any other module must be in these folders."""
    bundled = {path.name.partition(".")[0] for path in (*scripts.iterdir(), *packages.iterdir())}
    standard = set()
    for script in sorted(scripts.rglob("*.py")):
        for name in _imported(script, script.relative_to(scripts)):
            if name in sys.stdlib_module_names:
                standard.add(name)
            elif name not in bundled:
                raise ToolchainError(
                    f"python/{script.relative_to(scripts)} imports {name}, which builds do not "
                    "carry. Add its package to DISTRIBUTIONS in toolchain/export/python_files.py."
                )
    return standard


def unused_standard_files(used: set[str]) -> list[str]:
    """Patterns of the standard library's files that a game using these modules does without."""
    patterns = _NEVER.split()
    for name, *others in map(str.split, _OPTIONAL.strip().splitlines()):
        if name not in used:
            patterns += [name, f"{name}.*", *others]
    return patterns


def _imported(script: Path, shown: Path) -> set[str]:
    try:
        tree = ast.parse(script.read_bytes())
    except SyntaxError as error:
        raise ToolchainError(f"python/{shown}, line {error.lineno}: {error.msg}.") from error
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
