"""Finds the export template that matches the engine.

It is the debug one. Debian's 4.6.3 release template fails to disconnect the engine's own signals:
taking a child out of a container logs "Attempt to disconnect a nonexistent connection", with or
without Python. Official Linux release templates are reported to do the same.
"""

from dataclasses import dataclass
from pathlib import Path

import platformdirs

from baluarte.toolchain import apt, debian, official
from baluarte.toolchain.engine import Engine, identify
from baluarte.toolchain.errors import ToolchainError


@dataclass(frozen=True)
class Template:
    """The engine without its editor. Debian's needs the glibc and libraries in `libraries`."""

    program: Path
    libraries: Path | None = None


def find_or_fetch(engine: Engine) -> Template:
    """An installed official template, which is self-contained; else Debian's; else a download."""
    name = f"linux_debug.{official.architecture()}"
    installed = _installed(engine, name)
    if installed.is_file():
        return Template(installed)
    if template := _beside(engine.path):
        return template
    try:
        if apt.is_debian() and "debian" in engine.version:
            editor = debian.fetch()
            if identify(editor).release == engine.release and (template := _beside(editor)):
                return template
        return Template(official.fetch_template(engine.release, name))
    except ToolchainError as error:
        raise ToolchainError(
            f"{error}\nTo supply the export template yourself, put it at {installed}."
        ) from error


def for_windows(engine: Engine) -> Path:
    """The official template that the editor has installed, or else a download."""
    name = "windows_debug_x86_64.exe"
    if _installed(engine, name).is_file():
        return _installed(engine, name)
    try:
        return official.fetch_template(engine.release, name)
    except ToolchainError as error:
        raise ToolchainError(
            f"{error}\nTo supply it yourself, give --template the {name} of Godot {engine.release}."
        ) from error


def _installed(engine: Engine, name: str) -> Path:
    editor_data = platformdirs.user_data_path("godot", appauthor=False, roaming=True)
    return editor_data / "export_templates" / engine.release.replace("-", ".") / name


def _beside(editor: Path) -> Template | None:
    program = editor.resolve().with_name(debian.TEMPLATE_NAME)
    return Template(program, debian.library_folder(program)) if program.is_file() else None
