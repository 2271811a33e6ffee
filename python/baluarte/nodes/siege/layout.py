"""A map's geometry, read from its scene, which is its one source."""

from pathlib import Path

from baluarte.nodes.common.baking import refresh_copy
from baluarte.nodes.common.lookup import children, find
from baluarte_rules import siege
from baluarte_rules.siege import Geometry, geometry_from, geometry_to_toml
from godot import CircleShape2D, CollisionShape2D, Node, Node2D, Path2D, RectangleShape2D, Vector2

_BAKED = Path(siege.__file__).with_name("data") / "geometry"


def read_geometry(stage: Node) -> Geometry:
    """Raises `ContentError` if it cannot be played on."""
    obstacles = find(stage, Node2D, "Obstacles")
    footprints = [footprint(obstacles, each) for each in children(obstacles, CollisionShape2D)]
    boxes = [list(each) for each in footprints if len(each) == 4]
    discs = [list(each) for each in footprints if len(each) == 3]
    routes = find(stage, Node2D, "Routes")
    roads = [
        [
            _whole(routes.transform * road.transform * road.curve.get_point_position(index))
            for index in range(road.curve.point_count if road.curve is not None else 0)
        ]
        for road in children(routes, Path2D)
    ]
    places = {
        name.lower(): _whole(find(stage, Node2D, name).position) for name in ("Portal", "Tower")
    }
    return geometry_from({**places, "roads": roads, "boxes": boxes, "discs": discs})


def footprint(obstacles: Node2D, obstacle: CollisionShape2D) -> tuple[int, ...]:
    """A box or a disc, as a geometry lists it."""
    shape, centre = obstacle.shape, _whole(obstacles.transform * obstacle.position)
    if isinstance(shape, RectangleShape2D):
        return *centre, *_whole(shape.size * obstacle.scale)
    if isinstance(shape, CircleShape2D):
        return *centre, round(shape.radius * obstacle.scale.x)
    raise LookupError(f"the obstacle {obstacle.name} must be a rectangle or a circle")


def bake(stage: Node, *, check_only: bool = False) -> bool:
    """Brings the rules' copy of the geometry up to date. True if it was stale."""
    return refresh_copy(
        _BAKED, stage, geometry_to_toml(read_geometry(stage)), check_only=check_only
    )


def _whole(point: Vector2) -> list[int]:
    return [round(point.x), round(point.y)]
