"""Turns clicks, keys and buttons into Citadel's menus and orders."""

from baluarte.nodes.audio import sound
from baluarte.nodes.citadel import cards, tower_menu
from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.citadel.lessons import citadel_lessons
from baluarte.nodes.citadel.planning_bar import PlanningBar
from baluarte.nodes.citadel.raid_bar import RaidBar
from baluarte.nodes.citadel.sites import CitadelSites, Site
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, find
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.hint import Hint
from baluarte.nodes.hud.info_card import InfoCard
from baluarte.nodes.hud.ring_menu import RingMenu
from baluarte_rules.citadel import Demolish, Improve, Plan
from godot import MOUSE_BUTTON_RIGHT, Control, InputEvent, InputEventMouseButton, Vector2, exposed

_RING_LIFT_PIXELS = 40
_RING_REACH_PIXELS = 190


@exposed
class CitadelInput(BattlePart[CitadelBattle]):
    sites = child(CitadelSites, "%Sites")
    bar = child(PlanningBar, "%PlanningBar")
    raid_bar = child(RaidBar, "%RaidBar")
    _ring = child(RingMenu, "%Ring")
    _card = child(InfoCard, "%Card")
    _hint = child(Hint, "%Hint")
    _behind_ring = child(Control, "%Main")

    def _ready(self) -> None:
        self._open: int | None = None
        self._last_site: Site = 0
        self.sites.chosen.connect(self._choose)
        self.battle.camera.refitted.connect(self._place_ring)
        self._hint.lessons = citadel_lessons(self.battle, self.sites, self.bar)
        self._hint.is_in_the_way = lambda: self._open is not None

    def _input(self, event: InputEvent) -> None:
        # Here, because a button under the mouse would swallow the click.
        if isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_RIGHT:
            self._close_ring()

    def _unhandled_input(self, event: InputEvent) -> None:
        is_click = isinstance(event, InputEventMouseButton) and event.is_pressed()
        if self._open is not None and (is_click or event.is_action_pressed("ui_cancel")):
            self._close_ring()
        elif event.is_action_pressed("call_wave"):
            self._close_ring()
            self.bar.ask_for_raid() if self.battle.match.is_waiting else self.battle.skip_raid()
        elif event.is_action_pressed("to_bar") and self.battle.is_planning:
            self._close_ring()
            focused = self.get_viewport().gui_get_focus_owner()
            is_in_bar = focused is not None and self.bar.is_ancestor_of(focused)
            self._focus_field() if is_in_bar else controls.focus(self.bar.cards[0].more)
        else:
            return
        self.get_viewport().set_input_as_handled()

    def forget(self) -> None:
        self._close_ring()

    def refresh(self) -> None:
        if not self.battle.match.is_waiting:
            self._close_ring()
        if self._open is not None:
            self._offer(self._open)
        elif self.get_viewport().gui_get_focus_owner() is None and not Modal.any_open():
            self._focus_field()
        self._show_card()

    def _offer(self, slot: int) -> None:
        match, pointed = self.battle.match, self._ring.pointed_at
        if self.changed("ring", (slot, pointed, match.state.city.copy())):
            options = tower_menu.options(match, slot)
            items = tower_menu.ring_items(match, options, self._order)
            self._ring.offer(items, cards.tower_card(match, match.state.city.towers[slot]))
            for name in options:
                find(self._ring.button(name), Control, "Price/Row/Gem").hide()
            considered = options.get(self._ring.pointed_at or "")
            self.bar.war_table.considered = considered.order if considered else None

    def _show_card(self) -> None:
        match = self.battle.match
        is_free = self._open is None and self.battle.is_planning and not Modal.any_open()
        site = self.sites.pointed_at if is_free else None
        troop = next((card for card in self.bar.cards if is_free and card.is_pointed_at), None)
        if not self.changed("card", (site, troop, match.state.city.copy())):
            return
        if troop is not None:
            self._card.present(cards.troop_card(match, troop.kind), troop.get_global_rect(), True)
        elif site is None:
            self._card.present(None)
        else:
            card = (
                cards.tower_card(match, match.state.city.towers[site])
                if isinstance(site, int)
                else cards.works_card(match, site)
            )
            self._card.present(card, self.sites.buttons[site].get_global_rect())

    def _choose(self, site: Site) -> None:
        was_open, self._last_site = site == self._open, site
        self._close_ring()
        if not isinstance(site, int):
            self.battle.order(Improve(site))
        elif not was_open:
            self._open = site
            sound.play("open")
            self._behind_ring.focus_behavior_recursive = self.FOCUS_BEHAVIOR_DISABLED
            self._place_ring()

    def _place_ring(self) -> None:
        if self._open is not None:
            foot = self.battle.camera.to_screen * self.battle.field.slots[self._open].position
            # Clear of the war table, which shows the odds of whatever is pointed at.
            lowest = self.bar.global_position.y - _RING_REACH_PIXELS
            self._ring.open(Vector2(foot.x, min(foot.y - _RING_LIFT_PIXELS, lowest)))
            self._shown.pop("ring", None)
            self.refresh()

    def _order(self, order: Plan) -> None:
        # The ring stays open after a demolition, for the tower that is to take its place.
        if not isinstance(order, Demolish) and self.battle.session.refusal(order) is None:
            self._close_ring()
        self.battle.order(order)

    def _close_ring(self) -> None:
        if self._open is not None:
            self._open = self.bar.war_table.considered = None
            self._ring.close()
            self._behind_ring.focus_behavior_recursive = self.FOCUS_BEHAVIOR_INHERITED
            self._focus_field()

    def _focus_field(self) -> None:
        is_planning = self.battle.is_planning
        target = self.sites.buttons[self._last_site] if is_planning else self.raid_bar.skip
        if target.is_visible_in_tree():
            controls.focus(target)
