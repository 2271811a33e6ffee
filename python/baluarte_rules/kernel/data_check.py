"""Finds the mistakes in a mode's data files, and in a copy of one under any name."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from baluarte_rules.kernel.content import read_content, written_keys
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.data_folder import CrossChecks, DataFolder
from baluarte_rules.kernel.errors import ContentError, Problem
from baluarte_rules.kernel.toml_text import parse_toml


@dataclass(frozen=True)
class DataCheck:
    """What a mode's data files must be."""

    folder: DataFolder
    schemas: Callable[[], Mapping[str, type[Frozen]]]
    """Of each file that must be there, by name."""
    cross_checks: CrossChecks[Any]

    def problems(self) -> list[Problem]:
        problems: list[Problem] = []
        for name, schema in self.schemas().items():
            try:
                self.folder.load(name, schema, self.cross_checks)
            except ContentError as error:
                problems += error.problems
        return list(dict.fromkeys(problems))  # A mismatch between two files is found from both.

    def problems_in(self, file: str, data: bytes, schema: type[Frozen]) -> list[Problem]:
        """Of a copy of one of its files. It may raise them as a `ContentError`."""
        return self.cross_checks(file, read_content(file, data, schema))


def problems_in_copy(file: str, data: bytes, checks: Iterable[DataCheck]) -> list[Problem]:
    """The file is of the kind with which it shares most keys, or else most of its path."""
    try:
        values = parse_toml(file, data)
        keys = {key.lower() for key in values}
        kinds = [
            (_likeness(keys, file, schema, f"{check.folder.mode}/{name}"), check, schema)
            for check in checks
            for name, schema in check.schemas().items()
        ]
        (shared_keys, shared_parts, _), check, schema = max(kinds, key=lambda kind: kind[0])
        if not (shared_keys or shared_parts):
            return [Problem(file, "", "has none of the keys of a Baluarte data file")]
        return check.problems_in(file, data, schema)
    except ContentError as error:
        return list(error.problems)


def _likeness(keys: set[str], file: str, schema: type[Frozen], path: str) -> tuple[int, int, int]:
    fields = written_keys(schema)
    parts, own_parts = PurePath(file.lower()).parts, path.split("/")
    is_named = set(parts[-2:]) & set(own_parts[1:])
    shared_parts = len(set(parts) & set(own_parts)) if is_named else 0
    return len(keys.intersection(fields)), shared_parts, -len(fields)
