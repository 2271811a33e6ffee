"""The Linux build: a launcher, and beside it a folder with all that the game runs on.

baluarte                     the launcher, beside its icon, desktop entry and licences/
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

from baluarte.file_replace import replace
from baluarte.toolchain import bridge, cache, interpreter, progress, template
from baluarte.toolchain.engine import architecture
from baluarte.toolchain.export import libraries, licences, pack, packages, python_files, trimming
from baluarte.toolchain.game import ICON, Game

PROGRAM = "baluarte"
ARCHIVE = f"baluarte-linux-{architecture()}.tar.xz"
_PRESET = "Linux"
_PYTHON = Path("python/bin/python3")
_HERE = Path(__file__).parent


def assemble(game: Game, build: Path, engine: template.Template, *, quick: bool = False) -> None:
    """Fill the empty folder `build`."""
    pack.write(game, _PRESET, build / "baluarte.pck", quick=quick)
    bundle(game, build, engine, build / "baluarte.pck")


def bundle(game: Game, build: Path, engine: template.Template, packed: Path) -> None:
    """Move the pack that the editor made into `build`, and add all else that it runs on."""
    runtime = build / "runtime"
    runtime.mkdir()
    replace(packed, runtime / "baluarte.pck")
    with progress.step("Bundling Python"):
        imported = python_files.copy_scripts(game.project, runtime)
        carried = packages.installed(imported)
        unused = python_files.copy_packages(carried, imported, runtime)
        linked = _add_python(game.project, runtime, unused)
    with progress.step("Bundling the engine"):
        if engine.libraries is not None:
            # Where Python and the template link the same library, the template's is the newer.
            linked |= libraries.needed_in_root(engine.program, engine.libraries)
        glibc_version = _add_engine(engine, linked, runtime)
        libraries.note_versions(linked, glibc_version, runtime / "library_versions.json")
        standard_licence = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
        licences.write_shared(game, build / licences.FOLDER, standard_licence, carried)
        _add_library_licences(engine, linked, build / licences.FOLDER)
    launcher = (_HERE / "launcher.sh").read_text(encoding="utf-8")
    cache.write(build / PROGRAM, launcher.replace("@GLIBC_VERSION@", glibc_version))
    (build / PROGRAM).chmod(0o755)
    shutil.copyfile(game.project / ICON, build / "baluarte.svg")
    shutil.copyfile(_HERE / "baluarte.desktop", build / "baluarte.desktop")


def _add_library_licences(engine: template.Template, linked: dict[str, Path], folder: Path) -> None:
    others = list(linked.values())
    if engine.libraries is not None:
        others += [engine.program, libraries.loader(engine.libraries)]
    licences.write_for_libraries(folder, others)


def _add_python(project: Path, runtime: Path, unused: list[str]) -> dict[str, Path]:
    """Add the interpreter and the bridge; return the libraries that they and the packages need."""
    installed = Path(sysconfig.get_path("stdlib"))
    standard_library = runtime / "python" / sys.platlibdir / installed.name
    python_files.copy_standard_library(installed, standard_library, unused)
    # Python takes this folder as proof that it has found its home.
    (standard_library / "lib-dynload").mkdir(exist_ok=True)
    (runtime / _PYTHON).parent.mkdir()
    shutil.copy(interpreter.executable(), runtime / _PYTHON)
    shutil.copy(project / bridge.FOLDER / bridge.LIBRARY_NAME, runtime)

    libpython = interpreter.shared_library()
    config = bridge.runtime_config(
        Path("lib", libpython.name), _PYTHON, Path("scripts"), [Path("packages")]
    )
    cache.write(runtime / "runtime.cfg", config)

    (runtime / "lib").mkdir()
    shutil.copyfile(libpython, runtime / "lib" / libpython.name)
    # Before any search path changes, since `strip` may damage what patchelf has rearranged.
    trimming.strip_debug_information(
        [runtime / "lib" / libpython.name, *standard_library.rglob("*.so")]
    )
    libraries.forget_search_path(runtime / "lib" / libpython.name)

    # The originals are asked, since a search path may be relative to where a module was installed.
    originals = [libpython, interpreter.executable()]
    for module in standard_library.rglob("*.so"):
        originals.append(installed / module.relative_to(standard_library))
        libraries.forget_search_path(module)
    # A wheel's modules keep their search paths, which lead to the libraries that it brings.
    originals += (runtime / "packages").rglob("*.so")
    libraries.search_in(runtime / _PYTHON, runtime / "lib")
    linked = libraries.needed_on_this_machine(originals)
    linked.pop(libpython.name, None)
    return {name: path for name, path in linked.items() if not path.is_relative_to(runtime)}


def _add_engine(engine: template.Template, linked: dict[str, Path], runtime: Path) -> str:
    """Add the template and every library; return the version of glibc bundled, if any is."""
    program = runtime / "baluarte.engine"
    shutil.copyfile(engine.program, program)
    program.chmod(0o755)
    libraries.search_in(program, runtime / "lib")
    libraries.copy(linked, runtime / "lib")
    if engine.libraries is None:
        return ""
    trimming.replace_embree(program, runtime / "lib")
    trimming.replace_opus(runtime / "lib")
    trimming.blank_unused_icu_data(runtime / "lib")
    shutil.copy(libraries.loader(engine.libraries), runtime / "baluarte.loader")
    return libraries.copy_glibc(engine.libraries, runtime / "glibc")
