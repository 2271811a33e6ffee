"""Estimates what a tower would do to each column of a wave, from each plot."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import msgpack
from msgspec.structs import replace

from baluarte_rules.campaign.bots.columns import Column, columns_of
from baluarte_rules.campaign.guarding import REACH, blows_per_second
from baluarte_rules.campaign.stats import CampaignSetup, Wave
from baluarte_rules.campaign.tables import Armament, Tables
from baluarte_rules.campaign.track import Span
from baluarte_rules.campaign.units import HEALTH_SCALE, TICKS_PER_SECOND, Point, squared_distance

Fitting = tuple[str, tuple[str, ...]]
"""A form, and the abilities that it has learnt."""

_SLICE_TICKS = 10
# An enemy at the core stands still, so a tower that reaches it there has longer to shoot.
_TICKS_AT_CORE = 4 * TICKS_PER_SECOND
_CROSSING = 2400  # the road that a tower usually sees
_LONGEST_HOLD_TICKS = 12 * TICKS_PER_SECOND
_NEIGHBOURHOOD = 1600
_MOST_WAVES_KEPT = 100


class Estimate(NamedTuple):
    """For each column: whole points of damage, and the percent that it adds to its neighbours'."""

    damage: list[int]
    help_percent: list[int]


class WaveForecast:
    def __init__(self, forecast: "Forecast", wave: Wave) -> None:
        self._forecast = forecast
        self.columns = list(columns_of(forecast.setup, wave))
        self.healths = [max(1, each.size * each.health // HEALTH_SCALE) for each in self.columns]
        self._estimates: dict[tuple[int, Fitting], Estimate] = {}
        self._effects: dict[Fitting, list[tuple[int, int]]] = {}
        """On each column, a shot's damage and the help given, which are the same on any plot."""

    def estimate(self, plot: int, fitting: Fitting) -> Estimate:
        if (plot, fitting) not in self._estimates:
            self._estimates[plot, fitting] = self._work_out(plot, fitting)
        return self._estimates[plot, fitting]

    def _work_out(self, plot: int, fitting: Fitting) -> Estimate:
        """The tower fires while any column is in range, and its shots are shared between them."""
        armament = self._forecast.tables.armament(*fitting)
        in_range = [self._slices_in_range(each, plot, armament) for each in self.columns]
        if fitting not in self._effects:
            has_summons = bool(self._forecast.setup.summons)
            self._effects[fitting] = [
                (_damage_per_shot(each, armament, has_summons), _help_percent(each, armament))
                for each in self.columns
            ]
        busy = 0
        for slices in in_range:
            busy |= slices
        total = max(1, sum(slices.bit_count() for slices in in_range))
        estimate = Estimate([], [])
        rows = zip(self.columns, self.healths, in_range, self._effects[fitting], strict=True)
        for column, health, slices, (shot, help_percent) in rows:
            ticks = _SLICE_TICKS * busy.bit_count() * slices.bit_count() // total
            percent = self._duty_percent(column, plot, armament) if slices else 0
            dealt = ticks * shot * percent // (100 * HEALTH_SCALE * armament.form.cadence_ticks)
            estimate.damage.append(min(dealt, health))
            estimate.help_percent.append(help_percent * percent // 100)
        return estimate

    def _slices_in_range(self, column: Column, plot: int, armament: Armament) -> int:
        """A bit for each slice of time, from the wave's start, with some of the column in range."""
        track = self._forecast.tables.tracks[column.route]
        if armament.guards:
            spans = track.spans_within(self._forecast.stations[plot], REACH)[:1]
            longer = min(_LONGEST_HOLD_TICKS, _hold_ticks(column, armament))
        else:
            spans = self._forecast.exposed(column, plot, armament.form.range)
            longer = 0
        slices = 0
        for near, far in spans:
            start = column.delay_ticks + near // column.speed
            end = column.delay_ticks + column.passing_ticks + far // column.speed + longer
            end += _TICKS_AT_CORE if far == track.length else 0
            slices |= ((2 << (end - start) // _SLICE_TICKS) - 1) << start // _SLICE_TICKS
        return slices

    def _duty_percent(self, column: Column, plot: int, armament: Armament) -> int:
        """Less for the time that it is silenced, or that its guards lie fallen."""
        percent = 100
        if column.silence_radius and not armament.ignores_silence:
            track = self._forecast.tables.tracks[column.route]
            if track.spans_within(self._forecast.setup.geometry.plots[plot], column.silence_radius):
                percent = 45
        if guards := armament.guards:
            hold = _hold_ticks(column, armament)
            fallen = min(guards.return_ticks, column.passing_ticks)
            percent = percent * hold // (hold + fallen)
        return percent


class Forecast:
    """What holds for every battle on one map with one set of figures."""

    def __init__(self, setup: CampaignSetup) -> None:
        self.setup = setup
        self.tables = Tables(setup)
        self.stations = [self._station(site) for site in setup.geometry.plots]
        """By plot: the road nearby that most plots see, where holding an enemy does most good."""
        self.squared_gaps = [
            [squared_distance(site, station) for station in self.stations]
            for site in setup.geometry.plots
        ]
        """From each plot to each station."""
        self._waves: dict[Wave, WaveForecast] = {}
        self._exposed: dict[object, tuple[Span, ...]] = {}

    def of(self, wave: Wave) -> WaveForecast:
        if wave not in self._waves:
            if len(self._waves) >= _MOST_WAVES_KEPT:
                del self._waves[next(iter(self._waves))]
            self._waves[wave] = WaveForecast(self, wave)
        return self._waves[wave]

    def exposed(self, column: Column, plot: int, reach: int) -> tuple[Span, ...]:
        """The road within reach of a plot on which that column is above ground."""
        case = column.route, column.hidden_percents, plot, reach
        if case not in self._exposed:
            track = self.tables.tracks[column.route]
            dives, rises = (track.length * percent // 100 for percent in column.hidden_percents)
            seen = track.spans_within(self.setup.geometry.plots[plot], reach)
            self._exposed[case] = (
                *((near, min(far, dives)) for near, far in seen if near < dives),
                *((max(near, rises), far) for near, far in seen if far > rises),
            )
        return self._exposed[case]

    def _station(self, site: Point) -> Point:
        def merit(point: Point) -> tuple[int, int]:
            plots = self.setup.geometry.plots
            seen_by = sum(squared_distance(each, point) <= _NEIGHBOURHOOD**2 for each in plots)
            return seen_by, -squared_distance(site, point)

        road = [
            point
            for track in self.tables.tracks
            for near, far in track.spans_within(site, _NEIGHBOURHOOD)
            for point in track.points[near:far:400]
        ]
        return max(road, key=merit, default=site)


def forecast_for(setup: CampaignSetup) -> Forecast:
    """Shared between seeds and forks, since making one costs a good part of a battle."""
    return _forecast(msgpack.encode(replace(setup, seed=0, waves=(), seen_waves=())))


@lru_cache(maxsize=4)
def _forecast(setup: bytes) -> Forecast:
    return Forecast(msgpack.decode(setup, type=CampaignSetup))


def _damage_per_shot(column: Column, armament: Armament, has_summons: bool) -> int:
    form, armoured = armament.form, column.traits.armoured
    damage = form.damage
    if armament.conduit and has_summons:
        damage += damage * (armament.conduit.damage_percent - 100) // 150
    if form.inflicts and form.inflicts.fire:
        damage += damage // 4
    if armoured:
        damage = max(
            damage // 10, (damage // 2 if form.splash_radius else damage) - armoured.armour
        )
    if column.is_warded and form.splash_radius:
        damage //= 4
    useful = column.health // -(-column.health // damage) if damage > 0 else 0
    gap = column.gap * 3 // 4 if has_summons else column.gap  # Spells bunch a column.
    return useful * _victims_percent(column, armament, max(1, gap)) // 100


def _victims_percent(column: Column, armament: Armament, gap: int) -> int:
    radius, attack = armament.form.splash_radius, armament.form.attack
    # Packs have ends and thin out, so splash catches neighbours on less than both sides.
    percent = 100 + (150 * radius // gap if gap <= radius else 40 * radius // gap)
    if attack and attack.chain and gap <= attack.chain.reach:
        keeps = attack.chain.keeps_percent
        percent += sum(keeps ** (jump + 1) // 100**jump for jump in range(attack.chain.jumps))
    if attack and attack.volley:
        percent *= attack.volley.shots
    if armament.guards:  # They strike only those whom they hold.
        return percent * armament.guards.count * 3 // 5
    return min(100 * column.size, percent)


def _hold_ticks(column: Column, armament: Armament) -> int:
    assert armament.guards
    return 1 + armament.guards.health * TICKS_PER_SECOND // blows_per_second(column.kind)


def _help_percent(column: Column, armament: Armament) -> int:
    """Holding or slowing a column keeps it longer in range, and bunches it."""
    crossing = _CROSSING // column.speed
    in_range = 1 + crossing + column.passing_ticks
    if guards := armament.guards:
        held_percent = min(100, 200 * guards.count // column.size)
        return min(_LONGEST_HOLD_TICKS, _hold_ticks(column, armament)) * held_percent // in_range
    inflicts, traits, percent = armament.form.inflicts, column.traits, 0
    if inflicts and inflicts.tar:
        swiftness = traits.swift.speed_percent if traits.swift else 100
        longer_percent = 100 * swiftness // (100 - inflicts.tar.slower_percent) - 100
        percent += longer_percent * (crossing + in_range // 5) // in_range * 2 // 3
        percent += 35 if traits.armoured else 0
    if inflicts and (inflicts.fire or inflicts.seared):
        percent += (15 if inflicts.fire else 0) + (25 if traits.regrowing else 0)
    return percent
