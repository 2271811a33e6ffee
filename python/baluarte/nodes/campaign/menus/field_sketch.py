"""A small picture of a stage: its roads, plots, circles, core and devices."""

from baluarte.nodes.campaign import device_wording
from baluarte.nodes.common.lookup import art, child, icon
from baluarte.nodes.common.text import tr
from baluarte_rules.campaign import DISTANCE_SCALE, CampaignSetup, Point
from baluarte_rules.campaign.units import MAP_HEIGHT_UNITS, MAP_WIDTH_UNITS
from godot import Button, Color, Control, Rect2, Texture2D, Vector2, export, exposed

_ENTRANCE_INSET = 14


@exposed
class FieldSketch(Button):
    road_colour = export(Color, default=Color(0.98, 0.92, 0.76))
    outline_colour = export(Color, default=Color(0.4, 0.26, 0.18))
    plot_colour = export(Color, default=Color(0.72, 0.54, 0.34))
    circle_colour = export(Color, default=Color(0.62, 0.4, 0.92))

    _picture = child(Control, "%Picture")

    def __init__(self) -> None:
        self._setup: CampaignSetup | None = None
        self.explanation = ""

    def _ready(self) -> None:
        self._picture.draw.connect(self._paint)

    def show_field(self, setup: CampaignSetup) -> None:
        self._setup, geometry = setup, setup.geometry
        plots, circles = len(geometry.plots), len(geometry.circles)
        devices = dict.fromkeys(
            f"{device_wording.name(each)}: {device_wording.text(each)}" for each in setup.devices
        )
        self.explanation = " ".join([tr("sketch.sites", plots=plots, circles=circles), *devices])
        self._picture.queue_redraw()

    def _paint(self) -> None:
        if self._setup is None:
            return
        picture, geometry = self._picture, self._setup.geometry
        whole = Rect2(Vector2.ZERO, picture.size)
        picture.draw_texture_rect(
            art(f"map/sketch_{self._setup.zone}", "map/sketch_forest"), whole, False
        )
        roads = [[self._place(point) for point in route.points] for route in geometry.routes]
        for colour, width in ((self.outline_colour, 14), (self.road_colour, 10)):
            for road in roads:
                picture.draw_polyline(road, colour, width, True)
        for sites, colour in (
            (geometry.plots, self.plot_colour),
            (geometry.circles, self.circle_colour),
        ):
            for site in sites:
                self._disc(self._place(site), 6, colour)
        inside = whole.grow(-_ENTRANCE_INSET)
        for road in roads:
            self._stamp(icon("wave"), next(filter(inside.has_point, road), road[0]), 26)
        self._stamp(icon("core"), self._place(geometry.core), 38)
        for device in self._setup.devices:
            self._disc(self._place(device.at), 16, Color.WHITE)
            self._stamp(icon(device_wording.icon_name(device)), self._place(device.at), 26)

    def _place(self, point: Point) -> Vector2:
        share = Vector2(*point) / DISTANCE_SCALE / Vector2(MAP_WIDTH_UNITS, MAP_HEIGHT_UNITS)
        return share * self._picture.size

    def _disc(self, centre: Vector2, radius: float, colour: Color) -> None:
        self._picture.draw_circle(centre, radius + 2, self.outline_colour, antialiased=True)
        self._picture.draw_circle(centre, radius, colour, antialiased=True)

    def _stamp(self, texture: Texture2D, centre: Vector2, side: float) -> None:
        extent = Vector2(side, side)
        self._picture.draw_texture_rect(texture, Rect2(centre - extent / 2, extent), False)
