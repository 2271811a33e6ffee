"""Chooses the purchase that removes the most danger for its XP."""

from collections.abc import Iterator
from dataclasses import dataclass

from baluarte_rules.campaign.bots.forecast import Forecast
from baluarte_rules.campaign.generating import wave_of
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.campaign.stats import Form
from baluarte_rules.kernel.rng import Rng

# How much the wave before the latest, the latest, and each one to come counts, in percent.
_WAVE_WEIGHTS = (10, 50, 100, 100, 90, 80, 70, 60, 50, 50, 50)
# Like a player, it would rather finish a tower than start another that is only a little better.
_FINAL_FORM_PERCENT = 135


@dataclass(frozen=True)
class Purchase:
    """The first step of the best line of evolution on a plot."""

    plot: int
    form: Form
    merit: int


def _waves_in_mind(match: CampaignMatch) -> range:
    """All of a stage's, or those that count now in Endless. From 0."""
    if match.setup.endless is None:
        return range(len(match.setup.waves))
    first = match.state.waves_started - 2
    return range(first, first + len(_WAVE_WEIGHTS))


def _forecast(match: CampaignMatch, places: range) -> Forecast:
    waves = {place: wave for place in places if (wave := wave_of(match.setup, place + 1))}
    return Forecast(match.setup, match.tracks, waves)


class Planner:
    def __init__(self, match: CampaignMatch, seed: int, shuns: str | None) -> None:
        self.setup = match.setup
        self._foreseen = _waves_in_mind(match)
        self._forecast = _forecast(match, self._foreseen)
        self._forms = [form for form in match.setup.forms.values() if form.id != shuns]
        rng = Rng.seeded(seed, "expert")
        # A taste for some plots, so that different seeds try different plans.
        self._taste = [95 + rng.below(11) for _ in match.setup.geometry.plots]
        self._situation: object = None
        self._ranking: list[Purchase] = []

    def ranking(self, match: CampaignMatch) -> list[Purchase]:
        """A purchase for each plot that has a useful one, best first."""
        forms = [
            (tower.construction.form if tower.construction else tower.form) if tower else None
            for tower in match.state.towers
        ]
        situation = (forms, match.state.waves_started)
        if situation != self._situation:
            self._situation = situation
            if (in_mind := _waves_in_mind(match)) != self._foreseen:
                self._foreseen, self._forecast = in_mind, _forecast(match, in_mind)
            self._ranking = self._rank(*situation)
        return self._ranking

    def _rank(self, forms: list[str | None], waves_started: int) -> list[Purchase]:
        columns = self._forecast.columns
        places = [column.wave - waves_started + 2 for column in columns]
        weights = [_WAVE_WEIGHTS[at] if 0 <= at < len(_WAVE_WEIGHTS) else 0 for at in places]
        rows = [self._row(plot, form) for plot, form in enumerate(forms)]
        totals = [sum(row[index] for row in rows) for index in range(len(columns))]
        danger = self._danger(weights, totals)
        purchases = []
        for plot, form in enumerate(forms):
            others = [total - own for total, own in zip(totals, rows[plot], strict=True)]
            lines = []
            for line in self._lines(form):
                gained = self._row(plot, line[-1].id)
                after = self._danger(weights, [a + b for a, b in zip(others, gained, strict=True)])
                cost = max(1, sum(step.cost for step in line))
                worth = 100 if any(self._lines(line[-1].id)) else _FINAL_FORM_PERCENT
                merit = (danger - after) * self._taste[plot] * worth // cost
                lines.append(Purchase(plot, line[0], merit))
            purchases += sorted(lines, key=lambda purchase: -purchase.merit)[:1]
        return sorted((p for p in purchases if p.merit > 0), key=lambda purchase: -purchase.merit)

    def _row(self, plot: int, form: str | None) -> list[int]:
        return self._forecast.damage[plot, form] if form else [0] * len(self._forecast.columns)

    def _danger(self, weights: list[int], damage: list[int]) -> int:
        """Falls steeply as damage nears a column's health, so the weakest defence counts most."""
        return sum(
            weight * column.health**4 // (column.health + dealt) ** 3
            for weight, column, dealt in zip(weights, self._forecast.columns, damage, strict=True)
            if weight
        )

    def _lines(self, parent: str | None) -> Iterator[list[Form]]:
        for form in self._forms:
            if form.parent == parent:
                yield [form]
                yield from ([form, *rest] for rest in self._lines(form.id))
