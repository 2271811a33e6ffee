"""Makes the scene of a stage that has none, from its geometry and its theme."""

from functools import partial

from baluarte.app.campaign import clearance
from baluarte.app.campaign.scattering import SCENERY, Scatterer
from baluarte.nodes.campaign.prop_layer import PropLayer
from baluarte.nodes.campaign.road import Road
from baluarte.nodes.campaign.space import to_pixels
from baluarte.nodes.common import preparing
from baluarte.nodes.common.lookup import children, clear, find, has_scene, spawn
from baluarte_rules.campaign import CampaignSetup, Geometry
from godot import (
    Array,
    Curve2D,
    Node,
    Node2D,
    PackedInt32Array,
    PackedVector2Array,
    Polygon2D,
    Vector2,
)

_DEFAULT_THEME = "forest"


def generic_stage(setup: CampaignSetup) -> Node2D:
    zone = setup.zone if has_scene(f"campaign/themes/{setup.zone}") else _DEFAULT_THEME
    stage, geometry = spawn("campaign/generic_stage", Node2D), setup.geometry
    theme = spawn(f"campaign/themes/{zone}", Node2D, stage)
    _lay_roads(theme, geometry)
    find(stage, Node2D, "Core").position = to_pixels(geometry.core)
    for kind, points in (("plot", geometry.plots), ("circle", geometry.circles)):
        group = find(stage, Node, f"{kind.title()}s")
        for point in points:
            spawn(f"campaign/{kind}", Node2D, group).position = to_pixels(point)

    scatterer = Scatterer(geometry, seed=setup.borrowed_stage or setup.stage)
    if theme.has_node("Cliff"):
        _shape_cliff(find(theme, Polygon2D, "Cliff"), scatterer.cliff())
    landmark = f"campaign/scenery/landmarks/{setup.landmark}"
    for layer in children(theme, PropLayer):
        if layer.placing == "landmark" and setup.landmark and has_scene(landmark):
            clear(layer)
            spawn(landmark, Node2D, layer)
        preparing.later(layer, partial(layer.scatter, scatterer))
    return stage


def _lay_roads(theme: Node, geometry: Geometry) -> None:
    sample_road, sample_entrance = find(theme, Road, "Road"), find(theme, Node2D, "Entrance")
    for route in geometry.routes:
        road, curve = sample_road.duplicate(), Curve2D.new()
        assert isinstance(road, Road)
        for place in clearance.road_line(route, geometry.core):
            curve.add_point(_vector(place))
        road.curve, road.position, road.lead_in_pixels = curve, Vector2(), 0.0
        theme.add_child(road)
    for place in clearance.entrances(geometry):
        entrance = sample_entrance.duplicate()
        assert isinstance(entrance, Node2D)
        entrance.position = _vector(place)
        theme.add_child(entrance)
    sample_road.free()
    sample_entrance.free()


def _shape_cliff(face: Polygon2D, foot: list[complex]) -> None:
    """Slides each column of the face's picture up or down, so that its cracks stay upright."""
    height = face.texture.get_height()
    # The picture is drawn at twice its size, and its last quarter is the shadow on the ground.
    brink = [place - height * 0.375j for place in foot]
    shadow = [place + height * 0.125j for place in foot]
    count = len(foot)
    face.polygon = PackedVector2Array([_vector(place) for place in brink + shadow])
    face.uv = PackedVector2Array(
        [Vector2(place.real * 2, row) for row in (2, height - 2) for place in foot]
    )
    face.polygons = Array(
        [PackedInt32Array([n, n + 1, count + n + 1, count + n]) for n in range(count - 1)]
    )
    top = SCENERY.top - height
    rim = [
        complex(SCENERY.left, top),
        *(place + 10j for place in brink),
        complex(SCENERY.right, top),
    ]
    find(face, Polygon2D, "Plateau").polygon = PackedVector2Array([_vector(each) for each in rim])


def _vector(place: complex) -> Vector2:
    return Vector2(place.real, place.imag)
