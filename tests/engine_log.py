"""Runs Godot for a test. It exits with 0 after most errors, so its log is what counts."""

import json
import os
import re
import subprocess

from baluarte.toolchain.engine import private_settings

_TROUBLE = re.compile(r"ERROR:|WARNING:|Traceback|leaked|still in use|handle_crash")
# Said by the machine's graphics driver or of the dummy text driver, not about the project.
_HARMLESS = re.compile(r"V-Sync|XDG_RUNTIME_DIR|not properly supported by selected Text Server")
# Half of an editor's start goes on laying out text. This in a project.godot spares it.
NO_TEXT = '\n[internationalization]\nrendering/text_driver="Dummy"\n'


def troubles(log):
    return [
        line for line in log.splitlines() if _TROUBLE.search(line) and not _HARMLESS.search(line)
    ]


def assert_clean(log):
    assert not troubles(log), log


def run_godot(engine, project, *arguments, env=None, timeout=120):
    """Returns the finished process, with both streams in `stdout`."""
    return subprocess.run(
        [engine, "--headless", "--no-header", "--path", project, *arguments],
        env={**os.environ, **private_settings(), **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=timeout,
        check=False,
    )


def play_headless(engine, project, *arguments):
    """The summary of a match that the engine plays with `play`'s arguments, logging no trouble."""
    options = "--fixed-fps", "20", "--", "--headless", "--json", "--speed=8"
    log = run_godot(engine, project, *options, *arguments).stdout
    assert_clean(log)
    return json.loads(log)
