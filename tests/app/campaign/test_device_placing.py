from math import dist

import pytest

from baluarte.app.campaign import device_placing
from baluarte_rules import campaign


@pytest.mark.parametrize("stage", campaign.FRONTIER_STAGES)
def test_each_device_stands_by_its_work_and_a_switch_marks_only_its_detour(stage):
    match = campaign.start(stage)
    roads = {track.name: track.points for track in match.tracks}
    assert match.setup.devices
    for device in match.setup.devices:
        place, _ = device_placing.stance(match, device)
        if device.trap:
            assert dist(place, device.at) < device.trap.radius
        elif device.rubble:
            assert match.is_under_rubble(match.setup.geometry.plots.index(place))
        else:
            arrows = {point for point, _ in device_placing.detour(match, device)}
            assert len(arrows) > 2
            assert arrows <= set(roads[device.switch.detour]) - set(roads[device.switch.route])
