"""Tells the editor's export plugin where templates may be, and how to have a build finished."""

import json
import sys
from pathlib import Path

from baluarte.toolchain import bridge, cache, template
from baluarte.toolchain.engine import Engine, architecture


def describe(project: Path, engine: Engine) -> None:
    """Write the file that nodes/editor/export/steps.py reads."""
    linux = [str(path) for path in template.linux_places(engine)]
    systems = {
        "Linux": {"architecture": architecture(), "debug": linux, "release": linux},
        "Windows": {
            "architecture": "x86_64",
            "debug": [str(path) for path in template.windows_places(engine, "debug")],
            "release": [str(path) for path in template.windows_places(engine, "release")],
        },
    }
    if sys.platform != "linux":
        del systems["Linux"]
    command = [sys.executable, "-I", "-X", "utf8", "-m", "baluarte", "export"]
    described = {"command": command, "systems": systems}
    cache.write(project / bridge.FOLDER / "export.json", json.dumps(described, indent=1))
