"""The Windows build.

Baluarte.exe, Baluarte.pck     the export template, with the game's icon, and the pack
godot_python.dll, runtime.cfg  the bridge's entry, which the engine looks for beside itself
play.cmd                       takes `play`'s arguments in a console
runtime/python/                the interpreter and its standard library
runtime/packages/, scripts/    what the game imports, and its python/ folder
"""

import shutil
from pathlib import Path

from baluarte.toolchain import bridge, cache, compiler, progress
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export import licences, pack, packages, python_files, windows_python
from baluarte.toolchain.game import Game

PROGRAM = "Baluarte.exe"
ARCHIVE = "baluarte-windows-x86_64.zip"
PRESET = "Windows"
_HERE = Path(__file__).parent
_PYTHON = Path("runtime/python")
_X86_64 = b"PE\0\0\x64\x86"


def check_template(template: Path) -> None:
    """Raise unless this is a Windows program for x86-64."""
    with template.open("rb") as file:
        start = file.read(4096)
    header = int.from_bytes(start[60:64], "little")
    if not (start.startswith(b"MZ") and start.startswith(_X86_64, header)):
        raise ToolchainError(
            f"{template} is not a 64-bit Windows program. "
            "Give --template Godot's windows_release_x86_64.exe."
        )


def assemble(
    game: Game, build: Path, template: Path, python: Path | None, *, quick: bool = False
) -> None:
    """Fill the empty folder `build`. With no `python`, one is fetched."""
    python = python or windows_python.fetch()
    pack.write(game, PRESET, build / PROGRAM, quick=quick, template=template)
    bundle(game, build, PROGRAM, python)


def bundle(game: Game, build: Path, program: str, python: Path) -> None:
    """Add to `build` all that the program of this name, which the editor made, runs on."""
    entry = compiler.for_windows(bridge.PACKAGE / "entry.c", bridge.LIBRARY_NAMES["windows"])
    runtime = build / "runtime"
    imported = python_files.copy_scripts(game.project, runtime)
    carried = packages.for_windows(imported)
    with progress.step("Bundling Python"):
        unused = python_files.copy_packages(carried, imported, runtime)
        libraries = windows_python.copy(python, build / _PYTHON, unused)
        config = bridge.runtime_config(
            _PYTHON / windows_python.LIBRARY_NAME,
            _PYTHON / "python.exe",
            Path("runtime/scripts"),
            [Path("runtime/packages")],
        )
        cache.write(build / "runtime.cfg", f"{config}log=Baluarte.log\n")
        shutil.copyfile(entry, build / entry.name)
        launcher = (_HERE / "windows_play.py").read_text(encoding="utf-8")
        cache.write(runtime / "play.py", launcher.replace('"@PROGRAM@"', ascii(program)))
        cache.write(build / "play.cmd", (_HERE / "play.cmd").read_text().replace("\n", "\r\n"))
        notices = build / licences.FOLDER
        licences.write_shared(game, notices, windows_python.licence(python), carried)
        windows_python.copy_library_licences(python, libraries, notices)
        shutil.copyfile(entry.with_name(compiler.MINGW_LICENCE), notices / "MinGW-w64.txt")
