"""A pack: a folder or zip of data, pictures, sounds and texts. docs/packs.md gives the format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path, PurePosixPath
from types import MappingProxyType
from typing import Annotated, Any

from msgspec import Meta

from baluarte_rules.kernel.content import convert_content
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.errors import ContentError, Problem
from baluarte_rules.kernel.pack_files import MANIFEST, files_of
from baluarte_rules.kernel.pictures import picture_problems
from baluarte_rules.kernel.toml_text import parse_toml

FORMAT_VERSION = 1
_SUFFIXES = (".toml", ".po", ".svg", ".png", ".ogg")
# Notes for people, and what editors leave beside a file.
_IGNORED = re.compile(r"(\.(md|txt|mo|bak|import)|~|\b(licen[cs]e|readme|copying))$")


class Manifest(Frozen, frozen=True):
    format_version: Annotated[int, Meta(ge=1)]
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    author: Annotated[str, Meta(max_length=60)] = ""
    about: Annotated[str, Meta(max_length=300)] = ""


@dataclass(frozen=True)
class Pack:
    """A pack's files, read into memory. `id` is the name of its folder or zip.

    `files` goes by path inside the pack, in small letters. `problems` are the mistakes in its
    manifest, file names and pictures; `pack_problems` adds those in its data.
    """

    id: str
    name: str
    author: str
    about: str
    files: Mapping[str, bytes] = field(repr=False, hash=False)
    problems: tuple[Problem, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "files", MappingProxyType(dict(self.files)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Pack, (self.id, self.name, self.author, self.about, dict(self.files), self.problems)


def read_pack(path: str | PathLike[str]) -> Pack:
    """Reads a folder or a zip. Raises `ContentError` if it is no pack, or is past a limit."""
    name = Path(path).resolve().name if Path(path).name in ("", "..") else Path(path).name
    found, problems = files_of(Path(path), name)
    files = {file: data for file, data in found.items() if not _IGNORED.search(file)}
    shown = f"{name}/{MANIFEST}"
    manifest = Manifest(FORMAT_VERSION, name)
    try:
        values = parse_toml(shown, files.pop(MANIFEST))
    except ContentError as error:
        problems += error.problems
    else:
        _require_known_version(shown, values)
        try:
            manifest = convert_content(shown, values, Manifest)
        except ContentError as error:
            problems += error.problems
    problems += [
        Problem(f"{name}/{file}", "", f"cannot be in a pack, which holds {', '.join(_SUFFIXES)}")
        for file in files
        if PurePosixPath(file).suffix not in _SUFFIXES
    ]
    problems += picture_problems(name, files)
    return Pack(name, manifest.name, manifest.author, manifest.about, files, tuple(problems))


def _require_known_version(file: str, values: Mapping[str, object]) -> None:
    """A later format's files would only give a list of false mistakes."""
    for key, version in values.items():
        is_later = isinstance(version, int | float) and version > FORMAT_VERSION
        if key.lower() == "format_version" and is_later:
            cause = f"is {version}, and this game reads {FORMAT_VERSION}; it needs a newer Baluarte"
            raise ContentError([Problem(file, key, cause)])
