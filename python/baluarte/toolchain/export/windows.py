"""The Windows build.

Baluarte.exe, Baluarte.pck     the export template and the pack
godot_python.dll, runtime.cfg  the bridge's entry, which the engine looks for beside itself
play.cmd                       takes `play`'s arguments in a console
runtime/python/                the interpreter and its standard library
runtime/packages/, scripts/    what the game imports, and its python/ folder
"""

import shutil
from pathlib import Path

from baluarte.toolchain import bridge, cache, compiler, process, progress
from baluarte.toolchain.engine import Engine, private_settings
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export import licences, pack, python_files, windows_python
from baluarte.toolchain.game import ICON, Game

PROGRAM = "Baluarte.exe"
ARCHIVE = "baluarte-windows-x86_64.zip"
_PRESET = "Windows"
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
            "Give --template Godot's windows_debug_x86_64.exe."
        )


def assemble(
    game: Game, build: Path, template: Path, python: Path | None, *, quick: bool = False
) -> None:
    """Fill the empty folder `build`. With no `python`, one is fetched."""
    python = python or windows_python.fetch()
    site = windows_python.fetch_packages()
    entry = compiler.for_windows(bridge.PACKAGE / "entry.c", bridge.LIBRARY_NAMES["windows"])
    pack.write(game, _PRESET, build / "Baluarte.pck", quick=quick)
    with progress.step("Bundling Python and the engine"):
        unused = python_files.copy_game(game.project, build / "runtime", site)
        libraries = windows_python.copy(python, build / _PYTHON, unused)
        config = bridge.runtime_config(
            _PYTHON / windows_python.LIBRARY_NAME,
            _PYTHON / "python.exe",
            Path("runtime/scripts"),
            [Path("runtime/packages")],
        )
        cache.write(build / "runtime.cfg", config)
        shutil.copyfile(entry, build / entry.name)
        shutil.copyfile(template, build / PROGRAM)
        shutil.copyfile(_HERE / "windows_play.py", build / "runtime/play.py")
        cache.write(build / "play.cmd", (_HERE / "play.cmd").read_text().replace("\n", "\r\n"))
        _draw_icon(game.engine, game.project / ICON, build / "Baluarte.ico")
        notices = build / licences.FOLDER
        licences.write_shared(game, notices, windows_python.licence(python), site)
        windows_python.copy_library_licences(python, libraries, notices)
        shutil.copyfile(entry.with_name(compiler.MINGW_LICENCE), notices / "MinGW-w64.txt")


def _draw_icon(engine: Engine, svg: Path, target: Path) -> None:
    command: list[str | Path] = [engine.path, "--headless", "--script", _HERE / "icon.gd", "--"]
    process.run([*command, svg, target], "draw the icon", cwd=_HERE, env=private_settings())
