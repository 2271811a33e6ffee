"""Finds where on the screen a panel hides least of the battle."""

from collections.abc import Iterable
from itertools import islice, product

from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.campaign.space import to_pixels
from baluarte.nodes.common.lookup import find
from baluarte.nodes.hud.info_card import SCREEN_MARGIN
from baluarte_rules.campaign import Point
from godot import Control, Rect2, Vector2

_COLUMNS, _ROWS = 16, 12
_BETWEEN_ROAD_POINTS = 500
_MOST_ENEMIES = 40
_ROAD, _SITE, _PANEL = 1, 8, 1000  # what it costs to cover each
_PANELS = "%Counters", "%WavePanel", "%SummonBar", "%Controls/%Speed", "%BossBar/Panel"


def place_quietly(panel: Control, battle: CampaignBattle) -> None:
    """Clear of the HUD, then of the sites, roads and enemies, and otherwise low on the screen."""
    match, to_screen = battle.match, battle.camera.to_screen
    geometry = match.setup.geometry

    def areas(points: Iterable[Point], figure: Rect2, cost: int) -> list[tuple[Rect2, int]]:
        places = (Rect2(to_pixels(point) + figure.position, figure.size) for point in points)
        return [(to_screen * place, cost) for place in places]

    road = {point for track in match.tracks for point in track.points[::_BETWEEN_ROAD_POINTS]}
    sites = geometry.core, *geometry.plots, *geometry.circles, *(d.at for d in match.setup.devices)
    taken = areas(road, Rect2(-35, -60, 70, 90), _ROAD)
    walkers = {match.place_of(each) for each in islice(match.state.enemies.values(), _MOST_ENEMIES)}
    taken += areas(walkers, Rect2(-90, -130, 180, 200), _ROAD)
    taken += areas(sites, Rect2(-55, -120, 110, 160), _SITE)
    screen = panel.get_viewport_rect().grow(-SCREEN_MARGIN)
    for other in (find(battle, Control, path) for path in _PANELS):
        if other is not panel and other.is_visible_in_tree():
            taken.append((other.get_global_rect().grow(6), _PANEL))
    taken.append((Rect2(0, 0, screen.end.x, 80), _PANEL))  # The top bar's parts grow and shrink.
    boxes = [(*area.position, *area.end, cost) for area, cost in taken]
    width, height = size = panel.size

    def cost_at(corner: Vector2) -> int:
        x, y = corner
        return sum(
            cost
            for left, top, right, bottom, cost in boxes
            if x < right and left < x + width and y < bottom and top < y + height
        )

    step = (screen.size - size) / Vector2(_COLUMNS, _ROWS)
    cells = product(range(_ROWS, -1, -1), range(_COLUMNS + 1))
    corners = (screen.position + step * Vector2(column, row) for row, column in cells)
    panel.global_position = min(corners, key=cost_at)
