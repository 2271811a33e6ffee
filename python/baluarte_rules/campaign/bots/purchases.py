"""Ranks purchases by the danger that they remove for their XP."""

from collections.abc import Iterator, Sequence
from operator import mul
from typing import NamedTuple

from baluarte_rules.campaign.bots.forecast import Estimate, Fitting, Forecast
from baluarte_rules.campaign.bots.style import Style
from baluarte_rules.campaign.commands import Build, Learn, Use
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.campaign.state import Tower
from baluarte_rules.campaign.stats import Wave
from baluarte_rules.campaign.units import squared_distance
from baluarte_rules.kernel.rng import Rng

_SAME_STATION = 1400


class Purchase(NamedTuple):
    """The first step of the best line of evolution on a plot."""

    merit: int
    plot: int
    order: Build | Learn | Use
    cost: int
    sells_first: bool = False


class _Line(NamedTuple):
    step: str  # the form or the ability to buy first
    step_cost: int
    goal: Fitting
    cost: int
    percent: int  # the style's liking for it
    sells_first: bool = False


def fitting_of(tower: Tower | None) -> Fitting | None:
    """What it is, or is turning into."""
    form = tower and (tower.construction.form if tower.construction else tower.form)
    return (form, tower.abilities) if tower and form else None


class Purchases:
    """For the waves that a player has in mind, each with how much it counts."""

    def __init__(
        self, forecast: Forecast, style: Style, seed: int, waves: Sequence[tuple[Wave, int]]
    ) -> None:
        self._forecast, self._style = forecast, style
        self._waves = [forecast.of(wave) for wave, _ in waves]
        self._healths = [health for wave in self._waves for health in wave.healths]
        self._weights = [weight for wave, weight in waves for _ in forecast.of(wave).healths]
        rng, spread = Rng.seeded(seed, f"plots {style.plot_seed}"), style.plot_percent
        self._liking = [100 - spread + rng.below(2 * spread + 1) for _ in forecast.stations]
        self._estimates: dict[tuple[int, Fitting], Estimate] = {}
        self._lines: dict[Fitting | None, list[_Line]] = {}
        self._situation: object = None
        self._known_rivals: dict[tuple[int, bool], int] = {}
        self._ranking: list[Purchase] = []

    def ranking(self, match: CampaignMatch) -> list[Purchase]:
        """A purchase for each plot that has a useful one, best first."""
        state = match.state
        fittings = [fitting_of(tower) for tower in state.towers]
        rubble = {
            p: n for p, n in self._forecast.tables.rubble.items() if not state.devices[n].uses
        }
        if (fittings, rubble) != self._situation:
            self._situation, self._known_rivals = (fittings, rubble), {}
            self._ranking = sorted(self._best(fittings, rubble), key=lambda each: -each.merit)
        return self._ranking

    def _best(
        self, fittings: list[Fitting | None], rubble: dict[int | None, int]
    ) -> Iterator[Purchase]:
        setup = self._forecast.setup
        built = {plot: fitting for plot, fitting in enumerate(fittings) if fitting}
        armament = self._forecast.tables.armament
        reaches = {plot: armament(*fitting).form.range for plot, fitting in built.items()}
        helped = [self._helped(plot, built, reaches) for plot in range(len(fittings))]
        urgency = self._urgency(built, helped)
        for plot, fitting in enumerate(fittings):
            aided = list(map(mul, urgency, helped[plot]))
            now = self._worth(plot, fitting, built, urgency, aided) if fitting else 0
            clearing = setup.devices[rubble[plot]].cost if plot in rubble else 0
            merits = {
                line: (self._worth(plot, line.goal, built, urgency, aided) - now)
                * line.percent
                * self._liking[plot]
                // max(1, line.cost + clearing)
                for line in self._lines_from(fitting)
            }
            line = max(merits, key=merits.__getitem__, default=None)
            if line is None or merits[line] <= 0:
                continue
            if plot in rubble:
                yield Purchase(merits[line], plot, Use(rubble[plot]), clearing)
            else:
                kind = Learn if fitting and line.goal[0] == fitting[0] else Build
                order = kind(plot, line.step)
                yield Purchase(merits[line], plot, order, line.step_cost, line.sells_first)

    def _estimate(self, plot: int, fitting: Fitting) -> Estimate:
        if (whole := self._estimates.get((plot, fitting))) is None:
            whole = self._estimates[plot, fitting] = Estimate([], [])
            for wave in self._waves:
                damage, help_percent = wave.estimate(plot, fitting)
                whole.damage.extend(damage)
                whole.help_percent.extend(help_percent)
            if not any(whole.help_percent):
                whole.help_percent.clear()
        return whole

    def _helped(self, plot: int, built: dict[int, Fitting], reaches: dict[int, int]) -> list[int]:
        """The damage of the other towers that reach a plot's station."""
        forecast = self._forecast
        rows = [
            self._estimate(other, fitting).damage
            for other, fitting in built.items()
            if other != plot and forecast.squared_gaps[other][plot] <= reaches[other] ** 2
        ]
        return list(map(sum, zip(*rows, strict=True)))

    def _urgency(self, built: dict[int, Fitting], helped: list[list[int]]) -> list[int]:
        """What a point of damage to each column is worth: most where the defence is weakest."""
        totals = [0] * len(self._healths)
        for plot, fitting in built.items():
            damage, help_percent = self._estimate(plot, fitting)
            totals = list(map(sum, zip(totals, damage, strict=True)))
            share = 100 * self._rivals(plot, fitting, built)
            for column, more in enumerate(map(mul, help_percent, helped[plot])):
                totals[column] += more // share
        return [
            weight * (1000 * health // (health + dealt)) ** 4 // 10**6
            for weight, health, dealt in zip(self._weights, self._healths, totals, strict=True)
        ]

    def _worth(
        self,
        plot: int,
        fitting: Fitting,
        built: dict[int, Fitting],
        urgency: list[int],
        aided: list[int],
    ) -> int:
        damage, help_percent = self._estimate(plot, fitting)
        worth: int = sum(map(mul, urgency, damage))
        if help_percent and aided:
            worth += sum(map(mul, aided, help_percent)) // (
                100 * self._rivals(plot, fitting, built)
            )
        return worth

    def _rivals(self, plot: int, fitting: Fitting, built: dict[int, Fitting]) -> int:
        """How many ways its help is divided, since an enemy is not slowed twice."""
        stations, guards = self._forecast.stations, self._forecast.tables.guard_forms
        are_guards = fitting[0] in guards
        if (plot, are_guards) not in self._known_rivals:
            self._known_rivals[plot, are_guards] = 1 + 2 * sum(
                other != plot
                and (theirs[0] in guards) == are_guards
                and squared_distance(stations[other], stations[plot]) <= _SAME_STATION**2
                and bool(self._estimate(other, theirs).help_percent)
                for other, theirs in built.items()
            )
        return self._known_rivals[plot, are_guards]

    def _lines_from(self, fitting: Fitting | None) -> list[_Line]:
        if fitting not in self._lines:
            lines = (*self._evolutions(fitting), *self._lessons(fitting), *self._swaps(fitting))
            self._lines[fitting] = list(lines)
        return self._lines[fitting]

    def _swaps(self, fitting: Fitting | None) -> Iterator[_Line]:
        """A plain first form may give way to a talent's line. Never the reverse, so it ends."""
        forms = self._forecast.setup.forms
        if fitting and not (forms[fitting[0]].parent or forms[fitting[0]].talent):
            lines = self._evolutions(None)
            yield from (
                each._replace(sells_first=True) for each in lines if forms[each.step].talent
            )

    def _evolutions(self, fitting: Fitting | None) -> Iterator[_Line]:
        setup, tastes = self._forecast.setup, dict(self._style.tastes)
        # Where towers are few, each must be the best that its plot can hold.
        only_final = bool(setup.restriction and setup.restriction.most_towers)
        for form in setup.forms.values():
            taste = tastes.get(form.id, 100)
            if taste and form.parent == (fitting[0] if fitting else None):
                later = list(self._evolutions((form.id, ())))
                if not (later and only_final):
                    percent = taste if later else taste * self._style.final_form_percent // 100
                    yield _Line(form.id, form.cost, (form.id, ()), form.cost, percent)
                for line in later:
                    cost, percent = form.cost + line.cost, line.percent * taste // 100
                    yield _Line(form.id, form.cost, line.goal, cost, percent)

    def _lessons(self, fitting: Fitting | None) -> Iterator[_Line]:
        for id_, ability in self._forecast.tables.abilities.items():
            if fitting and ability.form == fitting[0] and id_ not in fitting[1]:
                goal = (fitting[0], tuple(sorted((*fitting[1], id_))))
                yield _Line(id_, ability.cost, goal, ability.cost, self._style.final_form_percent)
