"""The steps of an export: Godot is given a template, pictures shrink, and Python is added."""

import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from baluarte.nodes.editor.export import pictures
from godot import (
    OS,
    TYPE_BOOL,
    DisplayServer,
    EditorExportPlatform,
    EditorExportPlugin,
    ProjectSettings,
    exposed,
)

# The arguments of `baluarte export`, when it is what runs the editor.
_FOR_BUILD = "--for-build"
_SHRINK = "--shrink"
_TEMPLATE = "--template="
_OPTION = "baluarte/needs_python"
_NO_PYTHON = (
    "A build for this system would not start, because Python cannot be bundled with it. "
    "After set-up, a Windows build can be made on any system, and a Linux build on Linux."
)
_PACKS = (".pck", ".zip")


@exposed(tool=True)
class ExportSteps(EditorExportPlugin):
    def _get_name(self) -> str:
        # Plugins take each file in the order of their names, and this must precede "GDExtension".
        return "Baluarte"

    def _supports_platform(self, _platform: EditorExportPlatform) -> bool:
        return True

    def _get_export_options(self, platform: EditorExportPlatform) -> list[dict[str, Any]]:
        # The dialog shows a plugin's warnings only for its options, so there is a hidden one.
        option = {"name": _OPTION, "type": TYPE_BOOL, "usage": 0}
        return [] if _system(platform) else [{"option": option, "default_value": True}]

    def _get_export_option_warning(self, _platform: EditorExportPlatform, option: str) -> str:
        return _NO_PYTHON if option == _OPTION else ""

    def _get_export_options_overrides(self, platform: EditorExportPlatform) -> dict[str, Any]:
        system = _system(platform)
        if system is None:
            return {}
        options = {
            "binary_format/architecture": system["architecture"],
            "binary_format/embed_pck": False,
            "debug/export_console_wrapper": 0,
        }
        args = OS.get_cmdline_user_args()
        given = [arg.removeprefix(_TEMPLATE) for arg in args if arg.startswith(_TEMPLATE)]
        for kind in ("debug", "release"):
            option = f"custom_template/{kind}"
            is_chosen = self.get_export_preset().get(option)
            found = given or [
                path for path in system[kind] if not is_chosen and Path(path).exists()
            ]
            if found:
                options[option] = Path(found[0]).as_posix()
        return options

    def _export_begin(self, _features: Any, is_debug: bool, path: str, _flags: int) -> None:
        args = OS.get_cmdline_user_args()
        is_for_build = _FOR_BUILD in args
        self._shrinks = _SHRINK in args if is_for_build else not is_debug
        self._kind = "debug" if is_debug else "release"
        self._program: Path | None = None
        # The editor would reuse a converted scene even after one that it instantiates has changed.
        shutil.rmtree(_real("res://.godot/exported"), ignore_errors=True)
        # A program that is exported as a zip comes here as a file in a temporary folder.
        if is_for_build or path.endswith(_PACKS):
            return
        if _system(self.get_export_platform()) is None:
            self._fail(_NO_PYTHON)
            return
        self._program = _real("res://") / ProjectSettings.globalize_path(path)
        self._program.parent.mkdir(parents=True, exist_ok=True)

    def _export_file(self, path: str, kind: str, _features: Any) -> None:
        files = {}
        if kind == "GDExtension" and path == "res://python.gdextension":
            # Godot would also copy the entry library, which the checkout has only for this system.
            files = {path: _real(path).read_bytes()}
        elif kind == "CompressedTexture2D" and self._shrinks:
            files = pictures.shrunk(path)
        for name, content in files.items():
            self.add_file(name, content, False)
        if files:
            self.skip()

    def _export_end(self) -> None:
        platform = self.get_export_platform()
        has_failed = platform.get_worst_message_type() == EditorExportPlatform.EXPORT_MESSAGE_ERROR
        if self._program is None or has_failed:
            return
        print("Adding Python to the build. The first time, this may take minutes.")
        command = [*_set_up()["command"], platform.get_os_name().lower()]
        command.append(f"--finish={self._program}")
        if template := self.get_export_preset().get(f"custom_template/{self._kind}"):
            command.append(f"--template={_real('res://') / _real(template)}")
        result = _run_patiently(command)
        print(result.stdout.rstrip())
        if result.returncode != 0:
            self._fail(result.stdout.rpartition("baluarte: ")[2].strip())

    def _fail(self, text: str) -> None:
        kind = EditorExportPlatform.EXPORT_MESSAGE_ERROR
        self.get_export_platform().add_message(kind, "Baluarte", text)


def _set_up() -> Any:
    """What toolchain/export_dialog.py wrote."""
    file = _real("res://.bridge/export.json")
    return json.loads(file.read_bytes()) if file.exists() else {"systems": {}}


def _system(platform: EditorExportPlatform) -> Any:
    return _set_up()["systems"].get(platform.get_os_name())


def _real(path: str) -> Path:
    return Path(ProjectSettings.globalize_path(path))


def _run_patiently(command: list[str]) -> subprocess.CompletedProcess[str]:
    """Keeps answering the desktop meanwhile, which would otherwise offer to kill the editor."""

    def run() -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            env=os.environ | {"GODOT": editor},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    editor = OS.get_executable_path()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(run)
        while not wait([running], timeout=0.1).done:
            DisplayServer.force_process_and_drop_events()
    return running.result()
