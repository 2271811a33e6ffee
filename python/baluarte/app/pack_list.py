"""What the Packs menu lists, and adding a pack to the data folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from baluarte.app import files, packs
from baluarte_rules import ContentError, Pack, Problem, pack_problems, read_pack


class Listed(NamedTuple):
    path: Path
    pack: Pack | None
    """None if it cannot be read at all."""
    problems: Sequence[Problem]
    is_on: bool = False
    changes_game: bool = False


def listing(paths: Sequence[Path], loaded: packs.Loaded, check: packs.Check) -> list[Listed]:
    """A pack that is off is judged as if it were switched on beside those that are."""
    ruleset, listed = loaded.ruleset, []
    on = {pack.id: pack for pack in ruleset.packs}
    for path in paths:
        try:
            pack = on.get(path.resolve().name if path.name in ("", "..") else path.name)
            pack = pack or packs.read(path, check)
        except ContentError as error:
            listed.append(Listed(path, None, error.problems))
            continue
        problems = loaded.broken.get(pack.id, [])
        if pack.id not in on and not problems:
            together = sorted([*on.values(), pack], key=lambda each: each.id.lower())
            problems = [each for found in pack_problems(together).values() for each in found]
        changes_game = not problems and replace(ruleset, packs=(pack,)).changes_game
        listed.append(Listed(path, pack, problems, pack.id in on, changes_game))
    return listed


def install(source: Path, home: Path) -> Path:
    """Copies a zip. Raises `ContentError` if it is no pack. Another of its name is kept aside."""
    read_pack(source)
    data, target = source.read_bytes(), packs.folder(home) / source.name
    for other in packs.installed(home):
        if packs.setting_of(other) == packs.setting_of(source):
            if other.is_file() and other.read_bytes() == data:
                return other
            other.rename(files.unused_name(other, "old"))
    files.write_atomically(target, data)
    return target
