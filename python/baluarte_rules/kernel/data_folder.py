"""Reads a mode's data files."""

from collections.abc import Callable
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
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

    def names_in(self, folder: str) -> list[str]:
        try:
            return sorted(file.name for file in self._path(folder).iterdir())
        except OSError:
            return []  # Each file that the mode needs from it is then reported as missing.

    def read(self, name: str) -> bytes:
        try:
            return self._path(name).read_bytes()
        except OSError as error:
            cause = f"cannot be read: {error.strerror or 'it is missing'}"
            if name.startswith("geometry/"):
                cause += "; save the stage's scene in the editor, or run `baluarte bake`"
            raise ContentError([Problem(self.shown_path(name), "", cause)]) from None

    def load(self, name: str, schema: type[T], cross_checks: CrossChecks[T] | None = None) -> T:
        """Raises `ContentError` with every mistake in the file."""
        file = self.shown_path(name)
        content = cast(T, _parsed(file, self.read(name), cast(Any, schema)))
        if cross_checks and (problems := cross_checks(file, content)):
            raise ContentError(problems)
        return content

    def _path(self, name: str) -> Traversable:
        return files("baluarte_rules") / self.shown_path(name)


_parsed = lru_cache(maxsize=64)(read_content)
