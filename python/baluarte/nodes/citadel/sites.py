"""Unseen buttons over a city's tower slots, works and other places, each with a badge."""

from functools import partial
from typing import Literal

from baluarte.nodes.citadel import wording
from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.common.text import percent, signed, tr
from baluarte.nodes.hud.site_overlay import SiteOverlay
from baluarte_rules.citadel import (
    INVESTMENTS,
    RESOURCES,
    TOWER_KINDS,
    Build,
    Fortify,
    Improve,
    Invest,
    Plan,
    Resource,
    System,
    Upgrade,
)
from godot import Button, Control, Label, TextureRect, Vector2, export, exposed, signal

Place = Literal["hall", "gate", "market"]
Site = int | Resource | Place
"""A tower slot, the works that make a resource, or the place of a system."""

SLOTS = (0, 1)
PLACES: dict[Place, System] = {"hall": "investments", "gate": "walls", "market": "market"}


@exposed
class CitadelSites(SiteOverlay[CitadelBattle, Site]):
    chosen = signal("site")

    site_size = export(Vector2, default=Vector2(132, 130))

    def _ready(self) -> None:
        super()._ready()
        sites: tuple[Site, ...] = (*SLOTS, *RESOURCES, *PLACES)
        for site in sites:
            button = spawn("citadel/hud/site", Button, self)
            if isinstance(site, int):
                button.name = f"Slot{site + 1}"
            else:
                button.name = site.title() + ("Works" if site in RESOURCES else "")
            button.pressed.connect(partial(self.chosen.emit, site))
            self._watch(site, button)

    def refresh(self) -> None:
        match, field = self.battle.match, self.battle.field
        city = match.state.city
        if not self.changed(
            "city", (city.copy(), match.state.season, match.is_waiting, self.battle.is_planning)
        ):
            return
        self.visible = self.battle.is_planning
        for slot, tower in enumerate(city.towers):
            orders: list[Plan] = [Upgrade(slot), *(Build(slot, kind) for kind in TOWER_KINDS)]
            is_open = any(match.refusal(order) is None for order in orders)
            text = tr("citadel.level", level=tower.level) if tower else tr("citadel.build")
            height = max(self.site_size.y, field.slots[slot].height + 50)
            self._dress(slot, field.slots[slot].position, height, text, "upgrade", is_open)
        for name in RESOURCES:
            gain = city.improvements[name] * match.setup.figures.improvement_percent
            text = percent(signed(gain)) if gain else ""
            is_open = match.refusal(Improve(name)) is None
            self._dress(name, field.works[name].position, self.site_size.y, text, name, is_open)
        self._dress_places()

    def _dress_places(self) -> None:
        match, city = self.battle.match, self.battle.match.state.city
        wall = (
            tr("citadel.level", level=city.wall_level) if city.wall_level else tr("citadel.build")
        )
        if city.wall < match.wall_strength:
            wall += f" \N{MIDDLE DOT} {percent(100 * city.wall // match.wall_strength)}"
        can_invest = any(match.refusal(Invest(kind)) is None for kind in INVESTMENTS)
        can_build = match.refusal(Fortify()) is None or match.most_repair() > 0
        badges: dict[Place, tuple[str, str, bool]] = {
            "hall": (tr("citadel.invest"), "invest", can_invest),
            "gate": (wall, "wall", can_build),
            "market": (tr("citadel.trade"), "market", False),
        }
        for place, system in PLACES.items():
            self.buttons[place].visible = match.is_open(system)
            foot = self.battle.field.place_of(place.title())
            self._dress(place, foot, self.site_size.y, *badges[place])

    def _dress(
        self, site: Site, foot: Vector2, height: float, text: str, symbol: str, is_open: bool
    ) -> None:
        button = self.buttons[site]
        button.size = Vector2(self.site_size.x, height)
        button.position = foot - Vector2(self.site_size.x / 2, height - 20)
        find(button, Label, "%Caption").text = text
        find(button, Label, "%Caption").visible = bool(text)
        find(button, TextureRect, "%Symbol").texture = wording.symbol(symbol)
        find(button, Control, "%Symbol").visible = not isinstance(site, int)
        find(button, Control, "%Open").visible = is_open
        # Showing it measures it. The engine can miss a change made as the overlay comes or goes.
        badge = find(button, Control, "Badge")
        badge.hide()
        badge.show()
