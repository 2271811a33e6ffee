"""Makes the checkout's `.venv` from nothing but a Python interpreter."""

import hashlib
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from baluarte.file_replace import replace
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.lock import locked

_RECORD = "baluarte.json"
_UNFINISHED = "unfinished"


def ensure(checkout: Path, extra: str | None = None) -> Path:
    """Return the Python of an environment with the project, and this optional group, in it."""
    folder = checkout / ".venv"
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    group = extra or "game"
    pins = b"".join(
        (checkout / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")
    )
    wanted = hashlib.sha256(pins).hexdigest()

    def is_current(record: dict[str, str]) -> bool:
        return record.get("place") == _place(python) and record.get(group) == wanted

    if is_current(_read_record(folder)):
        return python
    with locked(checkout / ".bridge/environment.lock"):
        record = _read_record(folder)
        if is_current(record):
            return python
        # An environment that was moved, half made, or whose Python has gone cannot be mended.
        # A working one with no record is the user's own, and is only added to.
        if not python.exists() or (record and record.get("place") != _place(python)):
            record = {}
            _create(folder)
        _point_at_scripts(checkout)
        _ensure_pip(python)
        record["place"] = _place(python)
        try:
            _install(checkout, python, extra)
        except ToolchainError:
            # Unlike an interrupted pip, one that gives up leaves the environment sound.
            _write_record(folder, record)
            raise
        _point_at_scripts(checkout)
        _write_record(folder, record | {"game": wanted, group: wanted})
    return python


def _place(python: Path) -> str:
    return f"{python} -> {python.resolve()}"


def _read_record(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / _RECORD).read_bytes()))
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError):
        return {"place": _UNFINISHED}


def _write_record(folder: Path, record: dict[str, str]) -> None:
    draft = folder / f"{_RECORD}.new"
    draft.write_text(json.dumps(record))
    replace(draft, folder / _RECORD)


def _create(folder: Path) -> None:
    import importlib.util

    from baluarte.toolchain import process

    if importlib.util.find_spec("venv") is None:
        raise ToolchainError(
            "This Python has no venv module. On Debian: `sudo apt install python3-venv`."
        )
    if os.pathsep in str(folder):
        raise ToolchainError(
            f"Python cannot work in {folder}: rename it to have no {os.pathsep!r}."
        )
    # An environment made through a link, such as uv's, looks for Python's library beside the link.
    base = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
    with _step("Making the Python environment"):
        process.run([base, "-I", "-m", "venv", "--clear", "--without-pip", folder], "make .venv")
        _write_record(folder, {"place": _UNFINISHED})


def _point_at_scripts(checkout: Path) -> None:
    """Make pip's note of the python/ folder relative, and so ASCII.

    It is written in UTF-8, but Python 3.11 reads it in the locale's encoding.
    """
    for library in ("Lib", "lib/python*"):
        for note in checkout.glob(f".venv/{library}/site-packages/*baluarte.pth"):
            relative = os.path.relpath(checkout / "python", note.parent)
            note.write_text(f"{relative}\n", encoding="ascii")


def _install(checkout: Path, python: Path, extra: str | None) -> None:
    from baluarte.toolchain import process

    pip = [str(python), "-I", "-X", "utf8", "-m", "pip"]
    target = f".[{extra}]" if extra else "."
    install = ["install", "--disable-pip-version-check", "-c", "constraints.txt", "-e", target]
    with _step("Installing Python packages"):
        try:
            process.run([*pip, *install], "install the Python packages", cwd=checkout)
        except ToolchainError as error:
            advice = "pip needs a package index that it can reach. Run again to resume."
            raise ToolchainError(f"{error}\n{advice}") from error


def _ensure_pip(python: Path) -> None:
    import tempfile

    from baluarte.toolchain import apt, process

    if process.attempt([python, "-I", "-m", "pip", "--version"]).returncode == 0:
        return
    result = process.attempt([python, "-I", "-m", "ensurepip", "--default-pip"])
    if result.returncode == 0:
        return
    advice = "Install your system's venv package; on Debian, `sudo apt install python3-venv`."
    if not apt.is_like_debian():
        raise ToolchainError(f"Could not install pip:\n{process.tail(result.stdout)}\n{advice}")
    try:
        with _step("Downloading pip"), tempfile.TemporaryDirectory(dir=python.parents[1]) as work:
            apt.unpack(apt.Apt(Path(work)).download("python3-pip-whl"), Path(work))
            wheel = next(Path(work).glob("usr/share/python-wheels/pip-*.whl"))
            process.run(
                [python, "-I", wheel / "pip", "install", "--no-index", wheel], "install pip"
            )
    except ToolchainError as error:
        raise ToolchainError(f"{error}\n{advice}") from error


@contextmanager
def _step(title: str) -> Iterator[None]:
    """Like `progress.step`, whose bar is among the packages yet to be installed."""
    import threading

    print(f"{title}...", end="", file=sys.stderr, flush=True)
    finished = threading.Event()

    def tick() -> None:
        while not finished.wait(1.0):
            print(".", end="", file=sys.stderr, flush=True)

    if sys.stderr.isatty():
        threading.Thread(target=tick, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
        print(file=sys.stderr, flush=True)
