"""The Linux build: a launcher, and beside it a folder with all that the game runs on.

baluarte                     the launcher
runtime/baluarte.pck         the pack, which the engine finds by its own file name
runtime/baluarte.engine      the export template
runtime/baluarte.loader      with glibc/, for machines too old for Debian's template
runtime/lib/                 every other shared library
runtime/python/              the interpreter and its standard library
runtime/packages/, scripts/  what the game imports, and its python/ folder
"""

import shutil
import sys
import sysconfig
from pathlib import Path

from baluarte.toolchain import bridge, cache, interpreter, progress
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export import folder, libraries, pack, python_files, template
from baluarte.toolchain.game import Game

_PRESET = "Linux"
_PYTHON = Path("python/bin/python3")
_HERE = Path(__file__).parent


def export(game: Game, out: Path) -> Path:
    """Build the game into the folder `out`, and return its launcher."""
    if sys.platform != "linux":
        raise ToolchainError("A Linux build has to be made on Linux: it bundles this Python.")
    out = out.resolve()
    if out.is_relative_to(game.project / "python"):
        raise ToolchainError(f"{out} is among the scripts. Name another folder with --out.")
    folder.check_replaceable(out)
    engine = template.find_or_fetch(game.engine)
    with folder.replacing(out) as build:
        runtime = build / "runtime"
        runtime.mkdir()
        pack.write(game, _PRESET, runtime / "baluarte.pck")
        with progress.step("Bundling Python"):
            linked = _add_python(game.project, runtime)
        with progress.step("Bundling the engine"):
            glibc_version = _add_engine(engine, linked, runtime)
        launcher = (_HERE / "launcher.sh").read_text(encoding="utf-8")
        cache.write(build / "baluarte", launcher.replace("@GLIBC_VERSION@", glibc_version))
        (build / "baluarte").chmod(0o755)
    return out / "baluarte"


def _add_python(project: Path, runtime: Path) -> dict[str, Path]:
    """Add the interpreter, the scripts and the bridge; return the libraries that they need."""
    standard_library = python_files.copy_standard_library(runtime / "python")
    python_files.copy_packages(project, runtime / "packages")
    python_files.copy_scripts(project, runtime / "scripts")
    (runtime / _PYTHON).parent.mkdir()
    shutil.copy(interpreter.executable(), runtime / _PYTHON)
    shutil.copy(project / bridge.FOLDER / bridge.LIBRARY_NAME, runtime)

    libpython = interpreter.shared_library()
    config = bridge.runtime_config(
        Path("lib", libpython.name), _PYTHON, Path("scripts"), [Path("packages")]
    )
    cache.write(runtime / "runtime.cfg", config)

    # The originals are asked, since a search path may be relative to where a module was installed.
    originals = [libpython, interpreter.executable()]
    for copies, source in (
        (standard_library, sysconfig.get_path("stdlib")),
        (runtime / "packages", sysconfig.get_path("platlib")),
    ):
        for module in copies.rglob("*.so"):
            original = source / module.relative_to(copies)
            originals.append(original if original.exists() else module)
            libraries.forget_search_path(module)
    libraries.search_in(runtime / _PYTHON, runtime / "lib")
    return libraries.needed_on_this_machine(originals) | {libpython.name: libpython}


def _add_engine(engine: template.Template, linked: dict[str, Path], runtime: Path) -> str:
    """Add the template and every library; return the version of glibc bundled, if any is."""
    program = runtime / "baluarte.engine"
    shutil.copyfile(engine.program, program)
    program.chmod(0o755)
    libraries.search_in(program, runtime / "lib")
    if engine.libraries is None:
        libraries.copy(linked, runtime / "lib")
        return ""
    # Where Python and the template link the same library, the template's is the newer.
    linked = linked | libraries.needed_in_root(engine.program, engine.libraries)
    libraries.copy(linked, runtime / "lib")
    shutil.copy(libraries.loader(engine.libraries), runtime / "baluarte.loader")
    return libraries.copy_glibc(engine.libraries, runtime / "glibc")
