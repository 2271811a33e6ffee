"""Turns an uncaught Python error into a message, so that the game never just stands there."""

import sys
import traceback
from contextlib import suppress
from types import TracebackType

from baluarte.app import files
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte_rules import RulesError
from godot import DisplayServer, Node, exposed

_FAILED = 1
_BAD_INPUT = 2


@exposed
class CrashGuard(Node):
    def _enter_tree(self) -> None:
        self._log_to_engine = sys.excepthook
        self._is_showing = False
        sys.excepthook = self._on_error

    def _exit_tree(self) -> None:
        sys.excepthook = self._log_to_engine

    def _on_error(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        # A bad data file or recording explains itself; anything else is our fault.
        is_bad_input = isinstance(error, RulesError)
        if is_bad_input:
            print(f"baluarte: {error}", file=sys.stderr)
        else:
            self._log_to_engine(kind, error, trace)
        if isinstance(error, SystemExit) or self._is_showing:
            return
        self._is_showing = True
        self.get_tree().paused = True
        log = files.home() / "last-error.log"
        with suppress(OSError):
            files.write_atomically(log, "".join(traceback.format_exception(error)).encode())
        if game().is_attended and not game().launch.json and DisplayServer.get_name() != "headless":
            cause = str(error) if is_bad_input else f"{kind.__name__}: {error}"
            self.call_deferred("_show", tr("crash.text", cause=cause[:400], path=log))
        else:
            game().quit(_BAD_INPUT if is_bad_input else _FAILED)

    def _show(self, text: str) -> None:
        to_title = Choice("crash.to_title", self._back_to_title, "PrimaryButton")
        leave = Choice("common.quit", lambda: game().quit(_FAILED))
        Dialog.ask(self, "crash.title", text, to_title, leave)

    def _back_to_title(self) -> None:
        self._is_showing = False
        game().go("menus/title")
