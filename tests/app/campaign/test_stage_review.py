import pytest

from baluarte.app.campaign.stage_review import Sketch, review
from baluarte_rules.campaign import PLAY_ORDER, baked_geometry


def sketch_of(stage):
    def units(point):
        return point[0] / 100, point[1] / 100

    geometry = baked_geometry(stage)
    return Sketch(
        units(geometry.core),
        {f"Plot{number}": units(plot) for number, plot in enumerate(geometry.plots, 1)},
        {f"Circle{number}": units(each) for number, each in enumerate(geometry.circles, 1)},
        {route.name: [units(point) for point in route.points] for route in geometry.routes},
    )


def said(sketch, stage="forest-1"):
    return "\n".join(mistake.text for mistake in review(stage, sketch))


@pytest.mark.parametrize("stage", PLAY_ORDER)
def test_the_shipped_stages_have_no_mistakes(stage):
    assert said(sketch_of(stage), stage) == ""


def test_a_plot_on_the_road_is_pointed_out():
    sketch = sketch_of("forest-1")
    sketch.plots["Plot1"] = sketch.routes["main"][60]
    assert ("Plot1 is on the road.", sketch.plots["Plot1"]) in review("forest-1", sketch)


def test_a_route_that_misses_the_core_is_pointed_out():
    sketch = sketch_of("forest-1")
    del sketch.routes["main"][-30:]
    assert "The route main misses the core" in said(sketch)


def test_hidden_and_overlapping_sites_are_pointed_out():
    sketch = sketch_of("forest-1")
    sketch.plots["Plot1"], sketch.circles["Circle1"] = (10, 3), sketch.plots["Plot2"]
    assert "Plot1 is under the HUD" in said(sketch) and "Plot2 overlaps Circle1" in said(sketch)


def test_routes_and_waves_must_know_each_other():
    sketch = sketch_of("forest-1")
    sketch.routes["spare"] = sketch.routes["main"]
    assert said(sketch) == "No wave takes the route spare."
    del sketch.routes["main"]
    assert "waves[1].groups[1].route" in said(sketch)


def test_a_route_that_only_a_switch_leads_to_is_in_use():
    sketch = sketch_of("forest-6")
    sketch.routes["spare"] = sketch.routes["loop"]
    assert said(sketch, "forest-6") == "No wave takes the route spare."
