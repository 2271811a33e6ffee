"""The enemies, towers, summons, magics and stages that can be edited, and where their parts are."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from baluarte.app import files, packs
from baluarte.app.campaign.editing.source import Source
from baluarte.app.campaign.editing.toml_edits import Key, value_at
from baluarte.app.campaign.stage_adding import PACK_SCENES
from baluarte_rules.campaign import MAGICS, PLAY_ORDER, SUMMONS, WEIGHTS

Kind = Literal["stages", "enemies", "towers", "summons", "magic"]
"""Each is the name of a folder of scenes/campaign/."""
KINDS: tuple[Kind, ...] = ("stages", "enemies", "towers", "summons", "magic")
TABLES = {"enemies": "enemies", "towers": "forms", "summons": "summons"}
TEXTS = {"enemies": "enemy", "towers": "form", "summons": "summon"}
_SCENE = re.compile(rf"(?:scenes/campaign/({'|'.join(KINDS)})|{PACK_SCENES}/([^/]+))/(\w+)\.tscn")


class Section(NamedTuple):
    """Some of an item's figures: those under `key` in a data file."""

    title: str
    file: str
    key: Key = ()
    only: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    weight: int | None = None
    """Which one to show of each list of three."""


@dataclass(frozen=True)
class Item:
    source: Source
    kind: Kind
    id: str

    @property
    def scene(self) -> Path:
        """Where its scene is, or would be. Of a pack's items, only a stage can have one."""
        pack = self.source.pack
        folder = f"{PACK_SCENES}/{pack.name}" if pack else f"scenes/campaign/{self.kind}"
        return self.source.project / folder / f"{self.id.replace('-', '_')}.tscn"

    @property
    def has_scene(self) -> bool:
        return (self.kind == "stages" or not self.source.pack) and self.scene.is_file()

    @property
    def file(self) -> str:
        return f"stages/{self.id}.toml" if self.kind == "stages" else f"{self.kind}.toml"

    @property
    def sheet(self) -> Path:
        return self.source.art(f"{self.kind}/{self.id}")

    def text_keys(self) -> list[str]:
        parts = ("name", "flavour") if self.kind in TEXTS else ()
        return [f"{TEXTS[self.kind]}.{self.id}.{part}" for part in parts]

    def sections(self) -> list[Section]:
        """Empty if the data has no such item. Raises `ContentError` if its file is not TOML."""
        values = self.source.values(self.file)
        if self.kind == "stages":
            return (
                [Section("Stage", self.file, without=("waves", "heroic_waves"))] if values else []
            )
        if self.kind == "magic":
            return _magic_sections(self.id) if self.id in MAGICS else []
        key = TABLES[self.kind], self.id
        if value_at(values, key) is None:
            return self._by_stage(values) if self.kind == "enemies" else []
        # A scene of its own decides how an enemy looks.
        unused = ("look", "height") if self.kind == "enemies" and self.has_scene else ()
        sections = [Section("Figures", self.file, key, without=unused)]
        weight = str(value_at(values, (*key, "weight"))).lower()
        if self.kind == "summons" and not self.source.pack and weight in WEIGHTS:
            sections.append(Section(f"Every {weight} summon", self.file, ("weights", weight)))
        return sections

    def _by_stage(self, values: object) -> list[Section]:
        """A zone's light, medium and heavy have other figures in each of its stages."""
        zone, _, weight = self.id.rpartition("-")
        return [
            Section(
                f"In {stage}", self.file, ("stages", stage), (), ("zone",), WEIGHTS.index(weight)
            )
            for stage, row in (value_at(values, ("stages",)) or {}).items()
            if weight in WEIGHTS and row.get("zone", stage.partition("-")[0]) == zone
        ]


def items_of(source: Source, kind: Kind) -> list[Item]:
    """Those that it adds, and not those that it changes. Raises `ContentError` as `values` does."""
    if kind == "stages":
        found = sorted(
            path.stem.lower() for path in source.path("stages").glob("*.[tT][oO][mM][lL]")
        )
        ids = [*([] if source.pack else PLAY_ORDER), *found]
    elif kind == "magic":
        ids = [] if source.pack else list(MAGICS)
    else:
        by_weight = SUMMONS if kind == "enemies" and not source.pack else ()  # They share ids.
        entries = value_at(source.values(f"{kind}.toml"), (TABLES[kind],)) or {}
        ids = [*by_weight, *(name.lower() for name in entries)]
    own = [item.id for item in items_of(Source(source.project), kind)] if source.pack else []
    return [Item(source, kind, id_) for id_ in dict.fromkeys(ids) if id_ not in own]


def item_of_scene(project: Path, scene: str) -> Item | None:
    """`scene` is a path in the project, with or without res://."""
    found = _SCENE.fullmatch(scene.removeprefix("res://"))
    if found is None:
        return None
    source = Source(project, packs.folder(files.home()) / found[2] if found[2] else None)
    kind = next((each for each in KINDS if each == found[1]), KINDS[0])
    return Item(source, kind, found[3].replace("_", "-"))


def _magic_sections(magic: str) -> list[Section]:
    size = ("burst_radius", "burst_limit")
    return [
        Section(magic.title(), "magic.toml", only=(magic,)),
        Section("Every spell", "magic.toml", without=MAGICS),
        *(Section(f"From a {w} summon", "summons.toml", ("weights", w), size) for w in WEIGHTS),
    ]
