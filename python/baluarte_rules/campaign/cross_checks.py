"""The values in a data file that are fine alone, but not together."""

from collections.abc import Iterator, Mapping, Sequence

from baluarte_rules.campaign.geometry import GeometryFile, compiled
from baluarte_rules.campaign.ids import FORMS, SUMMONS, WEIGHTS
from baluarte_rules.campaign.offspring import offspring_mistakes
from baluarte_rules.campaign.schemas import (
    BattleFile,
    EnemiesFile,
    StageFile,
    SummonsFile,
    TowersFile,
)
from baluarte_rules.campaign.stats import MAX_BATTLE_ENEMIES, MAX_WAVE_ENEMIES
from baluarte_rules.kernel.errors import Problem, likely_spelling

_Mistakes = Iterator[tuple[str, str]]  # key and cause


def cross_checks(file: str, content: object) -> list[Problem]:
    mistakes: _Mistakes = iter(())
    match content:
        case GeometryFile():
            compiled(file, content)
        case StageFile():
            mistakes = _wave_mistakes(content)
        case TowersFile():
            mistakes = _form_mistakes(content)
        case SummonsFile():
            mistakes = _id_mistakes("summons", content.summons, SUMMONS, ())
        case EnemiesFile():
            mistakes = _enemy_mistakes(content)
        case BattleFile() if content.two_star_percent > content.three_star_percent:
            return [Problem(file, "two_star_percent", "is above three_star_percent")]
    return [Problem(file, key, cause) for key, cause in mistakes]


def _wave_mistakes(stage: StageFile) -> _Mistakes:
    for name, waves in (("waves", stage.waves), ("heroic_waves", stage.heroic_waves)):
        if sum(group.count for wave in waves for group in wave.groups) > MAX_BATTLE_ENEMIES:
            yield name, f"has over {MAX_BATTLE_ENEMIES} enemies"
        for number, wave in enumerate(waves, 1):
            if sum(group.count for group in wave.groups) > MAX_WAVE_ENEMIES:
                yield f"{name}[{number}].groups", f"has over {MAX_WAVE_ENEMIES} enemies"


def _form_mistakes(towers: TowersFile) -> _Mistakes:
    forms = towers.forms
    yield from _id_mistakes("forms", forms, FORMS, ("plot",))
    # A parent that is not here is a later pack's, or has been reported already.
    reached = {form.parent for form in forms.values()} - forms.keys()
    for _ in forms:
        reached |= {name for name, form in forms.items() if form.parent in reached}
    for name in forms:
        if name not in reached:
            yield f"forms.{name}.evolves_from", "never leads back to a plot"


def _enemy_mistakes(file: EnemiesFile) -> _Mistakes:
    by_weight = [
        f"{row.zone_for(stage)}-{weight}"
        for stage, row in file.stages.items()
        for weight in WEIGHTS
    ]
    yield from _id_mistakes("enemies", file.enemies, (), (*WEIGHTS, *by_weight))
    yield from offspring_mistakes(file.enemies)
    for name, kind in file.enemies.items():
        burrower = kind.traits and kind.traits.burrower
        if burrower and burrower.from_percent >= burrower.to_percent:
            yield f"enemies.{name}.traits.burrower.to_percent", "must be above from_percent"


def _id_mistakes(
    table: str, entries: Mapping[str, object], needed: Sequence[str], taken: Sequence[str]
) -> _Mistakes:
    added = [name for name in entries if name not in needed]
    for name in needed:
        if name not in entries:
            guess = likely_spelling(name, added)
            yield (
                f"{table}.{name}",
                "is missing" + (f"; is {guess!r} a misspelling of it?" if guess else ""),
            )
    for name in added:
        if name in taken:
            yield f"{table}.{name}", "needs another id: this one has a meaning already"
        elif "_" in name:  # File names have an underscore for each hyphen.
            yield f"{table}.{name}", "needs another id: write - for _"
