"""A map's portal, tower, routes and obstacles, in pixels, and their copy as TOML."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.kernel.content import convert_content
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.errors import ContentError, Problem
from baluarte_rules.siege.units import length

LEFT, TOP, RIGHT, BOTTOM = 50, 150, 1870, 960
"""Where players may walk."""
TOWER_RADIUS = 70
ROAD_WIDTH = 84
MIN_ROUTE_SPAN = 300

_X = Annotated[int, Meta(ge=0, le=1920)]
_Y = Annotated[int, Meta(ge=0, le=1080)]
_Size = Annotated[int, Meta(ge=10, le=800)]
_Route = Annotated[tuple[tuple[_X, _Y], ...], Meta(min_length=2, max_length=40)]


class Geometry(Frozen, frozen=True):
    """A map. Boxes are (x, y, width, height) and discs (x, y, radius), about their centres."""

    portal: tuple[_X, _Y]
    tower: tuple[_X, _Y]
    roads: Annotated[tuple[_Route, ...], Meta(min_length=1, max_length=4)]
    boxes: Annotated[tuple[tuple[_X, _Y, _Size, _Size], ...], Meta(max_length=20)]
    discs: Annotated[tuple[tuple[_X, _Y, _Size], ...], Meta(max_length=20)]


def geometry_from(values: dict[str, object]) -> Geometry:
    """A geometry from its fields as lists. Raises `ContentError` if it cannot be played on."""
    geometry = convert_content("geometry", values, Geometry)
    if problems := geometry_problems("geometry", geometry):
        raise ContentError(problems)
    return geometry


def geometry_to_toml(geometry: Geometry) -> str:
    """The text of the geometry's baked copy."""
    lines = [
        "# Generated from the stage's scene by `baluarte bake`. Edit the scene, not this file.",
        f"portal = {list(geometry.portal)}",
        f"tower = {list(geometry.tower)}",
        f"boxes = {[list(box) for box in geometry.boxes]}",
        f"discs = {[list(disc) for disc in geometry.discs]}",
        "roads = [",
        *(f"    {[list(point) for point in road]}," for road in geometry.roads),
        "]",
    ]
    return "\n".join(lines) + "\n"


def geometry_problems(file: str, geometry: Geometry) -> list[Problem]:
    problems = []
    (portal_x, portal_y), (tower_x, tower_y) = geometry.portal, geometry.tower
    if length(portal_x - tower_x, portal_y - tower_y) < MIN_ROUTE_SPAN:
        cause = f"must be at least {MIN_ROUTE_SPAN} pixels from the tower"
        problems.append(Problem(file, "portal", cause))
    for number, road in enumerate(geometry.roads, 1):
        for (x, y), (end_x, end_y), cause in (
            (road[0], geometry.portal, "must start at the portal"),
            (road[-1], geometry.tower, "must end at the tower"),
        ):
            if length(x - end_x, y - end_y) > TOWER_RADIUS // 2:
                problems.append(Problem(file, f"roads[{number}]", cause))
    return problems
