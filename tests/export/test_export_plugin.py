"""The editor's export plugin, on a project of one picture."""

import json
import random
import shutil
import struct
import subprocess
import zipfile
from pathlib import Path

import pytest

from baluarte.toolchain import bridge, export_dialog, importer
from baluarte.toolchain.engine import identify
from tests.toolchain import fakes, tiny_project

CHECKOUT = Path(__file__).parents[2]
PLUGIN = "python/baluarte/nodes/editor/export"
SIDE = 320


def noise_tga():
    header = struct.pack("<2xB9xHHBx", 2, SIDE, SIDE, 24)
    return header + random.Random(1).randbytes(3 * SIDE * SIDE)


def ramp_tga():
    header = struct.pack("<2xB9xHHBx", 2, 128, 128, 24)
    return header + bytes(v for y in range(128) for x in range(128) for v in (x, y, x * y // 64))


@pytest.fixture(scope="module")
def pack(engine, tmp_path_factory):
    project = tiny_project.write(tmp_path_factory.mktemp("project"))
    (project / "assets/noise.tga").write_bytes(noise_tga())
    (project / "assets/ramp.tga").write_bytes(ramp_tga())
    (project / "python/greeter.py").write_text(tiny_project.SCRIPT.replace("dot.svg", "noise.tga"))
    shutil.copytree(CHECKOUT / PLUGIN, project / PLUGIN)
    shutil.copy(CHECKOUT / "export_presets.cfg", project)
    with (project / "project.godot").open("a") as settings:
        settings.write(
            f'[editor_plugins]\nenabled=PackedStringArray("res://{PLUGIN}/plugin.cfg")\n'
        )
    bridge.install(project, engine)
    importer.import_if_changed(project, identify(engine))

    def pack(target, *args, verb="--export-pack"):
        options = [verb, "Linux", target, *args]
        return importer.run_editor(project, identify(engine), lambda *_: None, *options)

    pack.project = project
    return pack


def test_the_editors_own_export_has_a_template_and_shows_why_the_command_could_not_finish(
    pack, engine, tmp_path
):
    export_dialog.describe(pack.project, identify(engine))
    file = pack.project / ".bridge/export.json"
    described = json.loads(file.read_text())
    template = shutil.copy("/bin/true", tmp_path / "template")
    described["systems"]["Linux"]["debug"] = [str(tmp_path / "gone"), str(template)]
    code = f'echo "$@" >{tmp_path}/asked; ls {tmp_path}/new >{tmp_path}/found'
    command = fakes.program(tmp_path / "command", f"{code}; echo 'baluarte: no room'; exit 1")
    file.write_text(json.dumps(described | {"command": [str(command)]}))

    log = pack(tmp_path / "new/game.x86_64", verb="--export-debug")
    asked = f"linux --finish={tmp_path}/new/game.x86_64 --template={template}\n"
    assert (tmp_path / "asked").read_text() == asked
    assert (tmp_path / "found").read_text().split() == ["game.pck", "game.x86_64"]
    assert "Baluarte: no room" in importer.logged_errors(log)


def test_a_large_picture_shrinks_and_still_loads_and_a_small_one_stays_exact(
    pack, engine, tmp_path
):
    target = tmp_path / "game.zip"
    assert importer.logged_errors(pack(target, "--", "--for-build", "--shrink")) == ""
    (imported,) = pack.project.glob(".godot/imported/noise*.ctex")
    packed = zipfile.ZipFile(target).read(f".godot/imported/{imported.name}")
    assert len(packed) < imported.stat().st_size * 0.7

    (small,) = pack.project.glob(".godot/imported/ramp*.ctex")
    exact = zipfile.ZipFile(target).read(f".godot/imported/{small.name}")
    assert len(exact) < small.stat().st_size
    assert b"VP8L" in exact
    assert b"VP8 " not in exact

    imported.write_bytes(packed)
    command = [engine, "--headless", "--path", pack.project, "--quit-after", "60"]
    played = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert f"width {SIDE}" in played.stdout
    assert "ERROR" not in played.stderr
