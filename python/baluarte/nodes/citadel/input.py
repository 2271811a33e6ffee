"""Turns clicks, keys and buttons into Citadel's menus and orders."""

from typing import Literal, cast

from baluarte.app.citadel import pages
from baluarte.nodes.audio import sound
from baluarte.nodes.citadel import cards, ring_options
from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.citadel.lessons import citadel_lessons
from baluarte.nodes.citadel.orders_panel import SHORTCUTS, OrdersPanel
from baluarte.nodes.citadel.page_view import PageView
from baluarte.nodes.citadel.planning_bar import PlanningBar
from baluarte.nodes.citadel.pointing import is_pointed_at
from baluarte.nodes.citadel.raid_bar import RaidBar
from baluarte.nodes.citadel.sites import CitadelSites, Site
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, find
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.hint import Hint
from baluarte.nodes.hud.info_card import Card, InfoCard
from baluarte.nodes.hud.ring_menu import RingMenu
from baluarte_rules.citadel import Answer, Demolish, Improve, Plan
from godot import MOUSE_BUTTON_RIGHT, Control, InputEvent, InputEventMouseButton, Vector2, exposed

_RING_LIFT_PIXELS = 40
_RING_REACH_PIXELS = 190

Menu = int | Literal["gate", "hall", "market", "letter", "news"]
"""A tower slot or the gate, which have rings; or one of the pages."""


@exposed
class CitadelInput(BattlePart[CitadelBattle]):
    sites = child(CitadelSites, "%Sites")
    bar = child(PlanningBar, "%PlanningBar")
    raid_bar = child(RaidBar, "%RaidBar")
    orders = child(OrdersPanel, "%OrdersPanel")
    _ring = child(RingMenu, "%Ring")
    _page = child(PageView, "%Page")
    _scouts = child(Control, "%Scouts")
    _card = child(InfoCard, "%Card")
    _hint = child(Hint, "%Hint")
    _behind_menu = child(Control, "%Main")

    def _ready(self) -> None:
        self._open: Menu | None = None
        self._last_site: Site = 0
        self._options: dict[str, ring_options.Option] = {}
        self.sites.chosen.connect(self._choose)
        self.bar.letter.pressed.connect(lambda: self._toggle("letter"))
        self._page.chosen.connect(self._accept)
        self._page.left.connect(self._leave_menu)
        self.battle.season_began.connect(self._tell_news)
        self.battle.camera.refitted.connect(self._place_ring)
        self._hint.lessons = citadel_lessons(self.battle, self.sites, self.bar, self.orders)
        self._hint.gives_way = lambda: self._page.visible
        self._hint.is_in_the_way = lambda: self._open is not None

    def _input(self, event: InputEvent) -> None:
        # Here, because a button under the mouse would swallow the click.
        is_click = isinstance(event, InputEventMouseButton) and event.is_pressed()
        if is_click and cast(InputEventMouseButton, event).button_index == MOUSE_BUTTON_RIGHT:
            self._leave_menu()

    def _unhandled_input(self, event: InputEvent) -> None:
        is_click = isinstance(event, InputEventMouseButton) and event.is_pressed()
        stance = next(
            (each for key, each in SHORTCUTS.items() if event.is_action_pressed(key)), None
        )
        if self._open is not None and (is_click or event.is_action_pressed("ui_cancel")):
            self._leave_menu()
        elif event.is_action_pressed("call_wave"):
            self._close_menu()
            self.bar.ask_for_raid() if self.battle.match.is_waiting else self.battle.skip_raid()
        elif event.is_action_pressed("to_bar") and self.battle.is_planning:
            self._close_menu()
            focused = self.get_viewport().gui_get_focus_owner()
            is_in_bar = focused is not None and self.bar.is_ancestor_of(focused)
            self._focus_field() if is_in_bar else controls.focus(self.bar.cards[0].more)
        elif event.is_action_pressed("to_bar") and self.orders.visible:
            self.battle.hand_over()
        elif stance and self.orders.visible:
            self.battle.give_order(stance)
        else:
            return
        self.get_viewport().set_input_as_handled()

    def forget(self) -> None:
        self._close_menu()

    def refresh(self) -> None:
        if not self.battle.match.is_waiting:
            self._close_menu()
        if self._open is None and not Modal.any_open():
            if self.get_viewport().gui_get_focus_owner() is None:
                self._focus_field()
        elif self._ring.visible:
            self._fill_ring()
        elif self._page.visible:
            self._fill_page()
        self._show_card()
        self.bar.war_table.considered = self._considered()

    def _considered(self) -> Plan | None:
        """The purchase that is pointed at, for the war table."""
        if Modal.any_open() or not self.battle.match.is_waiting:
            return None
        if self._ring.visible and self._ring.pointed_at in self._options:
            return self._options[self._ring.pointed_at].order
        recruits = (card.considered for card in self.bar.cards)
        return self._page.considered or next(filter(None, recruits), None)

    def _fill_ring(self) -> None:
        match, menu = self.battle.match, self._open
        if not self.changed("menu", (menu, self._ring.pointed_at, match.state.city.copy())):
            return
        if isinstance(menu, int):
            self._options, card = ring_options.tower_options(match, menu), self._card_of(menu)
        else:
            self._options, card = ring_options.wall_options(match), self._card_of("gate")
        self._ring.offer(ring_options.ring_items(match, self._options, self._order), card)
        for name in self._options:
            find(self._ring.button(name), Control, "Price/Row/Gem").hide()

    def _fill_page(self) -> None:
        match = self.battle.match
        self._page.keep_before(Vector2(self._scouts.global_position.x, self.bar.global_position.y))
        if not self.changed("menu", (self._open, match.state.city.copy())):
            return
        if self._open == "hall":
            page = pages.investments_page(match)
        elif self._open == "market":
            page = pages.market_page(match)
        elif self._open == "news" and self.battle.news:
            page = self.battle.news
        else:
            page = pages.dilemma_page(match) or pages.promises_page(match)
        self._page.present(match, page)

    def _card_of(self, site: Site) -> Card:
        match = self.battle.match
        if isinstance(site, int):
            return cards.tower_card(match, match.state.city.towers[site])
        if site == "gate":
            return cards.wall_card(match)
        if site == "hall":
            return cards.hall_card(match)
        return cards.market_card(match) if site == "market" else cards.works_card(match, site)

    def _show_card(self) -> None:
        match = self.battle.match
        is_free = self._open is None and self.battle.is_planning and not Modal.any_open()
        site = self.sites.pointed_at if is_free else None
        troop = next((card for card in self.bar.cards if is_free and is_pointed_at(card)), None)
        order = troop.considered if troop else None
        if not self.changed("card", (site, troop, order, match.state.city.copy())):
            return
        if troop is not None:
            card = cards.troop_card(
                match, troop.kind, None if order and match.refusal(order) else order
            )
            self._card.present(card, troop.get_global_rect(), True)
        elif site is None:
            self._card.present(None)
        else:
            self._card.present(self._card_of(site), self.sites.buttons[site].get_global_rect())

    def _choose(self, site: Site) -> None:
        self._last_site = site
        if isinstance(site, int) or site == "gate" or site == "hall" or site == "market":
            self._toggle(site)
        else:
            self._close_menu()
            self.battle.order(Improve(site))

    def _tell_news(self) -> None:
        if self.battle.session.is_played and self.battle.news:
            self._toggle("news")
        else:
            self._ask_dilemma()

    def _ask_dilemma(self) -> None:
        if self.battle.session.is_played and self.battle.match.state.city.dilemma:
            self._toggle("letter")

    def _toggle(self, menu: Menu) -> None:
        was_open = menu == self._open
        self._close_menu()
        if was_open:
            return
        self._open = menu
        self._shown.pop("menu", None)
        sound.play("open")
        self._behind_menu.focus_behavior_recursive = self.FOCUS_BEHAVIOR_DISABLED
        if isinstance(menu, int) or menu == "gate":
            self._place_ring()
        else:
            self._fill_page()

    def _place_ring(self) -> None:
        field, menu = self.battle.field, self._open
        if isinstance(menu, int) or menu == "gate":
            place = field.slots[menu].position if isinstance(menu, int) else field.place_of("Gate")
            foot = self.battle.camera.to_screen * place
            # Clear of the war table, which shows the odds of whatever is pointed at.
            lowest = self.bar.global_position.y - _RING_REACH_PIXELS
            self._ring.open(Vector2(foot.x, min(foot.y - _RING_LIFT_PIXELS, lowest)))
            self._shown.pop("menu", None)
            self.refresh()

    def _accept(self, name: str) -> None:
        if order := self._page.offers[name].order:
            self._order(order)

    def _order(self, order: Plan) -> None:
        # A ring stays open after a demolition, for the tower that is to take its place.
        is_final = (
            isinstance(order, Answer) if self._page.visible else not isinstance(order, Demolish)
        )
        if is_final and self.battle.session.refusal(order) is None:
            self._close_menu()
        self.battle.order(order)

    def _leave_menu(self) -> None:
        was_news = self._open == "news"
        self._close_menu()
        if was_news:
            self._ask_dilemma()

    def _close_menu(self) -> None:
        if self._open is not None:
            self._open = self.bar.war_table.considered = None
            self._ring.close()
            self._page.close()
            self._behind_menu.focus_behavior_recursive = self.FOCUS_BEHAVIOR_INHERITED
            self._focus_field()

    def _focus_field(self) -> None:
        if self.battle.is_planning:
            site = self.sites.buttons[self._last_site]
            target = site if site.visible else self.sites.buttons[0]
        else:
            target = (
                self.orders.stances["brace"].button if self.orders.visible else self.raid_bar.skip
            )
        if target.is_visible_in_tree():
            controls.focus(target)
