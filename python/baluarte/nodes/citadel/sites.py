"""Unseen buttons over the tower slots and the works, each with a badge."""

from functools import partial

from baluarte.nodes.citadel import wording
from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.common.text import signed, tr
from baluarte.nodes.hud.site_overlay import SiteOverlay
from baluarte_rules.citadel import RESOURCES, TOWER_KINDS, Build, Improve, Plan, Resource, Upgrade
from godot import Button, Control, Label, TextureRect, Vector2, export, exposed, signal

Site = int | Resource
"""A tower slot, or the works that make a resource."""

SLOTS = (0, 1)


@exposed
class CitadelSites(SiteOverlay[CitadelBattle, Site]):
    chosen = signal("site")

    site_size = export(Vector2, default=Vector2(132, 130))

    def _ready(self) -> None:
        super()._ready()
        sites: tuple[Site, ...] = (*SLOTS, *RESOURCES)
        for site in sites:
            button = spawn("citadel/hud/site", Button, self)
            button.name = f"Slot{site + 1}" if isinstance(site, int) else f"{site.title()}Works"
            button.pressed.connect(partial(self.chosen.emit, site))
            self._watch(site, button)

    def refresh(self) -> None:
        match, field = self.battle.match, self.battle.field
        city = match.state.city
        if not self.changed("city", (city.copy(), match.is_waiting, self.battle.is_planning)):
            return
        self.visible = self.battle.is_planning
        for slot, tower in enumerate(city.towers):
            orders: list[Plan] = [Upgrade(slot), *(Build(slot, kind) for kind in TOWER_KINDS)]
            is_open = any(match.refusal(order) is None for order in orders)
            text = tr("citadel.level", level=tower.level) if tower else tr("citadel.build")
            height = max(self.site_size.y, field.slots[slot].height + 50)
            self._dress(slot, field.slots[slot].position, height, text, "upgrade", is_open)
        for name in RESOURCES:
            percent = city.improvements[name] * match.setup.figures.improvement_percent
            text = tr("number.percent", percent=signed(percent)) if percent else ""
            is_open = match.refusal(Improve(name)) is None
            self._dress(name, field.works[name].position, self.site_size.y, text, name, is_open)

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
