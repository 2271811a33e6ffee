"""Reads a mode's data files."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from os import scandir
from typing import Any, TypeVar, cast

from baluarte_rules.kernel.content import read_content
from baluarte_rules.kernel.errors import ContentError, Problem

T = TypeVar("T")
CrossChecks = Callable[[str, T], list[Problem]]
"""From a file's shown path and its content, the values that are fine alone but not together."""


class DataFolder:
    """`baluarte_rules/MODE/data/`. Nothing is remembered by name, so an edit shows at once."""

    def __init__(self, mode: str) -> None:
        self.mode = mode

    def shown_path(self, name: str) -> str:
        return f"{self.mode}/data/{name}"

    def read(self, name: str) -> bytes:
        try:
            return self._path(name).read_bytes()
        except OSError as error:
            cause = error.strerror or "it is missing"
            raise ContentError([unreadable(self.shown_path(name), cause)]) from None

    def load(self, name: str, schema: type[T], cross_checks: CrossChecks[T] | None = None) -> T:
        """Raises `ContentError` with every mistake in the file."""
        file = self.shown_path(name)
        content = cast(T, _parsed(file, self.read(name), cast(Any, schema)))
        if cross_checks and (problems := cross_checks(file, content)):
            raise ContentError(problems)
        return content

    def stamps(self, *folders: str) -> tuple[tuple[str, object], ...]:
        """Each TOML file in these folders, with a value that changes when it is saved."""
        stamps = []
        for folder in folders:
            with suppress(OSError), scandir(str(self._path(folder))) as entries:
                for entry in entries:
                    if entry.name.lower().endswith(".toml") and not entry.name.startswith("."):
                        status = entry.stat()
                        stamp = status.st_ino, status.st_mtime_ns, status.st_size
                        stamps.append((folder + entry.name, stamp))
        return tuple(sorted(stamps))

    def _path(self, name: str) -> Traversable:
        return files("baluarte_rules") / self.shown_path(name)


def unreadable(file: str, cause: str) -> Problem:
    advice = "; save the stage's scene in the editor, or run `baluarte bake`"
    return Problem(file, "", f"cannot be read: {cause}{advice if '/geometry/' in file else ''}")


_parsed = lru_cache(maxsize=64)(read_content)
