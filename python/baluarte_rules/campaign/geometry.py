"""A stage's core, plots, circles and routes, and their copy as TOML."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import isqrt
from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.units import DISTANCE_SCALE, Point, on_map, squared_distance, to_point
from baluarte_rules.kernel.content import convert_content
from baluarte_rules.kernel.contract import Frozen, Id
from baluarte_rules.kernel.errors import ContentError, Problem

MAX_ROUTE_UNITS = 1000
MAX_END_TO_CORE_UNITS = 10

_Coordinate = Annotated[int, Meta(ge=-10_000, le=30_000)]
_Point = tuple[_Coordinate, _Coordinate]
_Units = Annotated[float, Meta(ge=-100, le=300)]
_Place = tuple[_Units, _Units]


class Route(Frozen, frozen=True):
    """A named polyline from where enemies appear to where they attack the core."""

    name: Id
    points: Annotated[tuple[_Point, ...], Meta(min_length=2, max_length=2000)]


class Geometry(Frozen, frozen=True):
    """A stage's places, in hundredths of a map unit. Routes are sorted by name."""

    core: _Point
    plots: Annotated[tuple[_Point, ...], Meta(max_length=100)]
    circles: Annotated[tuple[_Point, ...], Meta(max_length=20)]
    routes: Annotated[tuple[Route, ...], Meta(min_length=1, max_length=8)]


class GeometryFile(Frozen, frozen=True):
    core: _Place
    plots: Annotated[tuple[_Place, ...], Meta(max_length=100)]
    circles: Annotated[tuple[_Place, ...], Meta(max_length=20)]
    routes: Annotated[
        dict[Id, Annotated[tuple[_Place, ...], Meta(min_length=2, max_length=2000)]],
        Meta(min_length=1, max_length=8),
    ]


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


def compiled(file: str, written: GeometryFile) -> Geometry:
    """In the rules' units. Raises `ContentError` if it cannot be played on."""
    geometry = Geometry(
        core=to_point(*written.core),
        plots=tuple(to_point(*place) for place in written.plots),
        circles=tuple(to_point(*place) for place in written.circles),
        routes=tuple(
            Route(name, tuple(to_point(*place) for place in line))
            for name, line in sorted(written.routes.items())
        ),
    )
    if problems := geometry_problems(file, geometry):
        raise ContentError(problems)
    return geometry


def _pair(point: Point) -> str:
    return f"[{point[0] / DISTANCE_SCALE}, {point[1] / DISTANCE_SCALE}]"


def _array(key: str, points: Iterable[Point]) -> str:
    return "\n".join([f"{key} = [", *(f"    {_pair(point)}," for point in points), "]"])
