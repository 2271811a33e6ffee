"""Estimates the damage that each form would do from each plot, to each wave on each route."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from baluarte_rules.campaign.stats import CampaignSetup, Form, Group, Wave
from baluarte_rules.campaign.track import Track
from baluarte_rules.campaign.units import TICKS_PER_SECOND, Point

_SLICE_TICKS = 10
# An enemy at the core stands still, so a tower that reaches it there has longer to shoot.
_TICKS_AT_CORE = 4 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Column:
    """The part of one wave that takes one route."""

    wave: int
    route: int
    health: int


class Forecast:
    """`damage[plot, form]` lists an estimate for each of `columns`."""

    def __init__(
        self, setup: CampaignSetup, tracks: Sequence[Track], waves: Mapping[int, Wave]
    ) -> None:
        """`waves` are by their place in the battle, from 0."""
        self._setup = setup
        self._tracks = tracks
        self.columns = [
            Column(
                number, route, sum(self._health(wave, g) for g in wave.groups if g.route == route)
            )
            for number, wave in waves.items()
            for route in _routes(wave)
        ]
        self.damage = {
            (plot, form.id): [
                each for wave in waves.values() for each in self._on(wave, site, form)
            ]
            for plot, site in enumerate(setup.geometry.plots)
            for form in setup.forms.values()
        }

    def _health(self, wave: Wave, group: Group) -> int:
        return group.count * wave.health_of(self._setup.enemies[group.kind])

    def _speed_of(self, group: Group) -> int:
        return self._setup.speed_of(self._setup.enemies[group.kind])

    def _on(self, wave: Wave, site: Point, form: Form) -> list[int]:
        """The tower fires while any group is in range, and its shots are shared between them."""
        in_range = [self._slices_in_range(group, site, form) for group in wave.groups]
        busy = 0
        for slices in in_range:
            busy |= slices
        total = sum(slices.bit_count() for slices in in_range)
        damage = dict.fromkeys(_routes(wave), 0)
        for group, slices in zip(wave.groups, in_range, strict=True):
            if slices:
                ticks = _SLICE_TICKS * busy.bit_count() * slices.bit_count() // total
                dealt = ticks * self._damage_per_shot(wave, group, form) // form.cadence_ticks
                damage[group.route] += min(dealt, self._health(wave, group))
        return list(damage.values())

    def _slices_in_range(self, group: Group, site: Point, form: Form) -> int:
        """A bit for each slice of time, from the wave's start, with some of the group in range."""
        track = self._tracks[group.route]
        speed = self._speed_of(group)
        slices = 0
        for near, far in track.spans_within(site, form.range):
            start = group.delay_ticks + near // speed
            end = group.delay_ticks + (group.count - 1) * group.spacing_ticks + far // speed
            end += _TICKS_AT_CORE if far == track.length else 0
            slices |= ((2 << (end - start) // _SLICE_TICKS) - 1) << start // _SLICE_TICKS
        return slices

    def _damage_per_shot(self, wave: Wave, group: Group, form: Form) -> int:
        health = wave.health_of(self._setup.enemies[group.kind])
        useful = health // -(-health // form.damage) if form.damage else 0
        gap = max(1, group.spacing_ticks * self._speed_of(group))
        # Packs have ends and thin out, so splash catches neighbours on less than both sides.
        neighbours_percent = 150 * form.splash_radius // gap if gap <= form.splash_radius else 0
        return useful * min(100 * group.count, 100 + neighbours_percent) // 100


def _routes(wave: Wave) -> list[int]:
    return sorted({group.route for group in wave.groups})
