"""How a device stands in relation to the roads and sites of any stage."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, dist

from baluarte_rules.campaign import DISTANCE_SCALE, CampaignMatch, CampaignSetup, Device, Point

_STEP = DISTANCE_SCALE
_STEPS_BETWEEN_ARROWS = 4
_SAME_ROAD = 2 * DISTANCE_SCALE
_FOOT, _BODY = (440, 330), (480, 560)  # How far left of and above its origin a trap's machine is.
_ROAD_ROOM, _SITE_ROOM = 400, 750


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


def stance(match: CampaignMatch, device: Device) -> tuple[Point, int]:
    """Where its figure stands, and -1 to mirror it. A signpost faces its detour."""
    if (plot := covered_plot(match.setup, device)) is not None:
        return match.setup.geometry.plots[plot], 1
    if device.trap:
        return _clearest_verge(match, device.at, device.trap.radius * 2 // 3)
    places = [place for place, _ in detour(match, device)][:3]
    is_left = sum(place[0] - device.at[0] for place in places) < 0
    return device.at, -1 if is_left and not _is_gate(match, device) else 1


def _clearest_verge(match: CampaignMatch, centre: Point, leeway: int) -> tuple[Point, int]:
    """A trap's machine may move a little along the road, to keep off it and off the sites."""
    road = [point for track in match.tracks for point in track.points[::_STEP]]
    sites = (*match.setup.geometry.plots, *match.setup.geometry.circles)

    def merit(choice: tuple[Point, int]) -> float:
        (x, y), side = choice
        foot, body = ((x - side * across, y - up) for across, up in (_FOOT, _BODY))
        rooms = [dist(foot, point) - _ROAD_ROOM for point in road]
        rooms += [
            max(abs(body[0] - site[0]), abs(body[1] - site[1])) - _SITE_ROOM for site in sites
        ]
        return min(0, *rooms) - dist((x, y), centre) / 10

    places = [centre, *(point for point in road if dist(point, centre) <= leeway)]
    return max(((place, side) for place in places for side in (1, -1)), key=merit)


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
