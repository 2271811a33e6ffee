"""The values in a data file that are fine alone, but not together."""

from collections.abc import Sequence

from baluarte_rules.campaign.ids import FORMS
from baluarte_rules.campaign.schemas import BattleFile, StageFile, TowersFile
from baluarte_rules.campaign.stats import MAX_BATTLE_ENEMIES, MAX_WAVE_ENEMIES
from baluarte_rules.kernel.errors import Problem, likely_spelling, unknown


def wave_problems(file: str, stage: StageFile, routes: Sequence[str] | None) -> list[Problem]:
    """`routes` is None when the stage's geometry is not known."""
    problems = []
    for name, waves in (("waves", stage.waves), ("heroic_waves", stage.heroic_waves)):
        if sum(group.count for wave in waves for group in wave.groups) > MAX_BATTLE_ENEMIES:
            problems.append(Problem(file, name, f"has over {MAX_BATTLE_ENEMIES} enemies"))
        for number, wave in enumerate(waves, 1):
            key = f"{name}[{number}].groups"
            if sum(group.count for group in wave.groups) > MAX_WAVE_ENEMIES:
                problems.append(Problem(file, key, f"has over {MAX_WAVE_ENEMIES} enemies"))
            problems += [
                Problem(file, f"{key}[{place}].route", unknown("route", group.route, routes))
                for place, group in enumerate(wave.groups, 1)
                if routes is not None and group.route not in routes
            ]
    return problems


def star_problems(file: str, battle: BattleFile) -> list[Problem]:
    if battle.two_star_percent > battle.three_star_percent:
        return [Problem(file, "two_star_percent", "is above three_star_percent")]
    return []


def form_problems(file: str, towers: TowersFile) -> list[Problem]:
    forms = towers.forms
    added = [name for name in forms if name not in FORMS]
    problems = [
        Problem(file, f"forms.{name}", f"is missing{_spelling_hint(name, added)}")
        for name in FORMS
        if name not in forms
    ]
    # File names have an underscore for each hyphen, so `a_evo` would take the scene of `a-evo`.
    problems += [
        Problem(file, f"forms.{name}", 'needs another id: not "plot", and with - for _')
        for name in added
        if name == "plot" or "_" in name
    ]
    parents = list(dict.fromkeys(("plot", *FORMS, *added)))
    problems += [
        Problem(file, f"forms.{name}.evolves_from", unknown("value", form.evolves_from, parents))
        for name, form in forms.items()
        if form.evolves_from not in parents
    ]
    reached = {"plot"}
    for _ in forms:
        reached |= {name for name, form in forms.items() if form.evolves_from in reached}
    return problems or [
        Problem(file, f"forms.{name}.evolves_from", "never leads back to a plot")
        for name in forms
        if name not in reached
    ]


def _spelling_hint(missing: str, added: Sequence[str]) -> str:
    written = likely_spelling(missing, added)
    return f"; is {written!r} a misspelling of it?" if written else ""
