from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from baluarte.app.campaign.clearance import Box, entrances, fits_scenery, pixels, road_line
from baluarte.app.campaign.scattering import SCENERY, Layer, Scatterer
from baluarte_rules import ContentError
from baluarte_rules.campaign import baked_geometry, geometry_from_units

TREE, BUSH, MILL = Box(-70, -140, 80, 30), Box(-40, -45, 50, 20), Box(-150, -370, 150, 40)
LAYERS = (
    Layer("landmark", [MILL]),
    Layer("once", [TREE, TREE]),
    Layer("frame", [TREE, BUSH], 120),
    Layer("clumps", [BUSH], 160),
    Layer("verge", [BUSH], 160),
    Layer("open", [BUSH], 200, 0.5),
)
places = st.tuples(st.integers(0, 127), st.integers(0, 71))
bends = st.lists(st.tuples(st.integers(-100, 200), st.integers(-100, 150)), min_size=1, max_size=3)


@st.composite
def geometries(draw):
    core = draw(places)
    lines = draw(st.lists(bends, min_size=1, max_size=8))
    routes = {f"r{number}": [*line, core] for number, line in enumerate(lines)}
    plots, circles = draw(st.lists(places, max_size=100)), draw(st.lists(places, max_size=3))
    try:
        return geometry_from_units(core, plots, circles, routes)
    except ContentError:
        assume(False)


def dressed(geometry, seed="old-mill"):
    scatterer = Scatterer(geometry, seed)
    return scatterer.cliff(), [scatterer.scatter(layer) for layer in LAYERS]


def walked(geometry):
    for route in geometry.routes:
        for start, end in pairwise(map(pixels, route.points)):
            yield from (start + (end - start) * step / 40 for step in range(41))


@settings(max_examples=10)
@given(geometries(), st.text(max_size=4))
def test_no_scenery_covers_a_road_or_a_site(geometry, seed):
    cliff, layers = dressed(geometry, seed)
    sites = map(pixels, (geometry.core, *geometry.plots, *geometry.circles))
    shown = [
        (each.real, each.imag)
        for each in (*sites, *walked(geometry))
        if SCENERY.left < each.real < SCENERY.right and SCENERY.top < each.imag < SCENERY.bottom
    ]
    for layer, placed in zip(LAYERS, layers, strict=True):
        for prop, place, scale in placed:
            left, top, right, bottom = layer.pictures[prop].at(place, scale).grown(15)
            assert not any(left < x < right and top < y < bottom for x, y in shown)
    for foot in cliff:
        assert not any(abs(x - foot.real) < 20 and y < foot.imag for x, y in shown)


@pytest.mark.parametrize("stage", ["forest-2", "desert-3", "ice-1"])
def test_a_stage_is_framed_to_a_wide_windows_edges_and_always_looks_the_same(stage):
    geometry = baked_geometry(stage)
    _, (landmarks, _, frame, *_) = first = dressed(geometry)
    assert first == dressed(geometry) != dressed(geometry, "another")
    assert len(landmarks) == 1
    across = [each.place.real for each in frame]
    assert len(frame) > 100 and min(across) < -280 and max(across) > 2200


def test_a_road_comes_from_beyond_the_window_or_out_of_an_entrance():
    routes = {"along": [(0, 10), (0, 40), (60, 40)], "inside": [(30, 20), (55, 40)]}
    geometry = geometry_from_units((60, 40), [], [], routes)
    along, inside = (road_line(route, geometry.core) for route in geometry.routes)
    assert along[0].real < SCENERY.left
    assert entrances(geometry) == [inside[0]] == [450 + 300j]
    assert along[-1] == inside[-1] == 900 + 600j


def test_composed_scenery_serves_only_a_geometry_that_is_much_like_its_own():
    own = baked_geometry("forest-2")
    nudged = tuple((x + 100, y) for x, y in own.plots[1:])
    assert fits_scenery(replace(own, plots=nudged), own)
    assert not fits_scenery(replace(own, plots=(*own.plots, (11500, 2000))), own)
    assert not fits_scenery(baked_geometry("forest-1"), own)
