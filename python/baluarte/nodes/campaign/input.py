"""Turns clicks, keys and buttons on the field into menus and orders."""

from functools import partial

from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import site_menus
from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.campaign.conduit_trail import ConduitTrail
from baluarte.nodes.campaign.devices import Devices
from baluarte.nodes.campaign.inspector import Inspector
from baluarte.nodes.campaign.lessons import campaign_lessons
from baluarte.nodes.campaign.plot_menu import PlotMenu
from baluarte.nodes.campaign.sites import Site, Sites
from baluarte.nodes.campaign.space import PIXELS
from baluarte.nodes.campaign.summon_bar import SummonBar
from baluarte.nodes.campaign.summoner import Summoner
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, find
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.effects.range_ring import RangeRing
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.hint import Hint
from baluarte.nodes.hud.ring_menu import RingMenu
from baluarte_rules import Command
from baluarte_rules.campaign import SetTargeting
from godot import (
    MOUSE_BUTTON_LEFT,
    MOUSE_BUTTON_RIGHT,
    Control,
    InputEvent,
    InputEventMouseButton,
    Node2D,
    Vector2,
    exposed,
)

_RING_OFFSET = (0, -30)
_SLOT_ACTIONS = ("slot_1", "slot_2", "slot_3")


@exposed
class CampaignInput(BattlePart[CampaignBattle]):
    sites = child(Sites, "%Sites")
    bar = child(SummonBar, "%SummonBar")
    inspector = child(Inspector, "%Inspector")
    _ring = child(RingMenu, "%Ring")
    _summoner = child(Summoner, "%Summoner")
    _hint = child(Hint, "%Hint")
    _behind_ring = child(Control, "%Main")
    _selection = child(Node2D, "%Selection")
    _range = child(RangeRing, "%Range")
    _next_range = child(RangeRing, "%NextRange")
    _next_trail = child(ConduitTrail, "%NextTrail")

    def _ready(self) -> None:
        self._viewport = self.get_viewport()
        self._open: Site | None = None
        self._last_site = next(iter(self.sites.buttons), None)
        self.sites.chosen.connect(lambda kind, number: self._choose(Site(kind, number)))
        self.bar.chosen.connect(self._choose_slot)
        self.battle.camera.refitted.connect(self._close_ring)
        self._hint.lessons = campaign_lessons(self.battle, self.sites, self.bar, self.inspector)
        devices = find(self, Devices, "%Devices")
        self._hint.lessons = [*self._hint.lessons, *devices.lessons(), *self.bar.lessons()]
        self._hint.is_in_the_way = lambda: self._open is not None or self._summoner.visible

    def _input(self, event: InputEvent) -> None:
        # Here, because a button under the mouse would swallow the click.
        is_right = (
            isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_RIGHT
        )
        if is_right and event.is_pressed():
            self._back_out()

    def _unhandled_input(self, event: InputEvent) -> None:
        if self._handle(event):
            self.get_viewport().set_input_as_handled()

    def _handle(self, event: InputEvent) -> bool:
        button = event.button_index if isinstance(event, InputEventMouseButton) else None
        if not event.is_pressed() or event.is_echo():
            return False
        if event.is_action("ui_cancel"):
            return self._back_out()
        if isinstance(event, InputEventMouseButton) and button == MOUSE_BUTTON_LEFT:
            self._click_field(self.battle.camera.to_field(event.position))
        elif event.is_action_pressed("inspect"):
            self._close_ring()
            self.inspector.inspect_next()
        elif event.is_action_pressed("to_bar") and self.bar.slots:
            self._back_out()
            in_bar = any(slot.has_focus() for slot in self.bar.slots)
            self._focus_field() if in_bar else controls.focus(self.bar.slots[0])
        elif pressed := [
            n for n, name in enumerate(_SLOT_ACTIONS) if event.is_action_pressed(name)
        ]:
            self._choose_slot(pressed[0])
        else:
            return False
        return True

    def forget(self) -> None:
        self._close_ring()

    def refresh(self) -> None:
        if self._open and self.battle.session.is_over:
            self._close_ring()
        if self._open:
            self._ring.offer(*self._menu(self._open))
        elif self._viewport.gui_get_focus_owner() is None and not Modal.any_open():
            self._focus_field()
        self._show_reach(self._open or self._summoner.rallying or self.sites.pointed_at)

    def _back_out(self) -> bool:
        """Closes whatever is open. False if nothing was."""
        if self._open:
            sound.play("close")
        was_open = self._open or self._summoner.visible or self.inspector.enemy is not None
        self._close_ring()
        self._summoner.cancel()
        self.inspector.inspect(None)
        return bool(was_open)

    def _click_field(self, spot: Vector2) -> None:
        if self._summoner.slot is not None:
            self._summoner.pin_at(spot)
        else:
            self._close_ring()
            self.inspector.inspect(self.battle.field.crowd.enemy_at(spot))

    def _choose_slot(self, slot: int) -> None:
        self._close_ring()
        self._summoner.choose(slot)

    def _choose(self, site: Site) -> None:
        self._last_site = site
        if site.kind == "circle" and self._summoner.slot is not None:
            self._summoner.summon_on(site.number)
            return
        was_open = site == self._open
        self._back_out()
        if site.kind == "circle" and not self.battle.match.state.bar:
            self.battle.refuse("no-summons")
        elif not was_open:
            self._open = site
            if site.kind == "plot":
                rally = partial(self._rally, site.number)
                self._plot_menu = PlotMenu(
                    self.battle.match, self.battle.session, site.number, self._order, rally
                )
            sound.play("open")
            self._behind_ring.focus_behavior_recursive = self.FOCUS_BEHAVIOR_DISABLED
            centre = self.sites.place_of(site) + Vector2(*_RING_OFFSET)
            self._ring.open(self.battle.camera.to_screen * centre)
            self.refresh()

    def _close_ring(self) -> None:
        if self._open:
            self._open = None
            self._ring.close()
            self._behind_ring.focus_behavior_recursive = self.FOCUS_BEHAVIOR_INHERITED
            self._focus_field()
            self._show_reach(self.sites.pointed_at)

    def _focus_field(self) -> None:
        if self._last_site:
            controls.focus(self.sites.buttons[self._last_site])

    def _menu(self, site: Site) -> site_menus.Menu:
        match = self.battle.match
        if site.kind == "plot":
            return self._plot_menu.contents()
        return site_menus.circle_menu(match, site.number, self._order, partial(self._aim, site))

    def _order(self, command: Command) -> None:
        if not isinstance(command, SetTargeting) and self.battle.session.refusal(command) is None:
            self._close_ring()
        self.battle.order(command)

    def _aim(self, site: Site) -> None:
        self._close_ring()
        self._summoner.aim(site.number)

    def _rally(self, plot: int) -> None:
        self._close_ring()
        tower = self.battle.match.state.towers[plot]
        if tower and tower.squad:
            self._summoner.rally(plot, tower.squad.rally)

    def _show_reach(self, site: Site | None) -> None:
        match = self.battle.match
        now = then = circle = None
        if site and site.kind == "plot":
            tower, now = match.state.towers[site.number], match.figures_of(site.number)
            if tower and tower.construction and not self._summoner.rallying:
                now = match.setup.forms[tower.construction.form]
            then = self._plot_menu.previews.get(self._ring.pointed_at or "") if self._open else None
            if tower is None and then is None:
                then = next(iter(match.options(site.number)), None)
            if tower is None and then and then.attack and then.attack.conduit:
                circle = match.nearest_circle(site.number)
        if self.changed("reach", (site, now, then)):
            centre = self.sites.place_of(site) if site else None
            self._selection.visible = centre is not None
            self._selection.position = centre or Vector2()
            for ring, form in ((self._range, now), (self._next_range, then)):
                ring.show_reach(centre, form.range * PIXELS if form else 0)
            source = None if circle is None else match.setup.geometry.circles[circle]
            self._next_trail.show_trail(self._selection.position, source, None)
