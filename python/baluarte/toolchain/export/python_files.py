"""The Python files of an export: the standard library, the packages and the game's scripts."""

import importlib.util
import shutil
import sys
from pathlib import Path

from baluarte.toolchain import bridge, cache, process
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export import imports

DISTRIBUTIONS = {
    "cffi": "_cffi_backend",
    "msgspec": "msgspec",
    "platformdirs": "platformdirs",
    "polib": "polib",
}
"""The packages that a build carries, and the module that it takes from each."""

_NOT_NEEDED_TO_RUN = ("__pycache__", ".*", "*.pyi", "*.uid", "*.c", "*.h", "py.typed")
# The launcher shares these modules with `baluarte play`.
_LAUNCHER_MODULES = ("__init__.py", "errors.py", "exported.py", "exported_menu.py", "runner.py")


def copy_game(project: Path, runtime: Path, site: Path | None = None) -> list[str]:
    """Fill `scripts/` and `packages/`; return patterns of the standard files that they never use.

    Packages come from the folder `site`, or else from this environment.
    """
    scripts, packages = runtime / "scripts", runtime / "packages"
    _copy_scripts(project, scripts)
    _copy(project / bridge.FOLDER / "generated", packages)
    for name in DISTRIBUTIONS.values():
        source = _installed(name) if site is None else _in_folder(name, site)
        if source.is_dir():
            _copy(source, packages / name)
        else:
            shutil.copy(source, packages)
    unused = imports.unused_standard_files(imports.used_by(scripts, packages))
    _compile(packages, "unchecked-hash")
    # Checked, so that a script edited in the build takes effect.
    _compile(scripts, "checked-hash")
    return unused


def copy_standard_library(source: Path, target: Path, unused: list[str]) -> None:
    """Copy and compile a standard library of this Python's minor version."""

    def build(folder: Path) -> None:
        ignore = shutil.ignore_patterns(*unused)
        shutil.copytree(
            source, folder, ignore=ignore, dirs_exist_ok=True, ignore_dangling_symlinks=True
        )
        _compile(folder, "unchecked-hash")

    key = cache.digest(cache.file_stamp(source / "os.py"), sys.version, unused)
    cache.copy_entry(cache.entry(f"standard-library/{key}", build), target)


def _installed(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        raise ToolchainError(f"The Python module {name} is not installed.")
    return Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)


def _in_folder(name: str, site: Path) -> Path:
    for path in (site / name, *site.glob(f"{name}.*")):
        if path.exists():
            return path
    raise ToolchainError(f"The Python module {name} is not in {site}.")


def _copy_scripts(project: Path, target: Path) -> None:
    """Copy the project's python/ folder, less what only a checkout uses."""
    _copy(project / "python", target)
    _copy(bridge.PACKAGE, target / bridge.PACKAGE.name)
    for folder in ("baluarte/toolchain", "godot/generate"):
        shutil.rmtree(target / folder, ignore_errors=True)
    (target / "baluarte/__main__.py").unlink(missing_ok=True)
    for module in list(target.glob("baluarte/cli/*")):
        if module.is_dir():
            shutil.rmtree(module)
        elif module.name not in _LAUNCHER_MODULES:
            module.unlink()


def _copy(source: Path, target: Path) -> None:
    ignore = shutil.ignore_patterns(*_NOT_NEEDED_TO_RUN)
    shutil.copytree(source, target, ignore=ignore, dirs_exist_ok=True)


def _compile(folder: Path, invalidation: str) -> None:
    # Ahead of time, as a build may be read-only; by hash, as copying it changes every date.
    options = ["-q", f"--invalidation-mode={invalidation}", "-s", str(folder)]
    process.run([sys.executable, "-I", "-m", "compileall", *options, folder], "compile the scripts")
