"""Installs the checkout's last commit with pip, and leaves no source behind."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from baluarte.toolchain import cache, process, progress, project
from baluarte.toolchain.errors import ToolchainError

WAYS = ("wheel", "git URL")


def check_possible() -> None:
    """Raise unless there is a repository to install from."""
    if not (project.is_checkout() and (project.locate() / ".git").exists() and shutil.which("git")):
        raise ToolchainError("The proof of installing needs git, and a clone of the game.")


def install(way: str, work: Path) -> Path:
    """Install into a new environment in `work`, and return its `baluarte` command."""
    source, environment = work / "source", work / "José Ñ/遊戲"
    pip: list[str | Path] = [sys.executable, "-I", "-m", "pip"]
    with progress.step(f"Installing from a {way}"):
        process.run(["git", "clone", project.locate(), source], "clone the game")
        process.run([sys.executable, "-m", "venv", "--without-pip", environment], "make a venv")
        wanted: str | Path = f"git+{source.as_uri()}"
        if way == "wheel":
            process.run(
                [*pip, "wheel", "--no-deps", "-w", source / "dist", source], "build a wheel"
            )
            wanted = next(source.glob("dist/*.whl"))
        process.run([*pip, "--python", environment, "install", wanted], "install the game")
        shutil.rmtree(source)
    return environment / "bin/baluarte"


def play(command: Path, args: Sequence[str], work: Path) -> str:
    """All that the command prints, with a cache in `work` that holds only what was downloaded."""
    private = work / "cache/baluarte"
    private.mkdir(parents=True, exist_ok=True)
    for name in ("godot", "libpython", "ziglang"):
        if (cache.root() / name).is_dir() and not (private / name).exists():
            (private / name).symlink_to(cache.root() / name)
    settings = {
        "XDG_CACHE_HOME": str(private.parent),
        "BALUARTE_HOME": str(work / "home"),
        "PYTHONPATH": "",
    }
    return process.run([command, "play", *args], "play the installed game", cwd=work, env=settings)
