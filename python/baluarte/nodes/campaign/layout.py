"""A stage's geometry, read from its scene, which is its one source."""

from itertools import pairwise
from pathlib import Path

from baluarte.app.campaign.stage_review import Sketch
from baluarte.nodes.campaign.space import PIXELS_PER_UNIT, to_pixels, to_units
from baluarte.nodes.common.baking import refresh_copy
from baluarte.nodes.common.lookup import children, find, spawn
from baluarte_rules import campaign
from baluarte_rules.campaign import Geometry, geometry_to_toml
from godot import Curve2D, Node, Node2D, Path2D, Transform2D

_STEPS_PER_SEGMENT = 12
_BAKED = Path(campaign.__file__).with_name("data") / "geometry"


def markers(stage: Node, group: str) -> list[Node2D]:
    """The nodes under Plots, Circles or Routes."""
    return children(find(stage, Node2D, group), Node2D)


def read_sketch(stage: Node) -> Sketch:
    return Sketch(
        core=to_units(find(stage, Node2D, "Core").position),
        plots={plot.name: to_units(_placing(plot).origin) for plot in markers(stage, "Plots")},
        circles={each.name: to_units(_placing(each).origin) for each in markers(stage, "Circles")},
        routes={road.name.lower(): _polyline(road) for road in _roads(stage)},
    )


def read_geometry(stage: Node) -> Geometry:
    """Raises `ContentError` if it cannot be played on."""
    return read_sketch(stage).geometry()


def bake(stage: Node, *, check_only: bool = False, pack: Path | None = None) -> bool:
    """Brings the rules' copy of the geometry up to date. True if it was stale."""
    folder, text = pack / "geometry" if pack else _BAKED, geometry_to_toml(read_geometry(stage))
    return refresh_copy(folder, stage, text, check_only=check_only)


def rearrange(stage: Node, geometry: Geometry) -> None:
    """Makes the scene match a geometry from elsewhere, such as an older recording's."""
    find(stage, Node2D, "Core").position = to_pixels(geometry.core)
    for group, points in (("Plots", geometry.plots), ("Circles", geometry.circles)):
        for marker, point in zip(_resized(stage, group, len(points)), points, strict=True):
            marker.global_position = to_pixels(point)
    _resized(stage, "Routes", len(geometry.routes))
    for road, route in zip(_roads(stage), geometry.routes, strict=True):
        curve = Curve2D.new()
        for point in route.points:
            curve.add_point(to_pixels(point))
        road.global_transform = Transform2D()
        road.curve = curve


def _roads(stage: Node) -> list[Path2D]:
    return children(find(stage, Node2D, "Routes"), Path2D)


def _resized(stage: Node, group: str, count: int) -> list[Node2D]:
    nodes = markers(stage, group)
    if count and not nodes:  # There is always a route.
        nodes = [spawn(f"campaign/{group.lower()[:-1]}", Node2D, find(stage, Node, group))]
    while len(nodes) < count:
        nodes[0].add_sibling(nodes[0].duplicate())
        nodes = markers(stage, group)
    for spare in nodes[count:]:
        spare.free()
    return nodes[:count]


def _placing(marker: Node2D) -> Transform2D:
    """Relative to the stage, which need not be in a tree."""
    group = marker.get_parent()
    return group.transform * marker.transform if isinstance(group, Node2D) else marker.transform


def _polyline(road: Path2D) -> list[tuple[float, float]]:
    """Flattened here, in double precision, so that every engine and machine bakes the same."""
    curve, placing = road.curve, _placing(road)
    knots = []
    for index in range(curve.point_count if curve is not None else 0):
        at = curve.get_point_position(index)
        handles = (at + curve.get_point_in(index), at, at + curve.get_point_out(index))
        knots.append([complex(*(placing * handle)) for handle in handles])
    points = [knot[1] for knot in knots[:1]]
    for (_, start, out), (into, end, _) in pairwise(knots):
        for step in range(1, _STEPS_PER_SEGMENT + 1):
            t = step / _STEPS_PER_SEGMENT
            s = 1 - t
            points.append(
                s * s * s * start + 3 * s * s * t * out + 3 * s * t * t * into + t * t * t * end
            )
    return [(point.real / PIXELS_PER_UNIT, point.imag / PIXELS_PER_UNIT) for point in points]
