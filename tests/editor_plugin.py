"""Drives the real editor with an editor plugin that is itself in Python."""

import textwrap

from tests.engine_log import NO_TEXT, run_godot

PLUGIN = """\
from pathlib import Path
from godot import *

def exports(node):
    return [each["name"] for each in node.get_property_list() if each["usage"] & 4096]

def steps():
    while EditorInterface.get_resource_filesystem().is_scanning():
        yield
    yield from range(10)
    EditorInterface.open_scene_from_path("res://{scene}")
    yield from range(5)
    root = EditorInterface.get_edited_scene_root()
{body}
    yield from range(5)
    print("FINISHED")

@exposed(tool=True)
class Probe(EditorPlugin):
    def _ready(self):
        self._steps = steps()

    def _process(self, _delta):
        if next(self._steps, "done") == "done":
            self.get_tree().quit()
"""


def edit(engine, project, body, scene="walker.tscn", beside=()):
    """Runs `body`, a generator's lines, with the scene open as `root`. Returns the log.

    `beside` names the folders of any other plugins that are to run.
    """
    source = PLUGIN.format(scene=scene, body=textwrap.indent(textwrap.dedent(body), "    "))
    (project / "python/probe.py").write_text(source, encoding="utf-8")
    addon = project / "addons/probe"
    addon.mkdir(parents=True)
    (addon / "plugin.cfg").write_text(
        '[plugin]\nname="Probe"\ndescription=""\nauthor=""\nversion=""\n'
        'script="../../python/probe.py"\n'
    )
    plugins = ", ".join(f'"res://{each}/plugin.cfg"' for each in (*beside, "addons/probe"))
    with (project / "project.godot").open("a") as settings:
        settings.write(f"\n[editor_plugins]\nenabled=PackedStringArray({plugins})\n{NO_TEXT}")
    result = run_godot(engine, project, "--editor")
    assert result.returncode == 0 and "FINISHED" in result.stdout, result.stdout
    return result.stdout
