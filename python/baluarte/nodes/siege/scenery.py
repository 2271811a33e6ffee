"""Makes a map's scene show the roads and obstacles of a match, which may be older than it."""

from baluarte.nodes.common.lookup import children, clear, find, spawn
from baluarte.nodes.siege import layout
from baluarte_rules.siege import Geometry
from godot import (
    CircleShape2D,
    CollisionShape2D,
    Curve2D,
    Node,
    Node2D,
    Path2D,
    RectangleShape2D,
    Shape2D,
    Transform2D,
    Vector2,
)


def show_geometry(stage: Node, geometry: Geometry) -> None:
    drawn = layout.read_geometry(stage)
    if drawn.roads != geometry.roads:
        _lay_roads(find(stage, Node2D, "Routes"), geometry)
    obstacles = find(stage, Node2D, "Obstacles")
    missing = {*geometry.boxes, *geometry.discs}
    for obstacle in children(obstacles, CollisionShape2D):
        footprint = layout.footprint(obstacles, obstacle)
        obstacle.visible = footprint in missing
        missing = {each for each in missing if each != footprint}
    for x, y, *size in missing:
        look = "stone_wall" if len(size) > 1 else "boulder"
        obstacle = spawn(f"siege/obstacles/{look}", CollisionShape2D)
        obstacle.shape = _shape(size)
        obstacle.position = obstacles.transform.affine_inverse() * Vector2(x, y)
        obstacles.add_child(obstacle)


def _lay_roads(routes: Node2D, geometry: Geometry) -> None:
    model = children(routes, Path2D)[0]
    clear(routes)
    routes.transform = model.transform = Transform2D.IDENTITY
    for points in geometry.roads:
        model.curve = curve = Curve2D.new()
        for point in points:
            curve.add_point(Vector2(*point))
        routes.add_child(model.duplicate())


def _shape(size: list[int]) -> Shape2D:
    if len(size) > 1:
        box = RectangleShape2D.new()
        box.size = Vector2(*size)
        return box
    disc = CircleShape2D.new()
    disc.radius = size[0]
    return disc
