"""Compiles the bridge's entry library."""

import importlib.util
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

from baluarte.toolchain import cache, process, progress
from baluarte.toolchain.errors import ToolchainError

_ZIG_REQUIREMENT = "ziglang==0.15.2"
MINGW_LICENCE = "COPYING"


def shared_library(source: Path, name: str) -> Path:
    """`source` compiled into a library called `name`, cached by its content."""

    def build(folder: Path) -> None:
        compiler = _compiler()
        links = ["-ldl"] if sys.platform == "linux" else []
        with progress.step("Building the bridge"):
            process.run(
                [*compiler, "-shared", "-fPIC", "-O2", source, "-o", folder / name, *links],
                f"compile {source.name}",
                env=_zig_settings(),
                cwd=folder,
            )

    key = cache.digest(source.read_bytes(), name, sysconfig.get_platform())
    return cache.entry(f"entry/{key}", build) / name


def for_windows(source: Path, name: str) -> Path:
    """`source` as a .dll or .exe for x86-64, beside the licence of the start-up code in it."""

    def build(folder: Path) -> None:
        zig = _zig_folder()
        options = ["-target", "x86_64-windows-gnu", "-O2", "-s"]
        options += ["-shared"] if name.endswith(".dll") else []
        with progress.step(f"Building {name}"):
            command: list[str | Path] = [zig / "zig", "cc", *options, source, "-o", folder / name]
            process.run(command, f"compile {source.name}", env=_zig_settings(), cwd=folder)
        shutil.copy(zig / "lib/libc/mingw" / MINGW_LICENCE, folder)

    return cache.entry(f"entry/{cache.digest(source.read_bytes(), name, 'windows')}", build) / name


def _compiler() -> list[str | Path]:
    system = shutil.which("cc")
    return (
        [system] if system and _makes_loadable_libraries(system) else [_zig_folder() / "zig", "cc"]
    )


def _makes_loadable_libraries(compiler: str) -> bool:
    """A `cc` may lack its headers, build for another processor, or be macOS's empty stand-in."""
    with tempfile.TemporaryDirectory() as work:
        source, library = Path(work, "trial.c"), Path(work, "trial.library")
        source.write_text("#include <stdio.h>\nint trial(void) { return EOF; }\n")
        steps: list[list[str | Path]] = [
            [compiler, "-shared", "-fPIC", source, "-o", library],
            [sys.executable, "-I", "-c", "import ctypes, sys; ctypes.CDLL(sys.argv[1])", library],
        ]
        return all(process.attempt(step).returncode == 0 for step in steps)


def _zig_folder() -> Path:
    installed = importlib.util.find_spec("ziglang")
    if installed and installed.origin:
        return Path(installed.origin).parent
    return cache.entry("ziglang", _install_zig) / "ziglang"


def _zig_settings() -> dict[str, str]:
    return {"ZIG_GLOBAL_CACHE_DIR": str(cache.root() / "zig-cache")}


def _install_zig(folder: Path) -> None:
    install = [sys.executable, "-m", "pip", "install", "--target", str(folder), _ZIG_REQUIREMENT]
    try:
        with progress.step("Downloading a C compiler (ziglang, 400 MB unpacked)"):
            process.run(install, "install ziglang")
    except ToolchainError as error:
        advice = "Put a working C compiler on PATH as `cc`; a Windows build needs ziglang itself."
        raise ToolchainError(f"{error}\n{advice}") from error
