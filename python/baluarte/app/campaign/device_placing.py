"""How a device stands in relation to the roads and sites of any stage."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, dist

from baluarte_rules.campaign import DISTANCE_SCALE, CampaignMatch, CampaignSetup, Device, Point

_STEP = DISTANCE_SCALE
_STEPS_BETWEEN_ARROWS = 4
_SAME_ROAD = 2 * DISTANCE_SCALE
_MACHINE = (440, -330)  # From a trap's centre to the foot of its machine, when that is mirrored.


def covered_plot(setup: CampaignSetup, device: Device) -> int | None:
    plots = setup.geometry.plots
    if not device.rubble:
        return None
    return min(range(len(plots)), key=lambda plot: dist(plots[plot], device.at), default=None)


def detour(match: CampaignMatch, device: Device) -> Iterator[tuple[Point, float]]:
    """Places and headings along the part of a switch's detour that is not also its route."""
    if device.switch:
        usual, other = _road(match, device.switch.route), _road(match, device.switch.detour)
        for here, on in list(pairwise(other))[::_STEPS_BETWEEN_ARROWS]:
            if all(dist(here, point) > _SAME_ROAD for point in usual):
                yield here, atan2(on[1] - here[1], on[0] - here[0])


def facing(match: CampaignMatch, device: Device) -> int:
    """-1 to mirror it: a trap's machine takes the clearer verge, and a switch faces its detour."""
    x, y = device.at
    if device.trap:
        geometry = match.setup.geometry
        taken = [point for track in match.tracks for point in track.points[::_STEP]]
        taken += (*geometry.plots, *geometry.circles)
        left, right = (
            min(dist((x + side * _MACHINE[0], y + _MACHINE[1]), point) for point in taken)
            for side in (-1, 1)
        )
        return -1 if right > left else 1
    places = [place for place, _ in detour(match, device)][:3]
    return -1 if sum(place[0] - x for place in places) < 0 and not _is_gate(match, device) else 1


def across_road(match: CampaignMatch, device: Device) -> tuple[float, float]:
    """A step of length 1 across a switch's route, where the switch stands, towards the viewer."""
    assert device.switch
    steps = [step for step in pairwise(_road(match, device.switch.route)) if step[0] != step[1]]
    here, on = min(steps, key=lambda step: dist(step[0], device.at), default=((0, 0), (1, 0)))
    length = dist(here, on) if on[0] >= here[0] else -dist(here, on)
    return (here[1] - on[1]) / length, (on[0] - here[0]) / length


def _is_gate(match: CampaignMatch, device: Device) -> bool:
    assert device.switch
    return _road(match, device.switch.route)[0] != _road(match, device.switch.detour)[0]


def _road(match: CampaignMatch, route: str) -> tuple[Point, ...]:
    return next(track for track in match.tracks if track.name == route).points[::_STEP]
