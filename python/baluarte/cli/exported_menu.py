"""Puts a Linux build into the desktop's menu of applications."""

import re
from pathlib import Path

import platformdirs

from baluarte.cli.errors import CommandError

_ENTRY = "baluarte.desktop"


def add(build: Path) -> Path:
    """Install the build's desktop entry with its present path, and return the new file."""
    if not str(build).isprintable():
        raise CommandError(f"a menu cannot name {str(build)!r}; move the game to another folder")
    # The specification quotes an argument first, and then escapes the whole value.
    argument = re.sub(r'["`$\\]', r"\\\g<0>", str(build / "baluarte")).replace("%", "%%")
    # Through sh, since desktops refuse a program whose own path holds `%` or `=`.
    values = {"Exec": f'sh "{argument}"', "Icon": str(build / "baluarte.svg")}
    lines = []
    for line in (build / _ENTRY).read_text(encoding="utf-8").splitlines():
        key = line.partition("=")[0]
        lines.append(f"{key}={values[key]}".replace("\\", "\\\\") if key in values else line)
    target = platformdirs.user_data_path("applications", ensure_exists=True) / _ENTRY
    target.write_text("\n".join([*lines, ""]), encoding="utf-8")
    return target
