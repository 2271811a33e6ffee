"""Where a bot builds. A stretch of road is a bit, so that what a site covers is one number."""

from collections.abc import Iterator
from functools import lru_cache

from baluarte_rules.siege.building import ground_refusal
from baluarte_rules.siege.geometry import BOTTOM, LEFT, RIGHT, TOP
from baluarte_rules.siege.ids import TurretId
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.match import SiegeMatch
from baluarte_rules.siege.units import UNIT, Point, length

_GRID_PIXELS = 35
_MARKS_IN_A_STRETCH = 2
_UNGUARDED_STRETCHES = 5  # what the player's own gun is worth on any road


class Survey:
    """A map's open ground in pixels, and its roads outside the portal's reach."""

    def __init__(self, land: Land, body: int, portal: Point, ward: int) -> None:
        def is_open(x: int, y: int) -> bool:
            return length(x - portal[0] * UNIT, y - portal[1] * UNIT) >= ward

        self._land = land
        self.ground = [
            (x, y)
            for x in range(LEFT, RIGHT, _GRID_PIXELS)
            for y in range(TOP, BOTTOM, _GRID_PIXELS)
            if is_open(x * UNIT, y * UNIT) and not ground_refusal(land, x * UNIT, y * UNIT, body)
        ]
        self.stretches: list[Point] = []
        self.routes: list[int] = []
        for track in land.tracks:
            first = len(self.stretches)
            marks = track.marks[::_MARKS_IN_A_STRETCH]
            self.stretches += [(x, y) for _, x, y in marks if is_open(x, y)]
            self.routes.append((1 << len(self.stretches)) - (1 << first))
        self._covers: dict[tuple[Point, int, int, bool], int] = {}

    def cover(self, site: Point, reach: int, blind: int = 0, needs_sight: bool = False) -> int:
        key = site, reach, blind, needs_sight
        if key not in self._covers:
            x, y = site[0] * UNIT, site[1] * UNIT
            self._covers[key] = sum(
                1 << bit
                for bit, (at_x, at_y) in enumerate(self.stretches)
                if abs(at_x - x) <= reach >= abs(at_y - y)
                and blind <= length(at_x - x, at_y - y) <= reach
                and (not needs_sight or self._land.sees(x, y, at_x, at_y))
            )
        return self._covers[key]


_survey = lru_cache(maxsize=4)(Survey)


def survey_of(match: SiegeMatch) -> Survey:
    figures = match.setup.figures
    ward = figures.portal.reach * UNIT if figures.portal else 0
    return _survey(match.land, figures.turret.radius * UNIT, match.setup.geometry.portal, ward)


def cover_of(match: SiegeMatch, survey: Survey, kind: TurretId, site: Point) -> int:
    """At a middling level, which is where a turret spends most of a match."""
    levels = match.setup.figures.levels_of(kind)
    level = levels[len(levels) // 3]
    return survey.cover(site, level.range * UNIT, level.min_range * UNIT, kind == "rapid")


def best_sites(match: SiegeMatch, kind: TurretId) -> list[Point]:
    """Roads with little cover count for more, and so does frost and fire on the same stretch."""
    survey = survey_of(match)
    covers = list(_standing(match, survey))
    partners = taken = 0
    for is_frost, cover in covers:
        if is_frost != (kind == "frost"):
            partners |= cover
        elif is_frost:
            taken |= cover
    guarded = [
        _UNGUARDED_STRETCHES + sum((cover & route).bit_count() for _, cover in covers)
        for route in survey.routes
    ]

    def danger(site: Point) -> int:
        cover = cover_of(match, survey, kind, site) & ~taken
        return sum(
            10**6 // (before + (cover & route).bit_count() + (cover & route & partners).bit_count())
            for before, route in zip(guarded, survey.routes, strict=True)
        )

    return sorted(survey.ground, key=danger)


def barricade_sites(match: SiegeMatch) -> list[Point]:
    """Where the crowd that it holds would stand under most turrets, on the next surge's road."""
    survey, surges = survey_of(match), match.state.surges
    covers = [cover for _, cover in _standing(match, survey)]
    roads = sum(survey.routes[route] for route in surges[-1].routes) if surges else -1
    scored = [
        (sum((cover >> bit & 0b111).bit_count() for cover in covers), x // UNIT, y // UNIT)
        for bit, (x, y) in enumerate(survey.stretches)
        if roads >> bit & 1
    ]
    best = max(scored, default=(0, 0, 0))[0]
    return [(x, y) for score, x, y in sorted(scored, reverse=True) if 3 * score > 2 * best]


def _standing(match: SiegeMatch, survey: Survey) -> Iterator[tuple[bool, int]]:
    """For each turret, whether it is frost, and what it covers."""
    for turret in match.state.turrets:
        site = turret.x // UNIT, turret.y // UNIT
        yield turret.kind == "frost", cover_of(match, survey, turret.kind, site)
