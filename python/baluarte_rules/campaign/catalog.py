"""Today's figures for towers, summons, enemies and stages, outside any battle.

Each function reads the `ruleset` that it is given, or else the game's own content.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from baluarte_rules.campaign.geometry import Geometry, GeometryFile, compiled
from baluarte_rules.campaign.ids import FORMS, MAGICS, PLAY_ORDER, STAGES, SUMMONS, WEIGHTS
from baluarte_rules.campaign.magic_stats import MagicFigures
from baluarte_rules.campaign.offspring import family_of
from baluarte_rules.campaign.restricting import reachable
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset
from baluarte_rules.campaign.schemas import (
    AddedStage,
    EnemiesFile,
    MagicFile,
    StageEnemies,
    StageFile,
    SummonsFile,
    TalentsFile,
    TowersFile,
)
from baluarte_rules.campaign.stats import EnemyKind, Form, SummonKind
from baluarte_rules.campaign.talents import Talent
from baluarte_rules.kernel.content import narrowed
from baluarte_rules.kernel.errors import ContentError, Problem, require_known

_Entry = TypeVar("_Entry", bound=Struct)


def forms(ruleset: Ruleset | None = None, talents: Iterable[str] = ()) -> dict[str, Form]:
    """By id, the forms that a player with these talents can build: `FORMS`, then any others."""
    entries = (ruleset or game_ruleset())._content("towers.toml", TowersFile).forms
    taken = (None, *talents)
    return reachable(
        {id_: entries[id_] for id_ in (*FORMS, *entries) if entries[id_].talent in taken}
    )


def talent_kinds(ruleset: Ruleset | None = None) -> dict[str, Talent]:
    """Every talent, by id."""
    return dict((ruleset or game_ruleset())._content("talents.toml", TalentsFile).talents)


def summon_kinds(ruleset: Ruleset | None = None) -> dict[str, SummonKind]:
    """The summons by id: `SUMMONS`, then any that data adds."""
    file = (ruleset or game_ruleset())._content("summons.toml", SummonsFile)
    entries = [file.summons[name] for name in (*SUMMONS, *file.summons)]
    return {kind.id: _filled(kind, **asdict(file.weights[kind.weight])) for kind in entries}


def magic_figures(ruleset: Ruleset | None = None) -> MagicFigures:
    """Spells' range and cadence, and the length of each effect."""
    return narrowed((ruleset or game_ruleset())._content("magic.toml", MagicFile), MagicFigures)


def enemy_kinds(stage: str, ruleset: Ruleset | None = None) -> tuple[EnemyKind, ...]:
    """A stage's enemies: its light, medium and heavy if it has them, and then the named ones."""
    ruleset = ruleset or game_ruleset()
    entry, named = stage_file(stage, ruleset), named_enemies(ruleset)
    called = [g.enemy for wave in (*entry.waves, *entry.heroic_waves) for g in wave.groups]
    ids = [
        id_
        for name in dict.fromkeys(called)
        if name in named
        for id_ in family_of(named[name], named)
    ]
    row = _stage_enemies(stage, ruleset)
    if row is None or not (stage in STAGES or set(called) & set(WEIGHTS)):
        return tuple(named[id_] for id_ in dict.fromkeys(ids))
    by_weight = [
        EnemyKind(
            id=f"{row.zone}-{weight}",
            weight=weight,
            health=row.health[column],
            attack_per_second=row.attack[column],
            resistance={magic: row.resistance[magic][column] for magic in MAGICS},
            **_usual_for(weight, ruleset),
        )
        for column, weight in enumerate(WEIGHTS)
    ]
    return (*by_weight, *(named[id_] for id_ in dict.fromkeys(ids)))


def named_enemies(ruleset: Ruleset | None = None) -> dict[str, EnemyKind]:
    """By id, the enemies that any stage's waves can name."""
    ruleset = ruleset or game_ruleset()
    return {
        name: _filled(
            replace(kind, resistance={magic: kind.resistance.get(magic, 0) for magic in MAGICS}),
            **_usual_for(kind.weight, ruleset),
        )
        for name, kind in ruleset._content("enemies.toml", EnemiesFile).enemies.items()
    }


def stage_file(stage: str, ruleset: Ruleset | None = None) -> AddedStage:
    """What the file of any stage with a map says, such as its trial and what opens it."""
    ruleset = ruleset or game_ruleset()
    require_known("stage", stage, ruleset.stages)
    name = f"stages/{stage}.toml"
    entry = ruleset._content(name, StageFile)
    missing = [] if entry.name or stage in PLAY_ORDER else ["name"]
    if not (entry.enemies_of or stage in (ruleset._ids("enemies.toml", "stages") or [stage])):
        groups = [group for wave in (*entry.waves, *entry.heroic_waves) for group in wave.groups]
        missing += ["enemies_of"] if any(group.enemy in WEIGHTS for group in groups) else []
    if missing:
        raise ContentError(
            [Problem(ruleset._shown_path(name), key, "is missing") for key in missing]
        )
    return entry


def added_stages(ruleset: Ruleset | None = None) -> tuple[str, ...]:
    """The ids of the stages beyond the game's own, by pack and then in alphabetical order."""
    return (ruleset or game_ruleset()).stages[len(PLAY_ORDER) :]


def added_stage(stage: str, ruleset: Ruleset | None = None) -> AddedStage | None:
    """What an added stage's file says, or None for any other id."""
    ruleset = ruleset or game_ruleset()
    return stage_file(stage, ruleset) if stage in added_stages(ruleset) else None


def baked_geometry(stage: str, ruleset: Ruleset | None = None) -> Geometry:
    """A stage's map as data, which lets the rules run without a scene."""
    ruleset = ruleset or game_ruleset()
    require_known("stage", stage, ruleset.stages)
    name = f"geometry/{stage}.toml"
    return compiled(ruleset._shown_path(name), ruleset._content(name, GeometryFile))


def zone_of(stage: str, ruleset: Ruleset | None = None) -> str:
    """A stage's theme, such as `forest`, `desert` or `ice`."""
    ruleset = ruleset or game_ruleset()
    theme, row = stage_file(stage, ruleset).theme, _stage_enemies(stage, ruleset)
    return theme or (row.zone if row else "forest")


def stage_after(stage: str, ruleset: Ruleset | None = None) -> str | None:
    """The one of `STAGES` that winning this one opens, or None after the last or any other."""
    require_known("stage", stage, (ruleset or game_ruleset()).stages)
    if stage not in STAGES:
        return None
    return next(iter(STAGES[STAGES.index(stage) + 1 :]), None)


def summons_unlocked_by(
    won_stages: Iterable[str], ruleset: Ruleset | None = None
) -> tuple[str, ...]:
    """The summons of a player who has won these stages, in the order of `summon_kinds`."""
    won = [None, *won_stages]  # A summon that no stage unlocks is there from the start.
    return tuple(name for name, kind in summon_kinds(ruleset).items() if kind.unlocked_by in won)


def summon_unlocked_by(stage: str, ruleset: Ruleset | None = None) -> str | None:
    """The summon that winning this stage earns."""
    require_known("stage", stage, (ruleset or game_ruleset()).stages)
    kinds = summon_kinds(ruleset).values()
    return next((kind.id for kind in kinds if kind.unlocked_by == stage), None)


def _stage_enemies(stage: str, ruleset: Ruleset) -> StageEnemies | None:
    rows = ruleset._content("enemies.toml", EnemiesFile).stages
    owner = stage_file(stage, ruleset).enemies_of or stage
    return replace(rows[owner], zone=rows[owner].zone_for(owner)) if owner in rows else None


def _usual_for(weight: str, ruleset: Ruleset) -> dict[str, Any]:
    column, magic = WEIGHTS.index(weight), ruleset._content("magic.toml", MagicFile)
    return {
        "xp": ruleset._content("enemies.toml", EnemiesFile).xp[column],
        "fire_kill_percent": magic.fire_kill_percent[column],
        "weakened_percent": magic.weakened_percent[column],
    }


def _filled(entry: _Entry, **usual: object) -> _Entry:
    return replace(
        entry, **{key: each for key, each in usual.items() if getattr(entry, key) is None}
    )
