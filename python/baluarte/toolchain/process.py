"""Runs the outside programs that set-up needs."""

import os
import shutil
import subprocess
import sysconfig
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from baluarte.toolchain.errors import ToolchainError

_SHOWN_LINES = 12


def attempt(
    command: Sequence[str | Path],
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    timeout_seconds: float | None = None,
    on_line: Callable[[str], None] = lambda line: None,
) -> subprocess.CompletedProcess[str]:
    """Run a program to its end, with `env` added. Both of its streams come back as `stdout`."""
    try:
        child = subprocess.Popen(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="surrogateescape",
        )
    except OSError as error:
        raise ToolchainError(f"Cannot run {command[0]}: {error.strerror}.") from error
    lines = []

    def give_up() -> None:
        lines.append(f"ERROR: {command[0]} did not finish in {timeout_seconds} seconds.\n")
        child.kill()

    watchdog = threading.Timer(timeout_seconds or threading.TIMEOUT_MAX, give_up)
    with child:
        try:
            watchdog.start()
            for line in child.stdout or ():
                lines.append(line)
                on_line(line)
            child.wait()
        finally:
            watchdog.cancel()
            child.kill()
    return subprocess.CompletedProcess(command, child.returncode, "".join(lines))


def run(
    command: Sequence[str | Path],
    purpose: str,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> str:
    """Return a program's output, or raise "Could not PURPOSE" with the last of it."""
    result = attempt(command, cwd=cwd, env=env)
    if result.returncode != 0:
        said = tail(result.stdout) or f"{command[0]} ended with status {result.returncode}."
        raise ToolchainError(f"Could not {purpose}:\n{said}")
    return result.stdout


def tail(output: str) -> str:
    """The last lines of a program's output, indented for a message."""
    lines = [line for line in output.splitlines() if line.strip()]
    return "\n".join(f"  {line}" for line in lines[-_SHOWN_LINES:])


def patchelf(binary: Path, *changes: str | Path) -> str:
    """Read or change where a Linux program or library looks for its loader and libraries."""
    tool = shutil.which("patchelf", path=sysconfig.get_path("scripts")) or shutil.which("patchelf")
    if tool is None:
        raise ToolchainError("patchelf is missing. Supply it with `pip install patchelf`.")
    return run([tool, *changes, binary], f"adjust {binary.name}")
