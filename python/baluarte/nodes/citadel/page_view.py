"""A page of offers over the city. It leaves the treasury, the scouts and the war table in sight."""

from functools import partial

from baluarte.app.citadel.pages import Offer, Page
from baluarte.nodes.citadel.offer_view import OfferView
from baluarte.nodes.citadel.pointing import is_pointed_at
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.fitting import shrink_to_fit
from baluarte.nodes.common.lookup import art, child, clear, find, spawn
from baluarte.nodes.common.text import say
from baluarte_rules.citadel import CitadelMatch, Plan, lacking
from godot import Button, Control, GridContainer, Label, TextureRect, Vector2, exposed, signal

_GAP_PIXELS = 6


@exposed
class PageView(Control):
    chosen = signal("name")
    left = signal()

    _panel = child(Control, "%Panel")
    _picture = child(TextureRect, "%Picture")
    _initial = child(Label, "%Initial")
    _title = child(Label, "%Title")
    _text = child(Label, "%Text")
    _grid = child(GridContainer, "%Offers")
    _leave = child(Button, "%Leave")

    def _ready(self) -> None:
        self.offers: dict[str, Offer] = {}
        self._leave.pressed.connect(self.left.emit)
        self._centre = self._panel.get_parent_control()
        shrink_to_fit(self._centre, self)

    @property
    def considered(self) -> Plan | None:
        pointed = (name for name in self.offers if is_pointed_at(self._view(name)))
        return next((self.offers[name].order for name in pointed), None)

    def keep_before(self, corner: Vector2) -> None:
        """Gives it the room above and to the left of a point on the screen."""
        room = corner - self.get_parent_control().get_global_rect().end
        self.offset_right, self.offset_bottom = room.x - _GAP_PIXELS, room.y - _GAP_PIXELS

    def close(self) -> None:
        self.hide()
        self.offers = {}
        clear(self._grid)

    def present(self, match: CitadelMatch, page: Page) -> None:
        """Opens a page, or brings the open one up to date and keeps its focus."""
        is_new = not self.visible or [offer.name for offer in page.offers] != list(self.offers)
        self.offers = {offer.name: offer for offer in page.offers}
        self._title.text, self._text.text = say(page.title), say(page.text)
        self._picture.texture = art(page.picture or "citadel/initial")
        letters = "" if page.picture else filter(str.isalpha, self._title.text)
        self._initial.text = next(iter(letters), "")
        self._leave.text = page.leave_key
        if is_new:
            self._build(page)
        for name, offer in self.offers.items():
            price = match.price(offer.order) if offer.order else {}
            self._view(name).put(offer, lacking(match.state.city, price).__contains__)
            self._view(name).dim(bool(offer.order and match.refusal(offer.order)))

    def _view(self, name: str) -> OfferView:
        return find(self._grid, OfferView, name)

    def _build(self, page: Page) -> None:
        clear(self._grid)
        self._grid.columns = page.columns
        for offer in page.offers:
            shape = "tile" if page.columns > 1 else "row"
            view = spawn(f"citadel/hud/offer_{shape}", OfferView, self._grid)
            view.name = offer.name
            view.button.visible = offer.order is not None
            find(view, Control, "Plain").visible = offer.order is None
            view.button.pressed.connect(partial(self.chosen.emit, offer.name))
        self.show()
        motion.pop_in(self._panel)
        # Not on an offer: a page can open under a finger that is still pressing on.
        controls.focus(self._leave)
