"""Runs one module of cases, and prints a line for each. A case may `yield` to wait a frame."""

import importlib
import inspect
import json
import traceback

from godot import OS, Node, exposed


@exposed
class Runner(Node):
    def _ready(self):
        self._steps = self._run(importlib.import_module(OS.get_cmdline_user_args()[0]))

    def _process(self, _delta):
        if next(self._steps, "done") == "done":
            self.get_tree().quit()

    def _run(self, module):
        for name, case in list(vars(module).items()):
            if name.startswith("test_"):
                failure = None
                try:
                    result = case(self) if case.__code__.co_argcount else case()
                    if inspect.isgenerator(result):
                        yield from result
                except Exception:
                    failure = traceback.format_exc()
                print("CASE", json.dumps([name, failure]))
