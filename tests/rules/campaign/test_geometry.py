import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baluarte_rules import ContentError
from baluarte_rules.campaign import (
    Enemy,
    Route,
    Track,
    baked_geometry,
    geometry_from_units,
    geometry_to_toml,
    start,
)
from baluarte_rules.campaign.crowd import Crowd
from baluarte_rules.campaign.geometry import GeometryFile, compiled
from baluarte_rules.kernel.content import read_content
from tests.rules.campaign.scenario import ROAD

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)
places = st.tuples(st.floats(0, 128), st.floats(0, 72))
spots = st.tuples(st.integers(0, 2500), st.integers(0, 2500))


@SEEDED
@given(st.lists(places, max_size=5), st.lists(places, max_size=5))
def test_a_geometry_from_floats_equals_its_baked_copy(plots, bends):
    routes = {"west": [(-4.005, 1 / 3), *bends, (60, 30)], "east": [(130, 9), (60.125, 30)]}
    geometry = geometry_from_units((64, 30), plots, [], routes)
    baked = read_content("copy", geometry_to_toml(geometry).encode(), GeometryFile)
    assert compiled("copy", baked) == geometry
    assert [route.name for route in geometry.routes] == ["east", "west"]


def test_a_track_has_a_place_for_every_distance_and_skips_repeated_points():
    track = Track(Route("main", ((0, 0), (300, 400), (300, 400), (300, 0))))
    assert track.length == 900 == len(track.points) - 1
    assert [track.points[at] for at in (0, 250, 500, 900)] == [
        (0, 0),
        (150, 200),
        (300, 400),
        (300, 0),
    ]
    assert max(math.dist(*pair) for pair in pairwise(track.points)) < 1.5


@SEEDED
@given(st.lists(spots, min_size=2, max_size=6), spots, st.integers(0, 1500))
def test_the_fast_searches_find_what_measuring_every_enemy_finds(line, centre, radius):
    track = Track(Route("main", tuple(line)))
    inside = [math.dist(point, centre) <= radius for point in track.points]
    spans = track.spans_within(centre, radius)
    assert [any(a <= at <= b for a, b in spans) for at in range(len(inside))] == inside
    enemies = {at: Enemy(at, 0, 0, 1, at) for at in range(0, len(inside), 7)}
    expected = [enemy for at, enemy in enemies.items() if inside[at]]
    crowd = Crowd([track], enemies)
    assert crowd.around(centre, radius) == expected
    assert [enemy for _, file in crowd.stretches(centre, radius) for enemy in file] == expected


def test_a_battle_uses_the_callers_geometry_or_else_the_baked_copy():
    assert start("forest-1", geometry=ROAD).setup.geometry == ROAD
    assert start("forest-1").setup.geometry == baked_geometry("forest-1")


def test_a_geometry_that_lacks_a_waves_route_is_refused():
    with pytest.raises(ContentError, match=r"waves\[1\].groups\[1\].route: unknown route 'north'"):
        start("forest-3", geometry=ROAD)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"routes": {}}, "routes: has 0 entries"),
        ({"routes": {"main": [(0, 30)]}}, "routes.main: has 1 entries"),
        ({"routes": {"main": [(0, 30), (20, 30)]}}, "ends 40 units from the core"),
        ({"routes": {"main": [(60, 30), (60, 30)]}}, "is 0 units long"),
        ({"plots": [(1, 1), (129, 1)]}, r"plots\[2\]: \[129.0, 1.0\] is off the map"),
        ({"core": (math.nan, 1)}, r"core\[1\]: must be a number"),
    ],
)
def test_a_geometry_that_cannot_be_played_on_says_why(change, message):
    good = {"core": (60, 30), "plots": [], "circles": [], "routes": {"main": [(0, 30), (56, 30)]}}
    with pytest.raises(ContentError, match=message):
        geometry_from_units(**good | change)
