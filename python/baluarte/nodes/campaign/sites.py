"""Unseen buttons over the plots and circles, and a flag where the next wave will enter."""

from functools import partial
from typing import Literal, NamedTuple

from baluarte.app.campaign.framing import headroom
from baluarte.nodes.campaign.space import PIXELS_PER_UNIT, to_pixels
from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.site_overlay import SiteOverlay
from baluarte.nodes.menus import focus_navigation
from baluarte_rules.campaign import CallWave, CampaignMatch, Point
from godot import AnimationPlayer, Button, Rect2, Vector2, export, exposed, signal


class Site(NamedTuple):
    kind: Literal["plot", "circle"]
    number: int


@exposed
class Sites(SiteOverlay[Battle[CampaignMatch], Site]):
    chosen = signal("kind", "number")

    site_area = export(Rect2, default=Rect2(-58, -80, 116, 118))
    flag_area = export(Rect2, default=Rect2(56, 150, 1808, 874))
    """A wave's flag stands where its route enters this part of the field."""

    def _ready(self) -> None:
        super()._ready()
        match = self.battle.match
        self.battle.camera.look_above(headroom(match) * PIXELS_PER_UNIT)
        for number in range(len(match.setup.geometry.plots)):
            self._add(Site("plot", number))
        for number in range(len(match.setup.geometry.circles)):
            self._add(Site("circle", number))
        focus_navigation.link_scattered(list(self.buttons.values()))
        self.flags = [self._add_flag(track.points) for track in match.tracks]

    def place_of(self, site: Site) -> Vector2:
        geometry = self.battle.match.setup.geometry
        return to_pixels((geometry.plots if site.kind == "plot" else geometry.circles)[site.number])

    def refresh(self) -> None:
        wave = self.battle.match.next_wave() if self.battle.session.is_played else None
        routes = wave.routes if wave and wave.can_call else ()
        if self.changed("flags", routes):
            for route, flag in enumerate(self.flags):
                flag.visible = route in routes
                find(flag, AnimationPlayer, "AnimationPlayer").active = route in routes

    def _add(self, site: Site) -> None:
        button = spawn("campaign/hud/site", Button, self)
        button.name = f"{site.kind.title()}{site.number + 1}"
        button.position = self.place_of(site) + self.site_area.position
        button.size = self.site_area.size
        button.pressed.connect(partial(self.chosen.emit, *site))
        self._watch(site, button)

    def _add_flag(self, route: tuple[Point, ...]) -> Button:
        places = [to_pixels(point) for point in route[::100]]
        entry = next((place for place in places if self.flag_area.has_point(place)), places[-1])
        flag = spawn("campaign/hud/wave_flag", Button, self)
        flag.position = entry - flag.size / 2
        flag.pressed.connect(partial(self.battle.order, CallWave()))
        return flag
