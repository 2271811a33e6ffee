"""Has the editor import a project's assets, when they have changed."""

import glob
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from baluarte.toolchain import bridge, cache, process, progress
from baluarte.toolchain.engine import Engine, private_settings
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.lock import locked

_STAMP = ".godot/imported.stamp"
_SIDECARS = (".import", ".uid")
_FAILED_MARK = b"\nvalid=false"
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# An error goes on while lines are indented; in a traceback, one line further, which has the cause.
_ERROR = re.compile(
    r"^(?:[A-Z ]*ERROR: )?Traceback \(.*(?:\n[ \t].*)*\n.*(?:\n[ \t].*)*"
    r"|^[A-Z ]*ERROR:.*(?:\n[ \t].*|\n\w+Error: .*)*",
    re.MULTILINE,
)
_REIMPORT_BEGINS = re.compile(r"^\[ *0% \] reimport\b", re.MULTILINE)
_PERCENT = re.compile(r"\[ *(\d+)% \] (?:reimport|savepack|resave) ")
_SHOWN_ERRORS = 8
_SHOWN_LAST_LINES = 8
_TIMEOUT_SECONDS = 1800


class ImportFailedError(ToolchainError):
    """Something in the project is broken; the engine and the bridge are in place."""


def import_if_changed(project: Path, engine: Engine) -> None:
    """Import `project`, unless nothing in it has changed since the last good import."""
    if _is_current(project, engine):
        return
    with locked(project / bridge.FOLDER / "editor.lock"):
        if _is_current(project, engine):
            return
        if bridge.is_held_by_editor(project):
            print("The editor is open, so importing is left to it.", file=sys.stderr)
            return
        (project / _STAMP).unlink(missing_ok=True)
        # Sources are stamped first, so that an edit made during the import is not missed.
        sources, _ = _stamps(project, engine)
        with progress.step("Importing the project") as report:
            _import(project, engine, report)
        _, sidecars = _stamps(project, engine)
        cache.write(project / _STAMP, sources + sidecars)


def run_editor(
    project: Path,
    engine: Engine,
    report: progress.Report,
    *args: str | Path,
    last_task: str | None = None,
) -> str:
    """Run the editor without a window and return its log, in which a bad exit is an error.

    An editor with an extension may crash as it leaves. That is no error once `last_task` is done.
    """

    def on_line(line: str) -> None:
        if percent := _PERCENT.match(_COLOUR.sub("", line)):
            report(int(percent[1]), 100)

    result = process.attempt(
        [engine.path, "--headless", "--no-header", "--path", project, *args],
        env=private_settings(),
        timeout_seconds=_TIMEOUT_SECONDS,
        on_line=on_line,
    )
    log = _COLOUR.sub("", result.stdout)
    work, done, _ = log.rpartition(f"[ DONE ] {last_task}\n")
    if result.returncode != 0 and done:
        return work
    if result.returncode != 0:
        log += f"\nERROR: Godot ended with status {result.returncode}:\n{process.tail(log)}"
    return log


def logged_errors(log: str) -> str:
    """The errors in an engine's log, ready for a message; empty if there are none.

    Godot exits with 0 after most errors, so its log is the only witness.
    """
    errors = list(dict.fromkeys(_ERROR.findall(log)))
    if len(errors) > _SHOWN_ERRORS:
        errors[_SHOWN_ERRORS:] = [f"...and {len(errors) - _SHOWN_ERRORS} more."]
    lines = []
    for first, *rest in map(str.splitlines, errors):
        lines += [first, *rest[-_SHOWN_LAST_LINES:]]
    return "\n".join(f"  {line}" for line in lines)


def _import(project: Path, engine: Engine, report: progress.Report) -> None:
    def run() -> str:
        return run_editor(project, engine, report, "--import", last_task="loading_editor_layout")

    for asset in _failed_assets(project):
        _forget_failure(project, asset)
    log = run()
    reimport = _REIMPORT_BEGINS.search(log)
    if reimport and logged_errors(log[: reimport.start()]):
        # The editor loads the theme and autoloads before importing the fonts and pictures that
        # they use. A second run tells those errors from real ones.
        log = log[reimport.start() :] + run()
    for asset in _failed_assets(project):
        log += f"\nERROR: {asset.relative_to(project)} could not be imported."
    if errors := logged_errors(log):
        raise ImportFailedError(f"Godot could not import the project:\n{errors}")


def _failed_assets(project: Path) -> list[Path]:
    notes = [Path(entry) for entry in _scanned_files(project) if entry.name.endswith(".import")]
    assets = [note.with_suffix("") for note in notes if _FAILED_MARK in note.read_bytes()]
    return [asset for asset in assets if asset.exists()]


def _forget_failure(project: Path, asset: Path) -> None:
    # Godot never tries a failed asset again by itself, even once it has been mended.
    note = asset.with_name(f"{asset.name}.import")
    cache.write(note, note.read_bytes().replace(_FAILED_MARK, b""))
    for checksum in (project / ".godot/imported").glob(f"{glob.escape(asset.name)}-*.md5"):
        checksum.unlink()


def _is_current(project: Path, engine: Engine) -> bool:
    stamp = cache.read_text(project / _STAMP)
    return stamp == "".join(_stamps(project, engine)) and (project / ".godot/imported").is_dir()


def _stamps(project: Path, engine: Engine) -> tuple[str, str]:
    """Digests of what people edit, and of the files that the editor writes beside that."""
    sources: list[object] = [engine.version, (project / "project.godot").read_bytes()]
    sidecars: list[object] = []
    for entry in _scanned_files(project):
        if entry.name.endswith(".py"):
            # Scripts are read as the game runs; only a new or moved one concerns the editor.
            sources.append(entry.path)
        else:
            status = entry.stat()
            group = sidecars if entry.name.endswith(_SIDECARS) else sources
            group.append((entry.path, status.st_size, status.st_mtime_ns))
    return cache.digest(sources), cache.digest(sidecars)


def _scanned_files(folder: Path, *, top: bool = True) -> Iterator[os.DirEntry[str]]:
    """What the editor scans, less the top folder's files, where screenshots and notes land."""
    with os.scandir(folder) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    if not top and any(entry.name in (".gdignore", "project.godot") for entry in entries):
        return
    for entry in entries:
        if entry.name.startswith(".") or entry.name == "__pycache__":
            continue
        if entry.is_dir():
            yield from _scanned_files(Path(entry.path), top=False)
        elif not top and entry.is_file():
            yield entry
