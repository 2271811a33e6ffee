"""Finds the export template that matches the engine.

For Windows it is the release one, and for Linux the debug one. Debian's 4.6.3 release template
fails to disconnect the engine's own signals: taking a child out of a container logs "Attempt to
disconnect a nonexistent connection", with or without Python. Official Linux release templates are
reported to do the same.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from baluarte.toolchain import apt, cache, debian
from baluarte.toolchain.engine import Engine, architecture, identify
from baluarte.toolchain.errors import ToolchainError


@dataclass(frozen=True)
class Template:
    """A Linux engine without its editor. Debian's needs the glibc and libraries in `libraries`."""

    program: Path
    libraries: Path | None = None

    @staticmethod
    def at(program: Path) -> "Template":
        is_debians = program.name.startswith("godot-template-")
        return Template(program, debian.library_folder(program) if is_debians else None)


def linux_places(engine: Engine) -> list[Path]:
    """Where a template may be, best first: installed, beside Debian's editor, or downloaded."""
    installed, downloaded = _official_places(engine, f"linux_debug.{architecture()}")
    return [installed, engine.path.resolve().with_name(debian.TEMPLATE_NAME), downloaded]


def windows_places(engine: Engine, kind: str) -> list[Path]:
    """Where the `debug` or `release` template may be: installed, or downloaded."""
    return _official_places(engine, f"windows_{kind}_x86_64.exe")


def find_or_fetch(engine: Engine) -> Template:
    """An installed official template, which is self-contained; else Debian's; else a download."""
    installed, beside, _ = linux_places(engine)
    for program in filter(Path.is_file, (installed, beside)):
        return Template.at(program)
    try:
        if apt.is_debian() and "debian" in engine.version:
            editor = debian.fetch()
            if identify(editor).release == engine.release:
                return Template.at(editor.with_name(debian.TEMPLATE_NAME))
        return Template(_download(engine, installed.name))
    except ToolchainError as error:
        raise ToolchainError(
            f"{error}\nTo supply the export template yourself, put it at {installed}."
        ) from error


def for_windows(engine: Engine) -> Path:
    """The official template that the editor has installed, or else a download."""
    installed, _ = windows_places(engine, "release")
    try:
        return installed if installed.is_file() else _download(engine, installed.name)
    except ToolchainError as error:
        raise ToolchainError(
            f"{error}\nTo supply it yourself, give --template the {installed.name} of Godot "
            f"{engine.release}."
        ) from error


def _official_places(engine: Engine, name: str) -> list[Path]:
    editor = "godot" if sys.platform == "linux" else "Godot"
    data = platformdirs.user_data_path(editor, appauthor=False, roaming=True)
    installed = data / "export_templates" / engine.release.replace("-", ".")
    return [installed / name, cache.root() / _entry(engine) / name]


def _entry(engine: Engine) -> str:
    return f"templates/{engine.release}"


def _download(engine: Engine, name: str) -> Path:
    # Every start of the game imports this module, and the network's modules are slow to load.
    from baluarte.toolchain import official

    return official.fetch_template(_entry(engine), engine.release, name)
