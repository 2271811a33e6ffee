"""Sends `print` and uncaught errors to Godot's log."""

import io
import sys
from pathlib import Path
from types import TracebackType
from typing import Any

from godot import _host
from godot._calls import utility_function
from godot._classes import singleton
from godot._ffi import gd
from godot._script_class import ROOT

_BRIDGE = str(Path(__file__).parent)


class _LineWriter(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, engine_function: str) -> None:
        self._print = utility_function(engine_function)
        self._unfinished = ""

    def write(self, text: str) -> int:
        lines, newline, self._unfinished = (self._unfinished + text).rpartition("\n")
        if newline:
            self._print(lines)
        return len(text)

    def finish_line(self) -> None:
        if self._unfinished:
            self.write("\n")


def take_over_streams() -> None:
    sys.stdout, sys.stderr = _LineWriter("print"), _LineWriter("printerr")
    sys.excepthook = _log_uncaught
    sys.unraisablehook = _log_unraisable


def give_back_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, _LineWriter):
            stream.finish_line()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    sys.excepthook, sys.unraisablehook = sys.__excepthook__, sys.__unraisablehook__


def report_broken_script(path: str, error: BaseException) -> None:
    """Through `sys.excepthook` like any other error, so that a game's own hook hears of it."""
    if isinstance(error, SystemExit):
        trace = error.__traceback__
        error = RuntimeError(f"{path} tried to exit while it was imported").with_traceback(trace)
    error.script_path = path  # type: ignore[attr-defined]
    sys.excepthook(type(error), error, error.__traceback__)


def _log_unraisable(event: Any) -> None:
    if event.exc_value is not None:
        _log_uncaught(event.exc_type, event.exc_value, event.exc_traceback)


def _log_uncaught(
    _kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if isinstance(error, SystemExit):
        _quit(error.code)
        return
    import traceback

    report = traceback.TracebackException(type(error), error, trace)
    own = [each for each in report.stack if not each.filename.startswith((_BRIDGE, "<"))]
    if own or hasattr(error, "script_path"):
        report.stack[:] = own
    file, line, function = getattr(error, "script_path", ""), 1, "<module>"
    for frame in own:
        if _as_resource(frame.filename).startswith(ROOT) or not file:
            file, line, function = frame.filename, frame.lineno or 1, frame.name
    if isinstance(error, SyntaxError) and error.filename:
        file, line = error.filename, error.lineno or 1
    text = "".join(report.format()).rstrip()
    where = [part.encode("utf-8", "replace") for part in (text, function, _as_resource(file))]
    gd.print_script_error(*where, line, False)


def _as_resource(file: str) -> str:
    path = Path(file)
    if path.is_relative_to(_host.scripts_folder):
        return ROOT + path.relative_to(_host.scripts_folder).as_posix()
    return file


def _quit(code: object) -> None:
    """`sys.exit` cannot unwind the engine, so it asks the scene tree to quit."""
    if not isinstance(code, int | None):
        print(code, file=sys.stderr)
        code = 1
    engine = singleton("Engine")
    if not engine.is_editor_hint() and engine.get_main_loop() is not None:
        engine.get_main_loop().quit(code or 0)
