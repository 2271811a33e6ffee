"""The packs in a player's data folder and on the command line, and the ruleset that they make."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from baluarte.app import files, pack_media
from baluarte_rules import (
    MODES,
    ContentError,
    Pack,
    Problem,
    Ruleset,
    load_ruleset,
    pack_problems,
    read_pack,
)

Check = Callable[[Mapping[str, bytes]], list[Problem]]
"""Finds mistakes in a pack's files, by their paths inside it."""


class Loaded(NamedTuple):
    ruleset: Ruleset
    broken: dict[str, list[Problem]]
    """The mistakes of each pack that was left out, by its id."""


def folder(home: Path) -> Path:
    return home / "packs"


def installed(home: Path) -> list[Path]:
    """In alphabetical order, which is the order in which they are laid over the game."""
    try:
        paths = [path for path in folder(home).iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
    packs = [path for path in paths if path.is_dir() or path.suffix.lower() == ".zip"]
    return sorted(packs, key=setting_of)


def setting_of(path: Path) -> str:
    """How `Settings.packs` names a pack."""
    return path.name.strip().lower()


def switched_on(home: Path, names: Sequence[str]) -> list[Path]:
    return [path for path in installed(home) if setting_of(path) in names]


def needed(stage: str | None, given: Sequence[Path]) -> tuple[Path, ...]:
    """Those given by path, or else the installed one that adds this stage, even if it is off."""
    if stage and not given and not any(stage in mode.all_stages for mode in MODES):
        for path in installed(files.home()):
            with suppress(ContentError):
                if f"stages/{stage}.toml" in read_pack(path).files:
                    return (path,)
    return tuple(given)


def read(path: Path, check: Check | None = None) -> Pack:
    """As `read_pack`, with the mistakes in its pictures, sounds and texts too.

    `check` sees only a pack with no other such mistake, so it may safely decode its pictures.
    """
    pack = read_pack(path)
    faulty = {problem.file.removeprefix(f"{pack.id}/") for problem in pack.problems}
    found = pack_media.problems({k: data for k, data in pack.files.items() if k not in faulty})
    if check and not (found or faulty):
        found = check(pack.files)
    media = [Problem(f"{pack.id}/{each.file}", each.key, each.cause) for each in found]
    return replace(pack, problems=(*pack.problems, *media))


def load(paths: Iterable[Path], check: Check | None = None) -> Loaded:
    """Goes on without the broken ones."""
    packs, broken = [], {}
    for path in {path.resolve(): path for path in paths}.values():
        try:
            packs.append(read(path, check))
        except ContentError as error:
            broken[path.name] = list(error.problems)
    broken |= pack_problems(packs)
    return Loaded(load_ruleset(pack for pack in packs if pack.id not in broken), broken)


def require(paths: Iterable[Path]) -> Ruleset:
    """For packs that were asked for by path. Raises `ContentError` with every mistake in them."""
    ruleset, broken = load(paths)
    if broken:
        raise ContentError([problem for problems in broken.values() for problem in problems])
    return ruleset
