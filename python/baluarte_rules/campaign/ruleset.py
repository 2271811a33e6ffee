"""The campaign's content: the game's own pack, with any others laid over it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast

from baluarte_rules.campaign.cross_checks import cross_checks
from baluarte_rules.campaign.ids import CHALLENGES, FRONTIER_STAGES, MAGICS, STAGES, WEIGHTS
from baluarte_rules.campaign.restriction import BARRABLE_KINDS
from baluarte_rules.campaign.schemas import DATA
from baluarte_rules.kernel.content import Names, convert_content
from baluarte_rules.kernel.data_folder import unreadable
from baluarte_rules.kernel.errors import ContentError, Problem
from baluarte_rules.kernel.pack import Pack
from baluarte_rules.kernel.toml_text import merged, parse_toml

T = TypeVar("T")
# No underscores, since a scene's file name has one for each hyphen.
_STAGE_FILE = re.compile(r"stages/([a-z0-9][a-z0-9-]{0,39})\.toml")
_OPEN_TABLES = {
    "towers.toml": ("forms",),
    "summons.toml": ("summons",),
    "talents.toml": ("talents",),
    "enemies.toml": ("enemies", "stages"),
}
"""Those to which a pack can add entries without changing the game's."""


@dataclass(frozen=True)
class Ruleset:
    """The campaign's towers, enemies, summons and stages, as `load_ruleset` makes them.

    `packs` are those after the game's own, in order. It never changes, and reads each file once.
    """

    packs: tuple[Pack, ...]
    _game: Pack = field(repr=False)
    _read: dict[str, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    @cached_property
    def stages(self) -> tuple[str, ...]:
        """Those with a map: the game's own, and then the others by pack and by name."""
        found = [stage_of(name) for pack in self._layers() for name in sorted(pack.files)]
        return tuple(dict.fromkeys((*STAGES, *FRONTIER_STAGES, *filter(None, found))))

    @cached_property
    def changes_game(self) -> bool:
        """Whether a pack changes one of the game's own entries, and does not merely add to them."""
        return any(self._changes(name, pack) for pack in self.packs for name in pack.files)

    def pack_of(self, stage: str) -> Pack | None:
        """The pack that adds a stage. None for one of the game's own."""
        pack = next(self._layers(f"stages/{stage}.toml"), self._game)
        return None if pack is self._game else pack

    def _content(self, name: str, schema: type[T]) -> T:
        """Raises `ContentError` with the mistakes of the first pack that has any in this file."""
        if name not in self._read:
            if not any(self._layers(name)):
                raise ContentError([self._missing(name)])
            layers = tuple((f"{pack.id}/{name}", pack.files[name]) for pack in self._layers(name))
            names = tuple((kind, tuple(ids)) for kind, ids in self._names(name).items())
            self._read[name] = _layered(layers, cast(Any, schema), names)
        return cast(T, self._read[name])

    def _kept(self, name: str, work_out: Callable[[], T]) -> T:
        """Something costly that follows from the content alone."""
        if name not in self._read:
            self._read[name] = work_out()
        return cast(T, self._read[name])

    def _shown_path(self, name: str) -> str:
        return f"{[self._game, *self._layers(name)][-1].id}/{name}"

    def _layers(self, having: str | None = None) -> Iterator[Pack]:
        return (pack for pack in (self._game, *self.packs) if not having or having in pack.files)

    def _names(self, name: str) -> Names:
        """The ids that a file may refer to. Even a faulty entry counts, so it is reported once."""
        if name.startswith("geometry/"):
            return {}
        forms, summons = self._ids("towers.toml", "forms"), self._ids("summons.toml", "summons")
        enemies = self._ids("enemies.toml", "enemies")
        names: dict[str, list[str] | None] = {
            "stages": list(self.stages),
            "magics": list(MAGICS),
            "forms": forms,
            "parents": forms and ["plot", *forms],
            "summons": summons,
            "talents": self._ids("talents.toml", "talents"),
            "named enemies": enemies,
            "enemies": None if enemies is None else [*WEIGHTS, *enemies],
            "stage enemies": self._ids("enemies.toml", "stages"),
            "barrable": forms and summons and [*forms, *summons, *MAGICS, *BARRABLE_KINDS],
        }
        stage = stage_of(name)
        if stage and self.pack_of(stage):  # The game's own are checked against their scenes.
            names["routes"] = self._ids(f"geometry/{stage}.toml", "routes") or None
        return {kind: ids for kind, ids in names.items() if ids is not None}

    def _ids(self, name: str, table: str) -> list[str] | None:
        """None if a pack's file is past reading, so that nothing is known to be missing."""
        try:
            tables = [_top_level(pack, name).get(table) for pack in self._layers(name)]
        except ContentError:
            return None
        return [key.lower() for each in tables if isinstance(each, dict) for key in each]

    def _changes(self, name: str, pack: Pack) -> bool:
        if name not in self._game.files:
            return False
        own = _top_level(self._game, name)
        return any(
            key not in _OPEN_TABLES.get(name, ())
            or {id_.lower() for id_ in value} & {id_.lower() for id_ in own.get(key, ())}
            for key, value in _top_level(pack, name).items()
        )

    def _missing(self, name: str) -> Problem:
        pack = self.pack_of(name.removeprefix("geometry/").removesuffix(".toml"))
        if pack is None:
            return unreadable(DATA.shown_path(name), "it is missing")
        return Problem(f"{pack.id}/{name}", "", "is missing: it is the stage's map")


def stage_of(name: str) -> str | None:
    """The stage that a file with this path in a pack makes."""
    found = _STAGE_FILE.fullmatch(name)
    return found[1] if found and found[1] not in CHALLENGES else None


def game_ruleset() -> Ruleset:
    """With no pack. It is read again only once a file has been saved, so an edit shows at once."""
    return _game_ruleset(DATA.stamps("", "stages/", "geometry/"))


@lru_cache(maxsize=1)
def _game_ruleset(stamps: tuple[tuple[str, object], ...]) -> Ruleset:
    files = {}
    for name, _ in stamps:
        with suppress(ContentError):  # It is reported as missing when it is needed.
            files[name] = DATA.read(name)
    return Ruleset((), Pack(DATA.shown_path("").rstrip("/"), "Baluarte", "", "", files))


@lru_cache(maxsize=128)  # Rulesets that differ by a pack or a draft share most of their files.
def _layered(
    layers: tuple[tuple[str, bytes], ...],
    schema: type[T],
    names: tuple[tuple[str, tuple[str, ...]], ...],
) -> T:
    """One file, with each pack's copy laid over those before it."""
    values: dict[str, Any] = {}
    for file, data in layers:
        values = merged(values, _parsed(file, data))
        content = convert_content(file, values, schema, dict(names))
        if problems := cross_checks(file, content):
            raise ContentError(problems)
    return content


def _top_level(pack: Pack, name: str) -> dict[str, Any]:
    return merged(_parsed(f"{pack.id}/{name}", pack.files[name]), {})


_parsed = lru_cache(maxsize=128)(parse_toml)
