"""Finds the mistakes in a campaign stage as an artist is drawing it."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import dist
from typing import NamedTuple

from baluarte_rules import ContentError, Problem, RulesError, Ruleset, campaign
from baluarte_rules.campaign import DISTANCE_SCALE, Geometry

Place = tuple[float, float]

_ROAD_CLEARANCE = 4.0
_SITE_CLEARANCE = 6.0
_ROUTE_END_TO_CORE = 7.0
HUD_AREAS = (((0.0, 0.0), (70.0, 6.2)), ((95.0, 0.0), (128.0, 6.2)), ((42.0, 63.0), (86.0, 72.0)))
"""The corners of what the HUD covers at 16:9, in map units."""
_FIRST_LINES = {
    "name": ("The Old Mill", "what players call it"),
    "enemies_of": ("forest-2", "whose enemies it borrows"),
    "opens_after": ("forest-2", "which win opens it"),
}


class Sketch(NamedTuple):
    """A stage in map units, by node name. Unlike a `Geometry`, it may be unplayable."""

    core: Place
    plots: dict[str, Place]
    circles: dict[str, Place]
    routes: dict[str, list[Place]]

    @staticmethod
    def of(geometry: Geometry) -> "Sketch":
        """Its sites are numbered in the scene's order, as their nodes usually are."""

        def place(point: campaign.Point) -> Place:
            return point[0] / DISTANCE_SCALE, point[1] / DISTANCE_SCALE

        return Sketch(
            place(geometry.core),
            {f"Plot{n}": place(each) for n, each in enumerate(geometry.plots, 1)},
            {f"Circle{n}": place(each) for n, each in enumerate(geometry.circles, 1)},
            {route.name: [place(each) for each in route.points] for route in geometry.routes},
        )

    def geometry(self) -> Geometry:
        sites = self.plots.values(), self.circles.values()
        return campaign.geometry_from_units(self.core, *sites, self.routes)


class Mistake(NamedTuple):
    text: str
    place: Place | None = None


def review(stage: str, sketch: Sketch, ruleset: Ruleset | None = None) -> list[Mistake]:
    mistakes = [*_route_mistakes(sketch), *_site_mistakes(sketch)]
    try:
        geometry = sketch.geometry()
        setups = [
            campaign.stage_setup(stage, 1, d, (), geometry, ruleset) for d in campaign.DIFFICULTIES
        ]
    except ContentError as error:
        return mistakes + [Mistake(_explained(problem)) for problem in error.problems]
    except RulesError as error:
        return [*mistakes, Mistake(str(error))]
    used = {group.route for setup in setups for wave in setup.waves for group in wave.groups}
    detours = {device.switch.detour for device in setups[0].devices if device.switch}
    routes = enumerate(route.name for route in setups[0].geometry.routes)
    unused = [name for number, name in routes if number not in used and name not in detours]
    return mistakes + [
        Mistake(f"No wave takes the route {n}.", sketch.routes[n][0]) for n in unused
    ]


def _explained(problem: Problem) -> str:
    if problem.cause == "is missing" and problem.key in _FIRST_LINES:
        example, meaning = _FIRST_LINES[problem.key]
        file = problem.file.rpartition("/")[2]
        return f'At the top of {file}, say {meaning}: {problem.key} = "{example}"'
    return str(problem)


def _route_mistakes(sketch: Sketch) -> Iterator[Mistake]:
    for name, points in sketch.routes.items():
        if points and (gap := dist(points[-1], sketch.core)) > _ROUTE_END_TO_CORE:
            yield Mistake(f"The route {name} misses the core by {gap:.0f} units.", points[-1])


def _site_mistakes(sketch: Sketch) -> Iterator[Mistake]:
    reach = max(form.range for form in campaign.forms().values()) / DISTANCE_SCALE
    sites = sketch.plots | sketch.circles
    for name, place in sites.items():
        gap = min(
            (_gap(place, line) for line in sketch.routes.values() if len(line) > 1), default=reach
        )
        if gap < _ROAD_CLEARANCE:
            yield Mistake(f"{name} is on the road.", place)
        if name in sketch.plots and gap > reach:
            yield Mistake(f"No tower on {name} can reach a road.", place)
        if any(a[0] <= place[0] <= b[0] and a[1] <= place[1] <= b[1] for a, b in HUD_AREAS):
            yield Mistake(f"{name} is under the HUD.", place)
    for (one, here), (other, there) in combinations((sites | {"Core": sketch.core}).items(), 2):
        if dist(here, there) < _SITE_CLEARANCE:
            yield Mistake(f"{one} overlaps {other}.", here)
    for name, points in sketch.routes.items():
        if points and not any(dist(plot, points[-1]) <= reach for plot in sketch.plots.values()):
            yield Mistake(f"No tower can reach enemies at the end of {name}.", points[-1])


def _gap(place: Place, line: list[Place]) -> float:
    """From a place to the nearest point of a polyline."""
    point = complex(*place)
    gaps = []
    for start, end in pairwise(complex(*each) for each in line):
        along = ((point - start) / (end - start)).real if end != start else 0
        gaps.append(abs(start + (end - start) * min(1, max(0, along)) - point))
    return min(gaps)
