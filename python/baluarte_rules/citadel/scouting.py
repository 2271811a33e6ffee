"""Who is coming. The real counts are drawn only when a raid starts, so nothing can leak them."""

from collections.abc import Sequence
from typing import cast

from baluarte_rules.citadel.ids import RAIDS_SCOUTED, TROOPS, UNITS, Difficulty
from baluarte_rules.citadel.state import Army, Scouting
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.kernel.rng import Rng


def scout_ahead(setup: CitadelSetup, season: int, known: Sequence[Scouting] = ()) -> list[Scouting]:
    """The reports that the player has in a season. Those `known` outlast a fork's new seed."""
    seasons = range(season, len(setup.figures.seasons) + 1)
    return [*known, *(_scout(setup, each) for each in seasons[len(known) : RAIDS_SCOUTED])]


def draw_raiders(report: Scouting, rng: Rng) -> Army:
    return {kind: least + rng.below(most - least + 1) for kind, (least, most) in report.items()}


def _scout(setup: CitadelSetup, season: int) -> Scouting:
    figures, plan = setup.figures, setup.figures.seasons[season - 1]
    # A stream of its own, so that a seed brings the same raids however it is played.
    rng = Rng.seeded(setup.seed, f"citadel-raid-{season}")
    size = plan.raiders * figures.raid_size_percent[cast(Difficulty, setup.difficulty)] // 100
    means: Army = {"mage": size * plan.mage_percent // 100}
    leading, *others = rng.shuffled(TROOPS)
    means[leading] = (size - means["mage"]) * figures.leading_kind_percent // 100
    rest = size - sum(means.values())
    for kind, sixths in zip(others, (3, 2, 1), strict=True):
        means[kind] = rest * sixths // 6
    errors = {kind: means[kind] * figures.scouting_error_percent // 100 for kind in UNITS}
    return {kind: (means[kind] - error, means[kind] + error) for kind, error in errors.items()}
