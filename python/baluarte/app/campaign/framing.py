"""How far the view looks above a campaign stage, so that no enemy walks under the HUD."""

from baluarte.app.campaign.stage_review import HUD_AREAS
from baluarte_rules.campaign import DISTANCE_SCALE, CampaignMatch

_FIELD_HEIGHT = 72.0
# From a road's middle: the tallest enemy's health bar in the top lane, and feet in the lowest.
_ABOVE_ROAD = 8.6
_BELOW_ROAD = 2.3
_BELOW_SITE = 2.6


def headroom(match: CampaignMatch) -> float:
    """In map units: what the top panels call for, as far as the bottom of the field allows."""
    geometry = match.setup.geometry
    road = [point for track in match.tracks for point in track.points[::50]]
    *top_panels, ((bar_left, bar_top), (bar_right, _)) = HUD_AREAS
    wanted, allowed = 0.0, _FIELD_HEIGHT
    for points, below in ((road, _BELOW_ROAD), (geometry.plots + geometry.circles, _BELOW_SITE)):
        for x, y in ((x / DISTANCE_SCALE, y / DISTANCE_SCALE) for x, y in points):
            if bar_left <= x <= bar_right:
                allowed = min(allowed, bar_top - y - below)
            elif points is not road:  # A road may well leave by the bottom edge.
                allowed = min(allowed, _FIELD_HEIGHT - y - below)
    for (left, _), (right, bottom) in top_panels:
        under = [y / DISTANCE_SCALE for x, y in road if left <= x / DISTANCE_SCALE <= right]
        wanted = max(wanted, bottom + _ABOVE_ROAD - min(under, default=_FIELD_HEIGHT))
    return max(0.0, min(wanted, allowed))
