"""The Python files of an export: the standard library, the packages and the game's scripts."""

import importlib.util
import shutil
import sys
import sysconfig
from pathlib import Path

from baluarte.toolchain import bridge, cache, interpreter, process
from baluarte.toolchain.errors import ToolchainError

_PACKAGES = ("_cffi_backend", "msgspec", "platformdirs")
_NOT_NEEDED_TO_RUN = ("__pycache__", ".*", "*.pyi", "*.uid", "*.c", "*.h", "py.typed")
# The launcher shares these modules with `baluarte play`.
_LAUNCHER_MODULES = ("__init__.py", "errors.py", "exported.py", "runner.py")
# Listing what to leave out is the safe way round: the library imports much of itself lazily.
_UNUSED_STANDARD_LIBRARY = """
    test tests _test* _xx* xx* _ctypes_test* __phello__ site-packages dist-packages config-*
    sitecustomize.py ensurepip venv distutils lib2to3 pydoc* idlelib tkinter _tkinter* turtle*
    sqlite3 _sqlite3* dbm _dbm* _gdbm* curses _curses* readline* _pyrepl ssl.py _ssl*
    crypt.py _crypt* nis.* ossaudiodev* wsgiref xmlrpc *.a EXTERNALLY-MANAGED
"""


def copy_standard_library(prefix: Path) -> Path:
    """Copy the library to where `prefix/bin/python3` will find it, and return that folder."""

    def build(folder: Path) -> None:
        ignore = shutil.ignore_patterns("__pycache__", *_UNUSED_STANDARD_LIBRARY.split())
        source = Path(sysconfig.get_path("stdlib"))
        shutil.copytree(
            source, folder, ignore=ignore, dirs_exist_ok=True, ignore_dangling_symlinks=True
        )
        # Python takes this folder as proof that it has found its home.
        (folder / "lib-dynload").mkdir(exist_ok=True)
        _compile(folder, "unchecked-hash")

    key = cache.digest(cache.file_stamp(interpreter.executable()), _UNUSED_STANDARD_LIBRARY)
    target = prefix / sys.platlibdir / Path(sysconfig.get_path("stdlib")).name
    cache.copy_entry(cache.entry(f"standard-library/{key}", build), target)
    return target


def copy_packages(project: Path, target: Path) -> None:
    """Copy what the bridge and the game import, the generated bindings included."""
    _copy(project / bridge.FOLDER / "generated", target)
    for name in _PACKAGES:
        spec = importlib.util.find_spec(name)
        if spec is None or spec.origin is None:
            raise ToolchainError(f"The Python module {name} is not installed.")
        origin = Path(spec.origin)
        if spec.submodule_search_locations:
            _copy(origin.parent, target / name)
        else:
            shutil.copy(origin, target)
    _compile(target, "unchecked-hash")


def copy_scripts(project: Path, target: Path) -> None:
    """Copy the project's python/ folder, less what only a checkout uses."""
    _copy(project / "python", target)
    _copy(bridge.PACKAGE, target / bridge.PACKAGE.name)
    shutil.rmtree(target / "baluarte/toolchain", ignore_errors=True)
    (target / "baluarte/__main__.py").unlink(missing_ok=True)
    for module in list(target.glob("baluarte/cli/*.py")):
        if module.name not in _LAUNCHER_MODULES:
            module.unlink()
    # Checked, so that a script edited in the build takes effect.
    _compile(target, "checked-hash")


def _copy(source: Path, target: Path) -> None:
    ignore = shutil.ignore_patterns(*_NOT_NEEDED_TO_RUN)
    shutil.copytree(source, target, ignore=ignore, dirs_exist_ok=True)


def _compile(folder: Path, invalidation: str) -> None:
    # Ahead of time, as a build may be read-only; by hash, as copying it changes every date.
    options = ["-q", f"--invalidation-mode={invalidation}", "-s", str(folder)]
    process.run([sys.executable, "-I", "-m", "compileall", *options, folder], "compile the scripts")
