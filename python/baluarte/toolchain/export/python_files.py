"""The Python files of an export: the standard library, the packages and the game's scripts."""

import shutil
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path

from baluarte.toolchain import bridge, cache, process
from baluarte.toolchain.export import imports

_NOT_NEEDED_TO_RUN = ("__pycache__", ".*", "*.pyi", "*.uid", "*.c", "*.h", "py.typed")
_FOR_CHECKOUTS = (
    "baluarte/*/*/editing",
    "baluarte/nodes/editor",
    "baluarte/toolchain",
    "godot/generate",
)
# The launcher shares these modules with `baluarte play`.
_LAUNCHER_MODULES = ("__init__.py", "errors.py", "exported*.py", "runner.py")


def copy_scripts(project: Path, runtime: Path) -> dict[str, str]:
    """Copy the scripts and the bindings. Return the other modules that they import, and where."""
    scripts, packages = runtime / "scripts", runtime / "packages"
    _copy(project / "python", scripts)
    _copy(bridge.PACKAGE, scripts / bridge.PACKAGE.name)
    _copy(project / bridge.FOLDER / "generated", packages)
    for pattern in _FOR_CHECKOUTS:
        for folder in list(scripts.glob(pattern)):
            shutil.rmtree(folder)
    (scripts / "baluarte/__main__.py").unlink(missing_ok=True)
    for module in list(scripts.glob("baluarte/cli/*")):
        if module.is_dir():
            shutil.rmtree(module)
        elif not any(map(module.match, _LAUNCHER_MODULES)):
            module.unlink()
    own = {path.name.partition(".")[0] for path in (*scripts.iterdir(), *packages.iterdir())}
    imported = imports.in_scripts(packages) | imports.in_scripts(scripts)
    return {module: script for module, script in imported.items() if module not in own}


def copy_packages(
    carried: Iterable[Distribution], imported: Iterable[str], runtime: Path
) -> list[str]:
    """Add these to the scripts, and compile both; return patterns of the unused standard files."""
    scripts, packages = runtime / "scripts", runtime / "packages"
    used = set(imported)
    for package in carried:
        for file in package.files or ():
            source = Path(file.locate())
            # Commands lie outside the packages' folder, and a note of origin may name this machine.
            if file.parts[0] == ".." or file.suffix == ".pyc" or file.name == "direct_url.json":
                continue
            (packages / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, packages / file)
            used |= imports.in_package_file(source)
    # A package may hold files that were never meant to compile, such as templates.
    process.attempt(_compile_command(packages, "unchecked-hash"))
    # Checked, so that a script edited in the build takes effect.
    process.run(_compile_command(scripts, "checked-hash"), "compile the scripts")
    return imports.unused_standard_files(used)


def copy_standard_library(source: Path, target: Path, unused: list[str]) -> None:
    """Copy and compile a standard library of this Python's minor version."""

    def build(folder: Path) -> None:
        ignore = shutil.ignore_patterns(*unused)
        shutil.copytree(
            source, folder, ignore=ignore, dirs_exist_ok=True, ignore_dangling_symlinks=True
        )
        process.run(_compile_command(folder, "unchecked-hash"), "compile the standard library")

    key = cache.digest(cache.file_stamp(source / "os.py"), sys.version, unused)
    cache.copy_entry(cache.entry(f"standard-library/{key}", build), target)


def _copy(source: Path, target: Path) -> None:
    ignore = shutil.ignore_patterns(*_NOT_NEEDED_TO_RUN)
    shutil.copytree(source, target, ignore=ignore, dirs_exist_ok=True)


def _compile_command(folder: Path, invalidation: str) -> list[str | Path]:
    # Ahead of time, as a build may be read-only; by hash, as copying it changes every date.
    options = ["-q", f"--invalidation-mode={invalidation}", "-s", str(folder)]
    return [sys.executable, "-I", "-m", "compileall", *options, folder]
