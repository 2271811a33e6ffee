"""Compiles the bridge's entry library."""

import importlib.util
import platform
import shutil
import sys
from pathlib import Path

from baluarte.toolchain import cache, process, progress
from baluarte.toolchain.errors import ToolchainError

_ZIG_REQUIREMENT = "ziglang==0.15.2"


def shared_library(source: Path, name: str) -> Path:
    """`source` compiled into a library called `name`, cached by its content."""

    def build(folder: Path) -> None:
        compiler = _compiler()
        links = ["-ldl"] if sys.platform == "linux" else []
        with progress.step("Building the bridge"):
            process.run(
                [*compiler, "-shared", "-fPIC", "-O2", source, "-o", folder / name, *links],
                f"compile {source.name} (a C compiler needs the C library's headers: on Debian, "
                "`sudo apt install gcc libc6-dev`)",
                env={"ZIG_GLOBAL_CACHE_DIR": str(cache.root() / "zig-cache")},
                cwd=folder,
            )

    key = cache.digest(source.read_bytes(), name, platform.machine())
    return cache.entry(f"entry/{key}", build) / name


def _compiler() -> list[str | Path]:
    if system := shutil.which("cc"):
        return [system]
    if importlib.util.find_spec("ziglang"):
        return [sys.executable, "-m", "ziglang", "cc"]
    return [cache.entry("ziglang", _install_zig) / "ziglang/zig", "cc"]


def _install_zig(folder: Path) -> None:
    install = [sys.executable, "-m", "pip", "install", "--target", str(folder), _ZIG_REQUIREMENT]
    try:
        with progress.step("Downloading a C compiler (ziglang, 400 MB unpacked)"):
            process.run(install, "install ziglang")
    except ToolchainError as error:
        raise ToolchainError(f"{error}\nSupply a C compiler as `cc` on PATH.") from error
