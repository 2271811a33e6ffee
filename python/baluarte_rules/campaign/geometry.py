"""A stage's core, plots, circles and routes, and their copy as TOML."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import isqrt
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from baluarte_rules.campaign.units import DISTANCE_SCALE, Point, on_map, squared_distance, to_point
from baluarte_rules.kernel.content import convert_content, narrowed
from baluarte_rules.kernel.contract import Frozen, Id
from baluarte_rules.kernel.errors import ContentError, Problem
from baluarte_rules.kernel.written import written

MAX_ROUTE_UNITS = 1000
MAX_END_TO_CORE_UNITS = 10
_MOST_POINTS = 2000
_ROUNDINGS = 3

_Coordinate = Annotated[int, Meta(ge=-10_000, le=30_000)]
_Units = Annotated[float, Meta(ge=-100, le=300)]
Place = Annotated[
    tuple[_Coordinate, _Coordinate], written(tuple[_Units, _Units], lambda at: to_point(*at))
]
_Polyline = Annotated[tuple[Place, ...], Meta(min_length=2, max_length=_MOST_POINTS)]
_ROUTE_COUNT = Meta(min_length=1, max_length=8)


class Route(Frozen, frozen=True):
    """A named polyline from where enemies appear to where they attack the core."""

    name: Id
    points: _Polyline


def _routes(by_name: dict[str, tuple[Point, ...]]) -> tuple[Route, ...]:
    return tuple(Route(*each) for each in sorted(by_name.items()))


class Geometry(Frozen, frozen=True):
    """A stage's places, in hundredths of a map unit. Routes are sorted by name."""

    core: Place
    plots: Annotated[tuple[Place, ...], Meta(max_length=100)]
    circles: Annotated[tuple[Place, ...], Meta(max_length=20)]
    routes: Annotated[
        tuple[Route, ...],
        _ROUTE_COUNT,
        written(Annotated[dict[Id, _Polyline], _ROUTE_COUNT], _routes),
    ]


class GeometryFile(Geometry, frozen=True):
    smooth: bool = False  # rounds the corners of routes that were written by hand


def geometry_from_units(
    core: Sequence[float],
    plots: Iterable[Sequence[float]],
    circles: Iterable[Sequence[float]],
    routes: Mapping[str, Iterable[Sequence[float]]],
) -> Geometry:
    """Build a geometry from (x, y) pairs in map units, rounded as its TOML copy is.

    Raises `ContentError` if it cannot be played on.
    """
    values = {
        "core": list(core),
        "plots": [list(place) for place in plots],
        "circles": [list(place) for place in circles],
        "routes": {name: [list(place) for place in line] for name, line in routes.items()},
    }
    return compiled("geometry", convert_content("geometry", values, GeometryFile))


def geometry_to_toml(geometry: Geometry) -> str:
    """The text of the geometry's baked copy."""
    lines = [
        "# Generated from the stage's scene by `baluarte bake`. Edit the scene, not this file.",
        f"core = {_pair(geometry.core)}",
        _array("plots", geometry.plots),
        _array("circles", geometry.circles),
        "",
        "[routes]",
        *(_array(route.name, route.points) for route in geometry.routes),
    ]
    return "\n".join(lines) + "\n"


def segment_length(start: Point, end: Point) -> int:
    """Rounded up, so that a step along a route never covers more ground than its length."""
    squared = squared_distance(start, end)
    return isqrt(squared - 1) + 1 if squared else 0


def geometry_problems(file: str, geometry: Geometry) -> list[Problem]:
    places = {"core": geometry.core}
    for kind, points in (("plots", geometry.plots), ("circles", geometry.circles)):
        places |= {f"{kind}[{number}]": point for number, point in enumerate(points, 1)}
    problems = [
        Problem(file, key, f"{_pair(point)} is off the map")
        for key, point in places.items()
        if not on_map(point)
    ]
    for route in geometry.routes:
        key = f"routes.{route.name}"
        length = sum(segment_length(*ends) for ends in pairwise(route.points)) / DISTANCE_SCALE
        if not 1 <= length <= MAX_ROUTE_UNITS:
            cause = f"is {length:g} units long, and must be from 1 to {MAX_ROUTE_UNITS}"
            problems.append(Problem(file, key, cause))
        gap = segment_length(route.points[-1], geometry.core) / DISTANCE_SCALE
        if gap > MAX_END_TO_CORE_UNITS:
            cause = f"ends {gap:g} units from the core, and must end within {MAX_END_TO_CORE_UNITS}"
            problems.append(Problem(file, key, cause))
    return problems


def compiled(file: str, given: GeometryFile) -> Geometry:
    """Raises `ContentError` if it cannot be played on."""
    geometry = narrowed(given, Geometry)
    if given.smooth:
        routes = tuple(Route(route.name, _rounded(route.points)) for route in given.routes)
        geometry = replace(geometry, routes=routes)
    if problems := geometry_problems(file, geometry):
        raise ContentError(problems)
    return geometry


def _rounded(points: tuple[Point, ...]) -> tuple[Point, ...]:
    """Cuts each corner at its quarters, a few times over (Chaikin's method)."""
    for _ in range(_ROUNDINGS):
        if 2 * len(points) <= _MOST_POINTS:
            cuts = [
                ((near * x + (4 - near) * next_x) // 4, (near * y + (4 - near) * next_y) // 4)
                for (x, y), (next_x, next_y) in pairwise(points)
                for near in (3, 1)
            ]
            points = (points[0], *cuts[1:-1], points[-1])
    return points


def _pair(point: Point) -> str:
    return f"[{point[0] / DISTANCE_SCALE}, {point[1] / DISTANCE_SCALE}]"


def _array(key: str, points: Iterable[Point]) -> str:
    return "\n".join([f"{key} = [", *(f"    {_pair(point)}," for point in points), "]"])
